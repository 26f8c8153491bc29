//! The action that moves a playhead along a set of tracks.

use std::cell::{Cell, RefCell, RefMut};
use std::ops::Deref;

use smallvec::SmallVec;

use super::cues::Cues;
use super::{TimelineClass, TimelineKey, TimelineOrigin, TimelineTrack, tagged_nodes};
use crate::action::{Action, Behavior, Clock, Playback};
use crate::host::{Counted, Cx, Pinned, Retained};
use crate::node::Node;

/// The members of an `ActionTimeline`.
#[repr(C)]
pub struct TimelinePlayer {
    /// The playhead, in seconds.
    pub time: Cell<f64>,
    pub duration: Cell<i32>,
    pub speed: Cell<f32>,
    pub frame_seconds: Cell<f32>,
    pub frame: Cell<i32>,
    pub start: Cell<i32>,
    pub end: Cell<i32>,
    pub playing: Cell<bool>,
    pub looping: Cell<bool>,
    pub engine: TimelinePlayerInternals,
}

/// The part of a player that only the engine sees. C reserves 7 words.
pub struct TimelinePlayerInternals {
    pub origin: TimelineOrigin,
    tracks: RefCell<Vec<Retained<TimelineTrack>>>,
    cues: Box<RefCell<Cues>>,
}
const _: () = assert!(size_of::<TimelinePlayerInternals>() == 7 * 8);

impl Default for TimelinePlayer {
    fn default() -> Self {
        Self::new(None)
    }
}

impl TimelinePlayer {
    pub fn new(class: Option<&'static TimelineClass>) -> Self {
        Self {
            time: Cell::default(),
            duration: Cell::default(),
            speed: Cell::new(1.0),
            frame_seconds: Cell::new(1.0 / 60.0),
            frame: Cell::default(),
            start: Cell::default(),
            end: Cell::default(),
            playing: Cell::default(),
            looping: Cell::default(),
            engine: TimelinePlayerInternals {
                origin: TimelineOrigin::new(class),
                tracks: RefCell::default(),
                cues: Box::default(),
            },
        }
    }

    pub fn create(cx: &mut Cx, class: Option<&'static TimelineClass>) -> Retained<Action> {
        class.and_then(|class| (class.new_player)(cx).replace(None)).unwrap_or_else(|| Action::new(Self::default()))
    }

    /// Let go of it before any callback.
    pub fn cues(&self) -> RefMut<'_, Cues> {
        self.engine.cues.borrow_mut()
    }

    pub fn track(&self, position: usize) -> Option<Pinned<TimelineTrack>> {
        self.engine.tracks.borrow().get(position).map(|track| track.pin())
    }

    /// The list may change meanwhile.
    fn tracks(&self) -> impl Iterator<Item = Pinned<TimelineTrack>> {
        (0..).map_while(|position| self.track(position))
    }

    /// Moves the playhead within the range that is playing. The nodes follow at the next step.
    pub fn set_frame(&self, frame: i32) {
        let (start, end) = (self.start.get(), self.end.get());
        if (start..=end).contains(&frame) {
            self.place(frame);
        } else {
            log::error!("setCurrentFrame: frame {frame} is outside the range that is playing, {start} to {end}");
        }
    }

    fn place(&self, frame: i32) {
        self.frame.set(frame);
        self.time.set(self.time_of(frame));
    }

    /// The product is rounded to single precision, which decides the tick at which a frame is reached.
    fn time_of(&self, frame: i32) -> f64 {
        (frame as f32 * self.frame_seconds.get()).into()
    }

    pub fn advance(&self, cx: &mut Cx, frame: i32) {
        for track in self.tracks() {
            match track.overrides() {
                Some(class) => (class.advance_track)(cx, &track, frame),
                None => track.advance(cx, frame),
            }
        }
    }

    pub fn end_frame(&self, cx: &mut Cx, frame: i32) {
        let due: SmallVec<[_; 2]> = self.cues().at_end_of(frame).collect();
        due.iter().for_each(|cue| cue(cx));
    }

    pub fn announce(&self, cx: &mut Cx, key: &TimelineKey) {
        let cue = self.cues().on_event.clone();
        cue.inspect(|cue| cue(cx, key));
    }
}

/// An action that is a timeline's player.
#[derive(Clone, Copy)]
pub struct TimelineAction<'a> {
    pub action: &'a Action,
    player: &'a TimelinePlayer,
}

impl Deref for TimelineAction<'_> {
    type Target = TimelinePlayer;

    fn deref(&self) -> &TimelinePlayer {
        self.player
    }
}

impl<'a> TimelineAction<'a> {
    pub fn of(action: &'a Action) -> Option<Self> {
        action.part().map(|player| Self { action, player })
    }

    pub fn add_track(self, cx: &mut Cx, track: &TimelineTrack) {
        if !track.player(cx).is_some_and(|player| player.is(self.action)) || self.position_of(track).is_none() {
            self.engine.tracks.borrow_mut().push(track.retain());
            track.set_player(cx, Some(self.action));
        }
    }

    pub fn remove_track(self, cx: &mut Cx, track: &TimelineTrack) {
        if let Some(position) = self.position_of(track) {
            track.set_player(cx, None);
            self.engine.tracks.borrow_mut().remove(position);
        }
    }

