//! Asking whether X11 has sent anything. That takes one system call, and a turn of winit's loop takes a dozen.

use std::ffi::c_int;

use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{Display, Xlib};

pub struct Queue {
    pending: Option<unsafe extern "C" fn(*mut Display) -> c_int>,
}

fn x11_display(event_loop: &EventLoop<()>) -> Option<*mut Display> {
    let RawDisplayHandle::Xlib(handle) = event_loop.display_handle().ok()?.as_raw() else { return None };
    Some(handle.display?.as_ptr().cast())
}

impl Queue {
    pub fn of(event_loop: &EventLoop<()>) -> Self {
        Self { pending: x11_display(event_loop).and_then(|_| Some(Xlib::open().ok()?.XPending)) }
    }

    pub fn is_surely_empty(&self, event_loop: &EventLoop<()>) -> bool {
        // SAFETY: The event loop keeps the display open, and the library is never unloaded.
        self.pending.zip(x11_display(event_loop)).is_some_and(|(pending, display)| unsafe { pending(display) == 0 })
    }

    /// Only Windows asks a thread to quit, rather than a window to close.
    pub fn take_quit_request(&self) -> bool {
        false
    }
}
