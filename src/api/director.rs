//! The stack of scenes, and the frames.

use super::{NodeHandle, Rect, Rgb, Scene, Size, enter};
use crate::color::RgbaFloat;
use crate::host::Cx;
use crate::render::Renderer;
use crate::{director, gl, hosting, view};

/// Shows scenes and runs frames. There is one, so its functions take no `self`.
///
/// A change of scene shows in the next frame.
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// let options = Scene::new();
/// Director::push_scene(&options);
/// stage.step();
/// assert!(options.is_running() && !stage.is_running());
/// Director::pop_scene();
/// stage.step();
/// assert!(stage.is_running());
/// # Ok(()) });
/// ```
#[derive(Debug)]
pub enum Director {}

pub(crate) fn direct<R>(body: impl FnOnce(&mut Cx, &director::Director) -> R) -> R {
    enter(|cx| hosting::with_director(cx, body))
}

impl Director {
    /// The scene that is being shown.
    pub fn scene() -> Option<Scene> {
        direct(|_, director| super::Node::from_engine(&*director.running_scene.get()?)).and_then(Scene::from_node)
    }

    /// Shows a scene in place of the present one, or as the first.
    pub fn replace_scene(scene: &Scene) {
        direct(|cx, director| director.replace_scene(cx, scene.engine()));
    }

    /// Shows a scene, and keeps the present one paused beneath it.
    pub fn push_scene(scene: &Scene) {
        direct(|_, director| director.push_scene(scene.engine()));
    }

    /// Goes back to the scene beneath. Popping the last one ends the game.
    pub fn pop_scene() {
        direct(|_, director| director.pop_scene());
    }

    /// Goes back to the first scene.
    pub fn pop_to_root_scene() {
        direct(|cx, director| director.pop_to_level(cx, 1));
    }

    /// Ends the game in place of the next frame.
    pub fn end() {
        direct(|_, director| director.ends_next_frame.set(true));
    }

    /// Holds every action and timer. Input still arrives, and a few frames a second are drawn.
    pub fn pause() {
        direct(|cx, director| director.pause(cx));
    }

    /// Undoes [`Self::pause`].
    pub fn resume() {
        direct(|cx, director| director.resume(cx));
    }

    /// Whether it has been paused.
    pub fn is_paused() -> bool {
        direct(|_, director| director.paused.get())
    }

    /// The design size, in points.
    pub fn size() -> Size {
        direct(|_, director| director.win_size.get())
    }

    /// The part of the design that shows: all of it, unless the fit is [`Fit::Crop`](super::Fit::Crop).
    pub fn visible_rect() -> Rect {
        enter(|cx| view::layout(cx).visible_rect())
    }

    /// How many frames have been drawn.
    pub fn frame_count() -> u32 {
        direct(|_, director| director.total_frames.get())
    }

    /// How many frames a second to aim for. It starts at 60.
    pub fn set_frame_rate(frames_per_second: u16) {
        direct(|cx, director| director.set_animation_interval(cx, f64::from(frames_per_second.max(1)).recip()));
    }

    /// Multiplies the time that actions and timers see: 0.5 is slow motion.
    pub fn set_time_scale(scale: f32) {
        direct(|_, director| director.scheduler.get().map(|scheduler| scheduler.time_scale.set(scale)));
    }

    /// The colour behind the scene. It starts black.
    pub fn set_background(Rgb { r, g, b }: Rgb) {
        let [r, g, b] = [r, g, b].map(|channel| f32::from(channel) / 255.0);
        let color = RgbaFloat { r, g, b, a: 1.0 };
        enter(|cx| {
            cx.state::<Renderer>().clear_color = color;
            // 2.x clears to OpenGL's own colour.
            gl::current(cx).map(|gl| gl.set_clear_color(color))
        });
    }

    /// Shows the frame rate and the count of draw calls in a corner.
    pub fn show_statistics(show: bool) {
        direct(|_, director| director.display_statistics.set(show));
    }
}
