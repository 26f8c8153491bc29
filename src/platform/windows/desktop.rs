//! The window, the thread's messages, and OpenGL through WGL.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, mem};

use glutin::config::Config;
use glutin::display::{Display, DisplayApiPreference};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{DefWindowProcW, MSG, WM_PAINT, WM_QUIT};
use winit::event_loop::EventLoop;
use winit::platform::windows::{EventLoopBuilderExtWindows, WindowAttributesExtWindows};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::window::{Window, WindowAttributes};

use crate::platform::{Cause, OffscreenDisplay};

pub const OFFSCREEN_NEEDS: &str = "It needs a desktop, and a driver with WGL_ARB_pbuffer.";

static QUIT_WAS_POSTED: AtomicBool = AtomicBool::new(false);

/// Windows itself enlarges the picture of a process that is not drawn at high density.
pub fn connect(high_density: bool) -> Result<EventLoop<()>, String> {
    let mut builder = EventLoop::builder();
    builder.with_any_thread(true).with_dpi_aware(high_density).with_msg_hook(|message| {
        // SAFETY: winit passes a message.
        let is_quit = unsafe { (*message.cast::<MSG>()).message } == WM_QUIT;
        QUIT_WAS_POSTED.fetch_or(is_quit, Ordering::Relaxed);
        is_quit
    });
    builder.build().map_err(|error| error.to_string())
}

/// The window comes first, since WGL lists its pixel formats only to one.
pub fn create_window(
    event_loop: &EventLoop<()>,
    attributes: WindowAttributes,
    choose: impl FnOnce(&Display) -> Result<Config, Cause>,
) -> Result<(Window, Config), Cause> {
    let (window, display) = window_and_display(event_loop, attributes)?;
    // SAFETY: The window is this thread's, and the procedure lasts as long as the program.
    if unsafe { SetWindowSubclass(u64::from(window.id()) as HWND, Some(before_winit), 0, 0) } == 0 {
        return Err(io::Error::last_os_error().into());
    }
    Ok((window, choose(&display)?))
}

fn window_and_display(event_loop: &EventLoop<()>, attributes: WindowAttributes) -> Result<(Window, Display), Cause> {
    // Dropping files would choose COM's threading model for the game.
    #[expect(deprecated, reason = "a game opens its window outside the loop")]
    let window = event_loop.create_window(attributes.with_drag_and_drop(false))?;
    let preference = DisplayApiPreference::Wgl(Some(window.window_handle()?.as_raw()));
    // SAFETY: The window is alive, and is needed only during the call.
    let display = unsafe { Display::new(event_loop.display_handle()?.as_raw(), preference) }?;
    Ok((window, display))
}

/// Outside its own loop winit would post `WM_PAINT` again and again, which starves the timers of a game's dialogs.
unsafe extern "system" fn before_winit(
    window: HWND,
    message: u32,
    w: WPARAM,
    l: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: The message is passed on as it came.
    unsafe {
        if message == WM_PAINT { DefWindowProcW(window, message, w, l) } else { DefSubclassProc(window, message, w, l) }
    }
}

pub fn with_offscreen_display<T>(mut start: impl FnMut(OffscreenDisplay) -> Result<T, Cause>) -> Result<T, Cause> {
    let event_loop = connect(false)?;
    let (window, display) = window_and_display(&event_loop, Window::default_attributes().with_visible(false))?;
    let handle = window.window_handle()?.as_raw();
    // The context needs the window for as long as the process lasts.
    mem::forget((window, event_loop));
    start(OffscreenDisplay { display, window: Some(handle) })
}

pub struct Queue;

impl Queue {
    pub fn of(_: &EventLoop<()>) -> Self {
        Self
    }

    pub fn is_surely_empty(&self, _: &EventLoop<()>) -> bool {
        false
    }

    /// Whether the game has called `PostQuitMessage`.
    pub fn take_quit_request(&self) -> bool {
        QUIT_WAS_POSTED.swap(false, Ordering::Relaxed)
    }
}
