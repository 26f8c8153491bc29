//! Asking whether X11 has sent anything. That takes one system call, and a turn of winit's loop takes a dozen.

use std::ffi::c_int;

use winit::raw_window_handle::RawDisplayHandle;
use x11_dl::xlib::{Display, Xlib};

pub struct X11Queue {
    display: *mut Display,
    pending: unsafe extern "C" fn(*mut Display) -> c_int,
}

impl X11Queue {
    /// # Safety
    /// The display outlives the result.
    pub unsafe fn of(display: RawDisplayHandle) -> Option<Self> {
        let RawDisplayHandle::Xlib(handle) = display else { return None };
        Some(Self { display: handle.display?.as_ptr().cast(), pending: Xlib::open().ok()?.XPending })
    }

    pub fn is_empty(&self) -> bool {
        // SAFETY: The display is open, and the library is never unloaded.
        unsafe { (self.pending)(self.display) == 0 }
    }
}
