//! Turns the time of one bone into its pose. It calls nobody: what else must happen is left as cues.

use std::f32::consts::FRAC_PI_2;

use smallvec::SmallVec;

use super::clock::RigStage;
use super::rig::BoneTrack;
use super::{BoneFrame, BonePose, RigClock, RigMovementTiming};
use crate::gl::BlendFunc;
use crate::host::Dialect;

#[derive(Debug, PartialEq)]
pub(super) enum TweenCue {
    /// The bone is to look as a key says, or with no key as it did before the movement.
    Arrival { key: Option<usize>, display: i32, z: i32, blend: BlendFunc },
    /// A key with an event was passed on the way to this frame.
    Event { key: usize, frame: i32 },
}

/// The stretch between two poses that a bone is on.
#[derive(Default)]
pub(super) struct BoneTween {
    start: BoneFrame,
    change: BonePose,
    easing: i32,
    first_frame: i32,
    frames: i32,
    /// The search for the next stretch starts here, so that it passes every key once.
    next_key: usize,
    past_last_key: bool,
}

/// One call's work on a tween.
pub(super) struct TweenStep<'a> {
    pub tween: &'a mut BoneTween,
    pub clock: RigClock,
    pub shown: BoneFrame,
    /// It has at least one key.
    pub track: &'a BoneTrack,
    pub dialect: Dialect,
    pub cues: SmallVec<[TweenCue; 2]>,
    pub posed: bool,
}

impl BoneTween {
    pub fn rewind(&mut self) {
        (self.first_frame, self.frames, self.next_key) = (0, 0, 0);
    }

    pub fn tints(&self) -> bool {
        self.change.tinted
    }
}

