//! The window and the run loop of a game that has no C++.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::director::direct;
use super::{Director, Error, NodeHandle, Result, Size, assets, enter};
use crate::app::{self, WindowMode};
use crate::default_host::{self, APP_CLASS};
use crate::hosting;
use crate::view::FitPolicy;
use crate::window;

/// How the design size meets a window of another shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    /// Shows all of it, with bars beside it.
    #[default]
    Letterbox,
    /// Fills the window, and cuts off what sticks out.
    Crop,
    /// Fills the window, and distorts.
    Stretch,
    /// Keeps the height, and changes the design's width to suit.
    FixedHeight,
    /// Keeps the width, and changes the design's height to suit.
    FixedWidth,
}

/// The settings of a game's window. [`Self::run`] opens it and plays.
///
/// ```
/// # use cocos_rs::prelude::*;
/// App::new("Countdown", (480.0, 320.0)).headless().run(|| {
///     let scene = Scene::new();
///     scene.after(0.05, |_| Director::end());
///     Ok(scene)
/// })?;
/// # Ok::<(), Error>(())
/// ```
///
/// It obeys `COCOS_RS_HEADLESS`, `COCOS_RS_FRAMES`, `COCOS_RS_FIXED_DT` and `COCOS_RS_SCREENSHOT`.
#[derive(Clone, Debug)]
#[must_use = "nothing opens until it is run"]
pub struct App {
    title: String,
    design_size: Size,
    window_size: Size,
    fit: Fit,
    mode: WindowMode,
    resources: Vec<PathBuf>,
}

impl App {
    /// The size is the one that the game is designed for, in points. The window has as many pixels, unless it is
    /// given a size of its own.
    pub fn new(title: &str, size: impl Into<Size>) -> Self {
        let (title, size, resources) = (title.to_owned(), size.into(), Vec::new());
        Self {
            title,
            design_size: size,
            window_size: size,
            fit: Fit::default(),
            mode: WindowMode::FixedSize,
            resources,
        }
    }

    /// In pixels.
    pub fn window_size(self, size: impl Into<Size>) -> Self {
        Self { window_size: size.into(), ..self }
    }

    /// Chooses how the design meets the window.
    pub fn fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// Lets the player resize the window.
    pub fn resizable(self) -> Self {
        Self { mode: WindowMode::Resizable, ..self }
    }

    /// Fills the monitor.
    pub fn fullscreen(self) -> Self {
        Self { mode: WindowMode::FullScreen, ..self }
    }

    /// Draws with no window and no display.
    pub fn headless(self) -> Self {
        Self { mode: WindowMode::Headless, ..self }
    }

    /// Does what [`assets::add_folder`] does.
    pub fn resources(mut self, folder: impl AsRef<Path>) -> Self {
        self.resources.push(folder.as_ref().to_owned());
        self
    }

    /// Opens the window, shows the scene that the closure makes, and returns when the game has ended.
    pub fn run<H: NodeHandle>(self, first_scene: impl FnOnce() -> Result<H>) -> Result<()> {
        let game = self.open()?;
        let scene = first_scene()?.node().downcast();
        Director::replace_scene(&scene.ok_or_else(|| Error::Invalid("the first node is not a scene".into()))?);
        game.run();
        Ok(())
    }

    /// Opens the window, for a program that has a loop of its own.
    pub fn open(self) -> Result<Game> {
        if hosting::has_facade() || enter(|cx| window::get(cx).is_open()) {
            return Err(Error::Invalid("a program has one application, and this one already has it".into()));
        }
        enter(app::prepare);
        self.resources.iter().for_each(assets::add_folder);
        let policy = match self.fit {
            Fit::Letterbox => FitPolicy::ShowAll,
            Fit::Crop => FitPolicy::NoBorder,
            Fit::Stretch => FitPolicy::ExactFit,
            Fit::FixedHeight => FitPolicy::FixedHeight,
            Fit::FixedWidth => FitPolicy::FixedWidth,
        };
        enter(|cx| {
            default_host::open_view(cx, &self.title, self.window_size, self.mode, (self.design_size, policy))?;
            cx.state::<app::App>().class = Some(&APP_CLASS);
            // From now on, closing the window ends a loop and not the process.
            app::should_close(cx);
            hosting::with_director(cx, |cx, director| director.start_animation(cx));
            Ok(Game { engine_thread_only: PhantomData })
        })
        .map_err(Error::Invalid)
    }
}

/// An open window. Dropping it ends the game and closes the window.
///
/// ```
/// # use cocos_rs::prelude::*;
/// let mut game = App::new("Steps", (480.0, 320.0)).headless().open()?;
/// let scene = Scene::new();
/// scene.after(1.0, |_| Director::end());
/// Director::replace_scene(&scene);
/// while game.step(0.25) {}
/// assert_eq!(Director::frame_count(), 6);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug)]
pub struct Game {
    engine_thread_only: PhantomData<*mut ()>,
}

impl Game {
    /// Runs frames at the director's rate until the game ends or the window is closed.
    pub fn run(self) {
        enter(|cx| app::run(cx, &APP_CLASS));
    }

    /// Takes input and runs one frame of this many seconds, without waiting. It returns false once the game has
    /// ended or the window has been closed.
    pub fn step(&mut self, seconds: f32) -> bool {
        direct(|cx, director| {
            // A minimised window runs no frame, and must still hear that it is back.
            app::poll_events(cx);
            if !app::should_close(cx) {
                director.set_delta_time(seconds);
                director.main_loop(cx);
            }
            !app::should_close(cx)
        })
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        direct(|cx, director| {
            if window::get(cx).is_open() {
                director.ends_next_frame.set(true);
                director.main_loop(cx);
            }
        });
    }
}
