//! Reaching the display server, and OpenGL with it or without it.

use std::env;

use glutin::api::egl;
use glutin::config::Config;
use glutin::display::{Display, DisplayApiPreference};
use winit::event_loop::EventLoop;
use winit::platform::x11::{EventLoopBuilderExtX11, register_xlib_error_hook};
use winit::raw_window_handle::HasDisplayHandle;
use winit::window::{Window, WindowAttributes};

use crate::platform::{Cause, OffscreenDisplay};

pub const OFFSCREEN_NEEDS: &str = "It needs EGL: on Debian, install libegl1 and libegl-mesa0.";

/// winit allows a process only one link to the display server.
pub fn connect(_high_density: bool) -> Result<EventLoop<()>, String> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let mut builder = EventLoop::builder();
    builder.with_any_thread(true);
    // X11 comes first, since Wayland lets a program neither place its window nor learn that it is minimised.
    let server = match (variable("DISPLAY"), variable("WAYLAND_DISPLAY")) {
        (Some(name), _) => {
            builder.with_x11();
            format!("DISPLAY={name}")
        }
        (None, Some(name)) => format!("WAYLAND_DISPLAY={name}"),
        (None, None) => return Err("neither DISPLAY nor WAYLAND_DISPLAY is set".into()),
    };
    // The error starts with a place in winit's sources, which means nothing to a player.
    let reason = |error: String| error.split_once(": ").map_or(error.clone(), |(_, reason)| reason.to_owned());
    builder.build().map_err(|error| format!("{server}: {}", reason(error.to_string())))
}

/// The pixel format comes first, since it decides the window's visual.
pub fn create_window(
    event_loop: &EventLoop<()>,
    attributes: WindowAttributes,
    choose: impl FnOnce(&Display) -> Result<Config, Cause>,
) -> Result<(Window, Config), Cause> {
    let preference = DisplayApiPreference::GlxThenEgl(Box::new(register_xlib_error_hook));
    // SAFETY: winit never closes the native display.
    let config = choose(&unsafe { Display::new(event_loop.display_handle()?.as_raw(), preference) }?)?;
    Ok((glutin_winit::finalize_window(event_loop, attributes, &config)?, config))
}

/// Uses the first EGL device that works. A machine may list a card that this user cannot open.
pub fn with_offscreen_display<T>(mut start: impl FnMut(OffscreenDisplay) -> Result<T, Cause>) -> Result<T, Cause> {
    let mut result = Err("EGL lists no device".into());
    for device in egl::device::Device::query_devices()? {
        result = result.or_else(|_| {
            // SAFETY: No native display is passed.
            let display = Display::Egl(unsafe { egl::display::Display::with_device(&device, None) }?);
            start(OffscreenDisplay { display, window: None })
        });
    }
    result
}
