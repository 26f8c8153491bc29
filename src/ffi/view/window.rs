//! The view's window. With no display, the calls that concern only a desktop have nothing to change.

use std::num::NonZeroIsize;

use crate::app::{self, WindowMode};
use crate::geometry::{Size, Vec2};
use crate::host::{Str, enter, slice};
use crate::view;
use crate::window::{self, DesktopWindow, PixelBits};

fn on_desktop(change: impl FnOnce(&DesktopWindow)) {
    enter(|cx| window::get(cx).desktop().map(change));
}

/// Returns the size of the frame, which for a full screen is the monitor's. A failure ends the process.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_open(
    frame: Size,
    zoom: f32,
    title: Str,
    bits: PixelBits,
    mode: WindowMode,
) -> Size {
    enter(|cx| app::open_window(cx, frame, zoom, &title.text(), bits, mode))
}

/// The system's handle of the window, which is made for it if need be. It is 0 with no display. `host` may be 0.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_native_handle(bits: PixelBits, host: isize) -> usize {
    enter(|cx| app::native_window(cx, bits, NonZeroIsize::new(host)).unwrap_or_else(|error| app::fail(error)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_is_open() -> bool {
    enter(|cx| window::get(cx).is_open())
}

/// In 2.x this ends the process.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_close() {
    enter(app::close_view);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_should_close() -> bool {
    enter(app::should_close)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_present() {
    enter(app::present);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_poll_events() {
    enter(app::poll_events);
}

/// Gives the window the size of a zoomed frame.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_fit(frame: Size, zoom: f32) {
    enter(|cx| view::fit_window(cx, frame * zoom));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_center() {
    on_desktop(|desktop| desktop.center());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_set_title(title: Str) {
    on_desktop(|desktop| desktop.set_title(&title.text()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_allow_input_method(allowed: bool) {
    on_desktop(|desktop| desktop.allow_input_method(allowed));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_is_fullscreen() -> bool {
    enter(|cx| window::get(cx).is_fullscreen())
}

/// Monitor 0 is the primary one.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_set_fullscreen(monitor: i32) {
    enter(|cx| window::get(cx).set_fullscreen(monitor));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_set_windowed(frame: Size, zoom: f32) {
    enter(|cx| view::leave_fullscreen(cx, frame * zoom));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_monitor_count() -> usize {
    enter(|cx| window::get(cx).monitors().len())
}

/// The size of the monitor that the window fills, or else of the primary one.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_monitor_size() -> Size {
    let [width, height] = enter(|cx| window::get(cx).monitor_size());
    Size::new(width as f32, height as f32)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_dpi() -> i32 {
    enter(|cx| window::get(cx).dpi())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_set_cursor(file: Str, hotspot: Vec2) {
    enter(|cx| view::set_cursor(cx, file.bytes(), hotspot));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_set_default_cursor() {
    on_desktop(|desktop| desktop.set_default_cursor());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_set_cursor_visible(visible: bool) {
    on_desktop(|desktop| desktop.set_cursor_visible(visible));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_window_set_icon(files: *const Str, count: usize) {
    // SAFETY: The caller passes that many names.
    let files = unsafe { slice(files, count) };
    enter(|cx| view::set_icon(cx, files.iter().map(|file| file.bytes())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_window_set_default_icon() {
    on_desktop(|desktop| desktop.set_icon(None));
}
