//! Tests of a game's scenes, with no display.
//!
//! ```
//! use cocos_rs::prelude::*;
//!
//! testing::run(|stage| {
//!     let lamp = Sprite::solid(Rgb::WHITE, (40.0, 40.0)).at((100.0, 100.0)).added_to(stage);
//!     lamp.on_tap(|lamp| _ = lamp.run(Action::tint_to(0.5, Rgb::new(255, 0, 0))));
//!     stage.tap((110.0, 90.0));
//!     stage.advance(0.6);
//!     assert_eq!(stage.pixel((100.0, 100.0)), Rgb::new(255, 0, 0));
//!     Ok(())
//! });
//! ```

use std::ops::Deref;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{LazyLock, mpsc};
use std::thread;

use super::director::direct;
use super::{App, Director, Key, Result, Rgb, Scene, Size, TouchPhase, Vec2, assets, enter};
use crate::host::{Dialect, let_panics_unwind};
use crate::window::WindowInput;
use crate::{gl, view};

const SIZE: Size = Size::new(480.0, 320.0);
const FRAME_SECONDS: f32 = 1.0 / 60.0;

type Job = Box<dyn FnOnce() + Send>;

/// Tests run on many threads and the engine on one, so they take turns on a thread of its own.
static ENGINE_THREAD: LazyLock<mpsc::Sender<Job>> = LazyLock::new(|| {
    let (sender, jobs) = mpsc::channel::<Job>();
    thread::spawn(move || {
        let_panics_unwind();
        let _game = App::new("Test", SIZE).headless().open().expect("a test needs OpenGL, through EGL");
        jobs.into_iter().for_each(|job| job());
    });
    sender
});

/// Runs a test on a new, running scene of 480 by 320 points. Use the engine only inside it.
///
/// # Panics
/// If the test panics or returns an error.
#[track_caller]
pub fn run(test: impl FnOnce(&Stage) -> Result<()> + Send + 'static) {
    run_in("Resources", test);
}

/// The same, with the game's files in another folder than `Resources`.
#[track_caller]
pub fn run_in(resources: impl AsRef<Path>, test: impl FnOnce(&Stage) -> Result<()> + Send + 'static) {
    let (resources, (report, outcome)) = (resources.as_ref().to_owned(), mpsc::channel());
    let job = move || {
        assets::add_folder(&resources);
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| test(&Stage::new())));
        assets::remove_folder(&resources);
        report.send(outcome).ok();
    };
    ENGINE_THREAD.send(Box::new(job)).ok();
    match outcome.recv().expect("the engine could not start") {
        Ok(Ok(())) => {}
        Ok(Err(error)) => panic!("{error}"),
        Err(panic) => panic::resume_unwind(panic),
    }
}

/// A test's scene, which it dereferences to, and the clock and input that drive it.
#[derive(Debug)]
pub struct Stage(Scene);

impl Stage {
    fn new() -> Self {
        Director::resume();
        direct(|cx, director| {
            director.ends_next_frame.set(false);
            director.restarts_next_frame.set(true);
            director.main_loop(cx);
            *cx.state() = view::touches::FingersDown::default();
        });
        Director::set_time_scale(1.0);
        Director::set_background(Rgb::BLACK);
        let stage = Self(Scene::new());
        Director::replace_scene(&stage);
        stage.step();
        stage
    }

    /// Runs one frame of a sixtieth of a second. An action or a timer spends its first frame starting its clock.
    pub fn step(&self) {
        frame(FRAME_SECONDS);
    }

    /// Runs the frames of this many seconds.
    pub fn advance(&self, seconds: f32) {
        (0..(seconds / FRAME_SECONDS).round() as u32).for_each(|_| self.step());
    }

    /// The colour at a point, after a frame in which no time passes.
    pub fn pixel(&self, point: impl Into<Vec2>) -> Rgb {
        let Vec2 { x, y } = point.into();
        frame(0.0);
        let gl = enter(gl::current).expect("the window is open");
        let pixel = gl.read_pixels([x as i32, y as i32, 1, 1]);
        Rgb::new(pixel[0], pixel[1], pixel[2])
    }

    /// One step of one finger.
    pub fn touch(&self, phase: TouchPhase, point: impl Into<Vec2>) {
        send(WindowInput::Finger { phase, id: 0, position: in_window(point.into()) });
    }

    /// A touch that begins and ends at a point.
    pub fn tap(&self, point: impl Into<Vec2>) {
        let point = point.into();
        self.touch(TouchPhase::Began, point);
        self.touch(TouchPhase::Ended, point);
    }

    /// A touch that begins at one point, and moves to end at another.
    pub fn swipe(&self, from: impl Into<Vec2>, to: impl Into<Vec2>) {
        let to = to.into();
        self.touch(TouchPhase::Began, from);
        self.touch(TouchPhase::Moved, to);
        self.touch(TouchPhase::Ended, to);
    }

    /// Moves the cursor.
    pub fn hover(&self, point: impl Into<Vec2>) {
        send(WindowInput::CursorMoved(in_window(point.into())));
    }

    /// Holds a key down.
    pub fn press(&self, key: Key) {
        send(WindowInput::KeyPressed { code: key, is_repeat: false, shift: false });
    }

    /// Gives text to the field that has the keyboard.
    pub fn type_text(&self, text: &str) {
        send(WindowInput::Text(text.into()));
    }

    /// Shows text in an edit box, as an input method does before it commits.
    pub fn compose(&self, text: &str) {
        send(WindowInput::Composition(text.into()));
    }

    /// Sends a small letter with Ctrl to an edit box. The clipboard is the test's own.
    pub fn shortcut(&self, letter: char) {
        send(WindowInput::Shortcut(letter));
    }

    /// Lets a key up.
    pub fn release(&self, key: Key) {
        send(WindowInput::KeyReleased(key));
    }
}

impl Deref for Stage {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.0
    }
}

/// Ending the game would close the window that all tests share, so it waits for the test to end.
fn frame(seconds: f32) {
    direct(|cx, director| {
        director.set_delta_time(seconds);
        director.run_frame(cx);
    });
}

fn send(input: WindowInput) {
    enter(|cx| view::handle_input(cx, input, Dialect::V3));
}

fn in_window(point: Vec2) -> Vec2 {
    Vec2::new(point.x, SIZE.height - point.y)
}