    fn position_of(self, track: &TimelineTrack) -> Option<usize> {
        self.tracks().position(|other| other.is(track))
    }

    pub fn play(self, cx: &mut Cx, start: i32, end: i32, from: i32, looping: bool) {
        self.end.set(end);
        self.looping.set(looping);
        self.jump(cx, start, from, true);
    }

    pub fn hold(self, cx: &mut Cx, frame: i32) {
        self.jump(cx, frame, frame, false);
    }

    fn jump(self, cx: &mut Cx, start: i32, frame: i32, playing: bool) {
        self.start.set(start);
        self.place(frame);
        self.playing.set(playing);
        match self.overrides() {
            Some(class) => (class.seek)(cx, self.action, frame),
            None => self.seek(cx, frame),
        }
    }

    /// Does nothing until a node runs the action.
    pub fn seek(self, cx: &mut Cx, frame: i32) {
        for track in self.tracks().take_while(|_| self.action.target.is_set()) {
            match track.overrides() {
                Some(class) => (class.seek_track)(cx, &track, frame),
                None => track.seek(cx, frame),
            }
        }
    }

    fn show(self, cx: &mut Cx, frame: i32, is_last: bool) {
        self.frame.set(frame);
        // An event may move the playhead, and then it is the new frame that ends.
        match self.overrides() {
            Some(class) => {
                (class.advance)(cx, self.action, frame);
                (class.end_frame)(cx, self.action, self.frame.get());
            }
            None => {
                self.advance(cx, frame);
                self.end_frame(cx, self.frame.get());
            }
        }
        let cue = is_last.then(|| self.cues().on_last_frame.clone()).flatten();
        cue.inspect(|cue| cue(cx));
    }

    pub(super) fn dispatch_play(self, cx: &mut Cx, start: i32, end: i32, looping: bool) {
        match self.overrides() {
            Some(class) => (class.play_range)(cx, self.action, start, end, looping),
            None => self.play(cx, start, end, start, looping),
        }
    }

    pub fn dispatch_announce(self, cx: &mut Cx, key: &TimelineKey) {
        match self.overrides() {
            Some(class) => (class.announce)(cx, self.action, key),
            None => self.announce(cx, key),
        }
    }

    fn overrides(self) -> Option<&'static TimelineClass> {
        self.engine.origin.overrides(self.action.object())
    }
}

impl Behavior for TimelinePlayer {
    fn clock(&self) -> Clock {
        Clock::Free
    }

    fn start(&self, cx: &mut Cx, action: &Action, target: Option<&Node>) {
        action.attach(target);
        let Some(target) = target else { return };
        // A key in an outer timeline finds this one by its node's tag.
        action.tag.set(target.tag.get());
        let nodes = tagged_nodes(cx, target, self.engine.origin.class);
        for track in self.tracks() {
            match (nodes.get(&track.action_tag.get()), track.overrides()) {
                (Some(node), Some(class)) => (class.bind_track)(cx, &track, Some(node)),
                (Some(node), None) => track.bind(cx, Some(node)),
                (None, _) => {}
            }
        }
    }

    /// The last frame shows for a frame's time before the range ends or starts again.
    fn step(&self, cx: &mut Cx, action: &Action, dt: f32) {
        if !self.playing.get() || self.duration.get() == 0 || self.engine.tracks.borrow().is_empty() {
            return;
        }
        let (timeline, one_frame) = (TimelineAction { action, player: self }, self.frame_seconds.get());
        let (time, end) = (self.time.get() + f64::from(dt * self.speed.get()), self.end.get());
        self.time.set(time);
        if ((time - self.time_of(self.frame.get())).abs() as f32) < one_frame {
            return;
        }
        let past_end = (time - self.time_of(end)) as f32;
        if past_end < one_frame {
            // The two roundings disagree at steps of exactly one frame, where the end could go untold or be told twice.
            let frame = ((time / f64::from(one_frame)) as i32).min(end);
            timeline.show(cx, frame, past_end >= 0.0 || frame == end);
        } else if self.looping.get() {
            timeline.dispatch_play(cx, self.start.get(), end, true);
        } else {
            self.playing.set(false);
            self.time.set(self.time_of(end));
            if self.frame.get() != end {
                timeline.show(cx, end, true);
            }
        }
    }

    fn stop(&self, _: &mut Cx, _: &Action) {
        self.playing.set(false);
    }

    fn is_done(&self, _: &mut Cx, _: &Action) -> bool {
        false
    }

    /// A copy has its tracks in the order of their action tags, which is the order of one frame's events.
    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        playback.unless_goal(true)?;
        copy.duration.set(self.duration.get());
        copy.speed.set(self.speed.get());
        self.cues().copy_clips_to(&mut copy.cues());
        let mut tracks: Vec<_> = self.tracks().collect();
        tracks.sort_by_key(|track| track.action_tag.get());
        for track in tracks {
            let duplicate = match track.overrides() {
                Some(class) => (class.clone_track)(cx, &track).get()?.retain(),
                None => track.duplicate(cx),
            };
            TimelineAction { action, player: copy }.add_track(cx, &duplicate);
        }
        Some(())
    }
}