impl TweenStep<'_> {
    /// `is_replay` if the bone was on this track already, when it jumps to the start instead of leading in.
    pub fn start(&mut self, timing: &RigMovementTiming, is_replay: bool) {
        self.clock.start(timing);
        self.tween.rewind();
        let (first, own_timing, is_lone_key) = (self.key(0), self.track.timing.get(), self.track.keys.len() == 1);
        self.shown.display = first.display;
        if timing.duration == 0 || (is_lone_key && self.dialect == Dialect::V2) {
            self.clock.stage = RigStage::Still;
            self.lead_to_first_key(timing.lead_in != 0);
            self.tween.easing = BoneFrame::LINEAR;
        } else if !is_lone_key {
            self.clock.pass_length = (timing.length as f32 * own_timing.stretch) as i32;
            if timing.looping && own_timing.delay != 0.0 {
                let (share, mut goal) = (self.seek(1.0 - own_timing.delay), BoneFrame::default());
                self.pose_at(share, &mut goal.pose);
                self.aim(None, &goal, true);
            } else {
                self.lead_to_first_key(timing.lead_in != 0 && !is_replay);
            }
        }
        self.show(0.0);
    }

    pub fn advance(&mut self, dt: f32) {
        if !self.clock.tick(dt) {
            return;
        }
        if self.clock.progress >= 1.0 {
            self.end_stage();
        }
        if self.clock.is_leading_in() && self.clock.progress < 1.0 {
            self.clock.progress = (self.clock.progress * FRAC_PI_2).sin();
        }
        let share = if self.clock.is_leading_in() { self.clock.progress } else { self.seek(self.clock.progress) };
        if self.tween.easing != BoneFrame::NO_EASING {
            self.show(share);
        }
    }

    fn end_stage(&mut self) {
        let (clock, is_v2) = (&mut self.clock, self.dialect == Dialect::V2);
        match clock.stage {
            RigStage::Still if is_v2 => (clock.progress, clock.playing) = (1.0, false),
            RigStage::Still | RigStage::Once => clock.finish(),
            RigStage::LeadingToOnce => {
                let progress = clock.overrun() / clock.pass_length as f32;
                clock.stage = RigStage::Once;
                if clock.pass_length <= 0 || progress >= 1.0 {
                    return clock.finish();
                }
                (clock.progress, clock.stage_length) = (progress, clock.pass_length);
                clock.elapsed = progress * clock.pass_length as f32;
                self.tween.rewind();
            }
            RigStage::LeadingToLoop => {
                clock.begin_loop();
                let (delay, length) = (self.track.timing.get().delay, clock.stage_length as f32);
                clock.elapsed = if delay == 0.0 { 0.0 } else { (1.0 - delay) * length };
                clock.progress = clock.elapsed / length;
                self.tween.rewind();
            }
            RigStage::Looping | RigStage::Unused if is_v2 => (self.tween.first_frame, self.tween.frames) = (0, 0),
            RigStage::Looping | RigStage::Unused => {}
        }
    }

    /// Moves to the stretch that holds this share of the movement, and gives the eased share of that stretch.
    fn seek(&mut self, progress: f32) -> f32 {
        let wraps = progress > 1.0 && self.track.timing.get().delay != 0.0;
        let now = self.clock.last_frame() * if wraps { progress % 1.0 } else { progress };
        let stretch_start = self.tween.first_frame as f32;
        if now < stretch_start || now >= stretch_start + self.tween.frames as f32 {
            let last = self.track.keys.len() - 1;
            let (is_early, is_late) = (now < self.time_of(0), now >= self.time_of(last));
            if is_early || (is_late && self.tween.past_last_key) {
                let held = if is_early { 0 } else { last };
                self.aim(Some(held), &self.key(held), true);
                return self.clock.progress;
            }
            self.tween.past_last_key = is_late;
            self.pass_keys_until(now);
        }
        let tween = &*self.tween;
        let share = if tween.frames == 0 { 0.0 } else { (now - tween.first_frame as f32) / tween.frames as f32 };
        let easing = if tween.easing == BoneFrame::LINEAR { self.clock.easing } else { tween.easing };
        if tween.past_last_key { share } else { tween.start.ease(easing, share, self.dialect) }
    }

    fn pass_keys_until(&mut self, now: f32) {
        let (count, first) = (self.track.keys.len(), self.tween.next_key);
        let mut key = first;
        for passed in 0..count {
            key = (first + passed) % count;
            if !self.track.keys[key].event.is_empty() {
                self.cues.push(TweenCue::Event { key, frame: now as i32 });
            }
            let holds_now = (self.time_of(key)..self.time_of((key + 1) % count)).contains(&now);
            if holds_now || now == self.time_of(key) || (self.tween.past_last_key && key == count - 1) {
                break;
            }
        }
        self.tween.next_key = (key + 1) % count;
        let (from, to) = (self.key(key), self.key(self.tween.next_key));
        (self.tween.first_frame, self.tween.frames) = (from.at, to.at.saturating_sub(from.at));
        self.tween.easing = from.easing;
        self.aim(Some(key), &to, false);
    }

    fn lead_to_first_key(&mut self, from_shown_pose: bool) {
        self.aim((!from_shown_pose).then_some(0), &self.key(0), true);
    }

    /// Starts a stretch at a key, or at the pose on show. A bone stands still between showing and hiding.
    fn aim(&mut self, key: Option<usize>, goal: &BoneFrame, shortest_turn: bool) {
        let from = key.map_or(self.shown, |key| self.key(key));
        let (was_hidden, is_hidden) = (from.display < 0, goal.display < 0);
        let origin = if was_hidden == is_hidden { &from } else { goal };
        let change = origin.pose.change_to(&goal.pose, shortest_turn);
        // Once a bone has had a tint, a key without one must take it off again.
        self.tween.change = BonePose { tinted: change.tinted || self.tween.change.tinted, ..change };
        self.tween.start = if was_hidden && !is_hidden { *goal } else { from };
        if !from.tweens {
            self.shown = BoneFrame { tweens: true, ..from };
        }
        self.shown.pose.z = from.pose.z;
        self.cues.push(TweenCue::Arrival { key, display: from.display, z: from.pose.z, blend: from.blend });
    }

    fn show(&mut self, share: f32) {
        let mut pose = self.shown.pose;
        self.pose_at(share, &mut pose);
        (self.shown.pose, self.posed) = (pose, true);
    }

    fn pose_at(&self, share: f32, pose: &mut BonePose) {
        let BoneTween { start, change, .. } = &*self.tween;
        pose.follow(&start.pose, change, if start.tweens { share } else { 0.0 });
    }

    fn key(&self, index: usize) -> BoneFrame {
        self.track.keys[index].frame.get()
    }

    fn time_of(&self, key: usize) -> f32 {
        self.key(key).at as f32
    }
}
