//! Launching the game and running its frames.

use std::thread;
use std::time::{Duration, Instant};

use super::pacing::Pacer;
use super::{display, fail, settings};
use crate::host::{Cx, engine_state};
use crate::{replay, view, window};

/// How often a game whose animation is stopped looks for input.
const IDLE_PERIOD: Duration = Duration::from_millis(16);

/// The game's delegate and its director.
#[repr(C)]
pub struct AppClass {
    pub launch: extern "C-unwind" fn(cx: &mut Cx) -> bool,
    pub enter_background: extern "C-unwind" fn(cx: &mut Cx),
    pub enter_foreground: extern "C-unwind" fn(cx: &mut Cx),
    pub run_frame: extern "C-unwind" fn(cx: &mut Cx),
    /// Has the director shut down in place of its next frame.
    pub end_director: extern "C-unwind" fn(cx: &mut Cx),
}

#[derive(Default)]
pub struct App {
    pub class: Option<&'static AppClass>,
    pacer: Pacer,
    /// The loop is the engine's, and no host's.
    pub(super) is_running: bool,
}
engine_state!(App);

impl App {
    pub fn set_animation_interval(&mut self, seconds: f64) {
        self.pacer.set_interval(seconds);
    }
}

/// Returns when the game refuses to launch, or once its view has closed.
pub fn run(cx: &mut Cx, class: &AppClass) {
    let waits = settings().fixed_dt.is_none() && !(settings().headless && replay::is_replaying());
    if !(class.launch)(cx) {
        return;
    }
    if !is_view_ready(cx) && !display::has_ended(cx) {
        fail(
            "the game launched without a window. 3.x makes one with GLViewImpl::create, and 2.x with \
             CCEGLView::setFrameSize.",
        );
    }
    cx.state::<App>().is_running = true;
    while !wants_to_close(cx) {
        let frames_before = display::frames(cx);
        (class.run_frame)(cx);
        cx.collect();
        if display::has_ended(cx) {
            break;
        }
        if display::frames(cx) == frames_before {
            display::count_idle_frame(cx);
            thread::sleep(IDLE_PERIOD);
        } else if waits {
            let interval = cx.state::<App>().pacer.interval();
            if let Some(desktop) = window::get(cx).desktop() {
                desktop.suit_vsync_to(interval);
            }
            thread::sleep(cx.state::<App>().pacer.wait_after_frame(Instant::now()));
        }
        // After the sleep, so that a frame answers the newest input.
        if let Some(view) = view::current(cx) {
            (view.class.poll_events)(cx, view.object);
        }
    }
    cx.state::<App>().is_running = false;
    if is_view_ready(cx) {
        (class.end_director)(cx);
        (class.run_frame)(cx);
    }
}

fn is_view_ready(cx: &mut Cx) -> bool {
    view::current(cx).is_some_and(|view| (view.class.is_ready)(cx, view.object))
}

fn wants_to_close(cx: &mut Cx) -> bool {
    view::current(cx).is_none_or(|view| view.class.should_close.is_some_and(|ask| ask(cx, view.object)))
}
