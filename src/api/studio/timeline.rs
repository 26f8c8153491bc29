//! Studio 2's timelines.

use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::action;
use crate::api::callback::Callback;
use crate::api::{Error, Node, Result, RootAction, enter};
use crate::host::{Counted, Cx, Retained};
use crate::hosting::host;
use crate::studio_loader::{SceneSource, read_timeline};
use crate::timeline::{Cue, TimelineAction, TimelineKey};

/// The animation of a scene from Cocos Studio 2, at 60 frames a second. A clone is a handle to the same one.
///
/// It stays on the scene's root until that is removed, and moves nothing until it is told to play.
#[derive(Clone)]
pub struct Timeline(Retained<action::Action>);

impl Timeline {
    /// Reads a .csb file's timeline, and puts it on the root that [`load_scene`](super::load_scene) has made of it.
    pub fn load(file: &str, root: &Node) -> Result<Self> {
        let plan = read_timeline(SceneSource::file(file))?;
        let timeline = Self(enter(|cx| plan.build(cx, None)));
        root.run(RootAction(timeline.0.clone()));
        Ok(timeline)
    }

    /// The timeline that is on a node. The root of a nested file comes with one.
    pub fn of(node: &Node) -> Option<Self> {
        let node = node.engine();
        let action = enter(|cx| (host().action_manager)(cx, node).find_by_tag(node.object(), node.tag.get()))?;
        TimelineAction::of(&action).map(|_| Self(action.retain()))
    }

    fn player(&self) -> TimelineAction<'_> {
        TimelineAction::of(&self.0).expect("a handle is made only for a timeline")
    }

    /// The names of its animations, in alphabetical order.
    pub fn animations(&self) -> Vec<String> {
        self.player().cues().clip_names().map(|name| String::from_utf8_lossy(name).into()).collect()
    }

    /// The frames of a named animation.
    pub fn frames_of(&self, animation: &str) -> Result<RangeInclusive<i32>> {
        let clip = self.player().cues().clip(animation.as_bytes());
        let missing = || Error::Invalid(format!("the timeline has no animation named \"{animation}\""));
        clip.map(|clip| clip.start..=clip.end).ok_or_else(missing)
    }

    /// All its frames.
    pub fn frames(&self) -> RangeInclusive<i32> {
        0..=self.player().duration.get()
    }

    /// Plays a named animation once.
    pub fn play(&self, animation: &str) -> Result<()> {
        self.frames_of(animation).map(|frames| self.play_frames(frames, false))
    }

    /// Plays a named animation again and again.
    pub fn repeat(&self, animation: &str) -> Result<()> {
        self.frames_of(animation).map(|frames| self.play_frames(frames, true))
    }

    /// Plays a range of frames.
    pub fn play_frames(&self, frames: RangeInclusive<i32>, looping: bool) {
        let (start, end) = frames.into_inner();
        enter(|cx| self.player().play(cx, start, end, start, looping));
    }

    /// Shows one frame, and stays there.
    pub fn hold(&self, frame: i32) {
        enter(|cx| self.player().hold(cx, frame));
    }

    /// The frame that shows.
    pub fn frame(&self) -> i32 {
        self.player().frame.get()
    }

    /// Whether it is neither paused nor at the end of what it was playing.
    pub fn is_playing(&self) -> bool {
        self.player().playing.get()
    }

    /// Pauses it, or has it go on.
    pub fn set_playing(&self, playing: bool) {
        self.player().playing.set(playing);
    }

    /// How fast it plays, which the file sets at first.
    pub fn speed(&self) -> f32 {
        self.player().speed.get()
    }

    /// 1 is 60 frames a second.
    pub fn set_speed(&self, speed: f32) {
        self.player().speed.set(speed);
    }

    /// Calls the closure with the name and the node of each frame event, in place of any earlier closure.
    pub fn on_event(&self, heard: impl FnMut(&str, &Node) + 'static) {
        let callback = Callback::new(heard);
        let cue = move |cx: &mut Cx, key: &TimelineKey| {
            if let Some(node) = key.node(cx).and_then(|node| Node::from_engine(&node)) {
                callback.call(cx, |heard| heard(&String::from_utf8_lossy(&key.text()), &node));
            }
        };
        enter(|_| self.player().cues().on_event = Some(Rc::new(cue)));
    }

    /// Calls the closure at the last frame of whatever is playing, in place of any earlier closure.
    pub fn on_end(&self, ended: impl FnMut(&Self) + 'static) {
        enter(|cx| {
            let (weak, callback) = (self.0.weak(cx), Callback::new(ended));
            let cue: Cue = Rc::new(move |cx| {
                weak.upgrade(cx).map(|action| callback.call(cx, |ended| ended(&Self(action.retain()))));
            });
            self.player().cues().on_last_frame = Some(cue);
        });
    }
}

impl fmt::Debug for Timeline {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Timeline").field("frame", &self.frame()).field("playing", &self.is_playing()).finish()
    }
}
