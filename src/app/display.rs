//! The window's life: opening, showing frames, minimising and closing. It works the same in a host's own loop.

use std::num::NonZeroIsize;

use super::{App, digests, fail, screenshot, settings};
use crate::geometry::Size;
use crate::host::{Cx, Dialect, dialect, engine_state, exit};
use crate::view::touches::FingersDown;
use crate::window::{self, PixelBits, WindowInput, WindowNews, WindowOptions};
use crate::{gamepad, inspect, replay, view};

#[derive(Default)]
struct Life {
    frames: u64,
    close_requested: bool,
    /// Some loop asks whether the window should close, so it will end the director itself.
    is_watched: bool,
    has_ended: bool,
}
engine_state!(Life);

/// Opens the window and returns the size of its frame, which for a full screen is the monitor's. A failure ends the
/// process.
pub fn open_window(cx: &mut Cx, frame: Size, zoom: f32, title: &str, bits: PixelBits, mode: WindowMode) -> Size {
    try_open_window(cx, frame, zoom, title, bits, mode).unwrap_or_else(|error| fail(error))
}

pub fn try_open_window(
    cx: &mut Cx,
    frame: Size,
    zoom: f32,
    title: &str,
    bits: PixelBits,
    mode: WindowMode,
) -> Result<Size, String> {
    let size = (mode != WindowMode::FullScreen).then(|| window::checked_size(frame * zoom)).transpose()?;
    let (resizable, headless) = (mode == WindowMode::Resizable, mode == WindowMode::Headless || settings().headless);
    let comforts = settings::comforts()?;
    let options = WindowOptions { title, size, resizable, bits, headless, comforts };
    window::open(cx, &options).map_err(|error| error.to_string())?;
    view::forget_window_size(cx);
    let life = cx.state::<Life>();
    (life.close_requested, life.has_ended) = (false, false);
    if size.is_some() {
        return Ok(frame);
    }
    let [width, height] = window::get(cx).monitor_size();
    Ok(Size::new(width as f32, height as f32))
}

/// The handle of the game's own window, even if it is to draw in a host's.
pub fn native_window(cx: &mut Cx, bits: PixelBits, host: Option<NonZeroIsize>) -> Result<usize, String> {
    let mut comforts = settings::comforts()?;
    comforts.high_density &= host.is_none();
    let (size, headless) = (Some([1, 1]), settings().headless);
    let options = WindowOptions { title: "", size, resizable: false, bits, headless, comforts };
    let desktop = window::make(cx, &options).map_err(|error| error.to_string())?.desktop_even_if_hidden();
    if let Some((desktop, host)) = desktop.zip(host) {
        desktop.embed_in(host).map_err(|error| format!("cannot draw in the host's window: {error}"))?;
    }
    Ok(desktop.map_or(0, |desktop| desktop.native_handle()))
}

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowMode {
    FixedSize,
    Resizable,
    FullScreen,
    Headless,
}

/// Shows the frame that has been drawn.
pub fn present(cx: &mut Cx) {
    view::paint_bars(cx);
    let (shot, digests) = (settings().screenshot.as_deref(), settings().digests.as_deref());
    if shot.or(digests).is_some()
        && !has_had_its_frames(cx)
        && let Some(picture) = screenshot::read_frame(cx)
    {
        let number = frames(cx) + 1;
        digests.inspect(|file| digests::write(cx, file, number, &picture));
        shot.inspect(|file| screenshot::keep_frame(picture, file));
    }
    window::get(cx).swap_buffers();
    count_frame(cx);
    // 2.x has no call with which a host's loop could poll.
    if dialect() == Dialect::V2 {
        poll_events(cx);
    }
}

pub(super) fn frames(cx: &mut Cx) -> u64 {
    cx.state::<Life>().frames
}

fn has_had_its_frames(cx: &mut Cx) -> bool {
    settings().frames.is_some_and(|limit| frames(cx) >= limit) || (frames(cx) > 0 && replay::has_run_out(cx))
}

fn count_frame(cx: &mut Cx) {
    let was_over = has_had_its_frames(cx);
    cx.state::<Life>().frames += 1;
    replay::count_frame(cx);
    if has_had_its_frames(cx) && !was_over {
        screenshot::save();
        request_close(cx);
    }
}

/// A game that has stopped its animation still reaches `COCOS_RS_FRAMES`, unless it is only minimised.
pub(super) fn count_idle_frame(cx: &mut Cx) {
    if !is_minimized(cx) {
        count_frame(cx);
    }
}

fn is_minimized(cx: &mut Cx) -> bool {
    window::get(cx).desktop().is_some_and(|desktop| desktop.is_minimized())
}

pub fn poll_events(cx: &mut Cx) {
    if !replay::is_time_to_poll(cx) && !is_minimized(cx) {
        return;
    }
    window::get(cx).pump(cx.state::<App>().is_running);
    while let Some(news) = window::get(cx).next_news().or_else(|| gamepad::next_news(cx).map(WindowNews::Gamepad)) {
        if !inspect::takes(cx, &news) && replay::takes_live_news(cx, &news) {
            deliver(cx, news);
        }
    }
    while let Some(news) = replay::next_recorded_news(cx) {
        if let WindowNews::Input(WindowInput::Resized(size) | WindowInput::Stretched(size)) = news {
            window::get(cx).replay_size(size);
        }
        deliver(cx, news);
    }
    let frame = frames(cx);
    gamepad::report_state(cx, frame);
}

fn deliver(cx: &mut Cx, news: WindowNews) {
    match (news, cx.state::<App>().class) {
        (WindowNews::Input(input), _) => view::handle_input(cx, input, dialect()),
        (WindowNews::Gamepad(news), _) => gamepad::deliver(cx, news),
        (WindowNews::CloseRequested, _) => request_close(cx),
        (WindowNews::Minimized(true), Some(app)) => (app.enter_background)(cx),
        (WindowNews::Minimized(false), Some(app)) => (app.enter_foreground)(cx),
        (WindowNews::Minimized(_), None) => {}
    }
}

fn request_close(cx: &mut Cx) {
    let life = cx.state::<Life>();
    life.close_requested = true;
    if !life.is_watched
        && let Some(app) = cx.state::<App>().class
    {
        (app.end_director)(cx);
    }
}

pub fn should_close(cx: &mut Cx) -> bool {
    let life = cx.state::<Life>();
    life.is_watched = true;
    life.close_requested || !window::get(cx).is_open()
}

pub(super) fn has_ended(cx: &mut Cx) -> bool {
    cx.state::<Life>().has_ended
}

/// The director's last call. It ends the process in 2.x, and also when the window was closed on a host that never
/// asks about it and would otherwise run on unseen.
pub fn close_view(cx: &mut Cx) {
    screenshot::save();
    window::get(cx).close();
    *cx.state::<FingersDown>() = FingersDown::default();
    cx.collect();
    let life = cx.state::<Life>();
    life.has_ended = true;
    if dialect() == Dialect::V2 || life.close_requested && !life.is_watched {
        exit(libc::EXIT_SUCCESS);
    }
}
