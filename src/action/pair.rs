//! Two actions, one after the other or side by side. Longer lists are pairs of pairs.

use std::cell::Cell;

use super::{Action, Behavior, Clock, Delay, Playback, is_v2};
use crate::host::{Counted, Cx, Pinned, Retained, Slot, dialect};
use crate::node::Node;

#[repr(C)]
#[derive(Default)]
pub struct SequenceAction {
    pub first: Slot<Action>,
    pub second: Slot<Action>,
    /// The time at which the second takes over.
    split: Cell<f32>,
    /// Which was updated last: 0, 1, or -1 for neither.
    last: Cell<i32>,
}

const NEITHER: i32 = -1;
const FIRST: i32 = 0;
const SECOND: i32 = 1;

impl SequenceAction {
    pub fn init(&self, cx: &mut Cx, action: &Action, first: &Action, second: &Action) {
        action.init_duration(first.duration.get() + second.duration.get());
        self.first.set(cx, Some(first));
        self.second.set(cx, Some(second));
        self.last.set(NEITHER);
    }

    #[inline]
    fn half(&self, which: i32) -> Option<Pinned<Action>> {
        match which {
            FIRST => self.first.get(),
            SECOND => self.second.get(),
            _ => None,
        }
    }

    /// Brings the half that time has just left to its end. A long step may have skipped the first altogether.
    #[cold]
    fn leave(&self, cx: &mut Cx, action: &Action, entering: i32) {
        let (half, end) = match (self.last.get(), entering) {
            (NEITHER | FIRST, SECOND) => (self.first.get(), 1.0),
            (SECOND, FIRST) => (self.second.get(), 0.0),
            _ => return,
        };
        let Some(half) = half else { return };
        if self.last.get() == NEITHER {
            half.start(cx, action.target.get().as_deref());
        }
        half.update(cx, end);
        half.stop(cx);
    }
}

impl Behavior for SequenceAction {
    fn inner_actions(&self) -> [Option<&Slot<Action>>; 2] {
        [Some(&self.first), Some(&self.second)]
    }

    fn start(&self, _: &mut Cx, action: &Action, target: Option<&Node>) {
        let lead = self.first.get().map_or(0.0, |first| first.duration.get());
        let total = action.duration.get();
        let negligible = !is_v2() && lead.min(total) <= f32::EPSILON;
        self.split.set(if negligible { 0.0 } else { lead / total });
        self.last.set(NEITHER);
        action.attach(target);
    }

    #[inline(always)]
    fn update(&self, cx: &mut Cx, action: &Action, time: f32) {
        let split = self.split.get();
        let (which, from, span) = if time < split { (FIRST, 0.0, split) } else { (SECOND, split, 1.0 - split) };
        if which != self.last.get() {
            self.leave(cx, action, which);
        }
        let Some(half) = self.half(which) else { return };
        let time = if span == 0.0 { 1.0 } else { (time - from) / span };
        if which != self.last.get() {
            half.start(cx, action.target.get().as_deref());
            half.update(cx, time);
        } else if !half.update_unless_done(cx, time) {
            return;
        }
        self.last.set(which);
    }

    fn stop(&self, cx: &mut Cx, action: &Action) {
        if let Some(half) = self.half(self.last.get()) {
            half.stop(cx);
        }
        action.detach();
    }

    #[inline(always)]
    fn is_done(&self, cx: &mut Cx, action: &Action) -> bool {
        let final_instant = || self.second.get().filter(|second| second.behavior().clock() == Clock::Instant);
        Clock::Interval.is_done(action, dialect())
            && (is_v2() || final_instant().is_none_or(|instant| instant.is_done(cx)))
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        let (first, second) = (playback.replicate(cx, &self.first)?, playback.replicate(cx, &self.second)?);
        copy.init(cx, action, playback.pick(&first, &second), playback.pick(&second, &first));
        Some(())
    }
}

#[repr(C)]
#[derive(Default)]
pub struct SpawnAction {
    pub one: Slot<Action>,
    pub two: Slot<Action>,
}

impl SpawnAction {
    /// The shorter is followed by a delay, so that both can be given the same time.
    pub fn init(&self, cx: &mut Cx, action: &Action, one: &Action, two: &Action) {
        let longest = one.duration.get().max(two.duration.get());
        action.init_duration(longest);
        for (slot, half) in [(&self.one, one), (&self.two, two)] {
            let spare = longest - half.duration.get();
            let padded = if spare > 0.0 { then_wait(cx, half, spare) } else { None };
            slot.set(cx, Some(padded.as_deref().unwrap_or(half)));
        }
    }

    fn halves(&self) -> impl Iterator<Item = Pinned<Action>> {
        [&self.one, &self.two].into_iter().filter_map(Slot::get)
    }
}

fn then_wait(cx: &mut Cx, first: &Action, seconds: f32) -> Option<Retained<Action>> {
    if let Some(class) = first.class() {
        return (class.then_wait)(cx, first, seconds).get().map(|sequence| sequence.retain());
    }
    let delay = Action::lasting(seconds, Delay);
    Some(Action::build(|sequence: &SequenceAction, action| sequence.init(cx, action, first, &delay)))
}

impl Behavior for SpawnAction {
    fn inner_actions(&self) -> [Option<&Slot<Action>>; 2] {
        [Some(&self.one), Some(&self.two)]
    }

    fn start(&self, cx: &mut Cx, action: &Action, target: Option<&Node>) {
        action.attach(target);
        self.halves().for_each(|half| half.start(cx, target));
    }

    fn update(&self, cx: &mut Cx, _: &Action, time: f32) {
        self.halves().for_each(|half| half.update(cx, time));
    }

    fn stop(&self, cx: &mut Cx, action: &Action) {
        self.halves().for_each(|half| half.stop(cx));
        action.detach();
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        let (one, two) = (playback.replicate(cx, &self.one)?, playback.replicate(cx, &self.two)?);
        copy.init(cx, action, &one, &two);
        Some(())
    }
}
