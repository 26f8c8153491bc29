//! An action played again and again.

use std::cell::Cell;

use super::wrapper::{rewrap, start_wrapped, stop_wrapped};
use super::{Action, Behavior, Clock, Playback, is_v2};
use crate::host::{Cx, Slot};
use crate::node::Node;

#[repr(C)]
#[derive(Default)]
pub struct RepeatAction {
    pub inner: Slot<Action>,
    times: Cell<u32>,
    finished: Cell<u32>,
    /// The time at which the current round ends.
    round_end: Cell<f32>,
    inner_is_instant: Cell<bool>,
}

impl RepeatAction {
    pub fn init(&self, cx: &mut Cx, action: &Action, inner: &Action, times: u32) {
        let is_instant = inner.behavior().clock() == Clock::Instant;
        action.init_duration(inner.duration.get() * times as f32);
        self.inner.set(cx, Some(inner));
        self.inner_is_instant.set(is_instant);
        // 2.x plays an instant one time fewer than it is asked to.
        self.times.set(times.saturating_sub(u32::from(is_instant && is_v2())));
        self.finished.set(0);
    }

    fn has_rounds_left(&self) -> bool {
        self.finished.get() < self.times.get()
    }

    fn count_round(&self) {
        self.finished.set(self.finished.get().saturating_add(1));
    }

    /// Plays out every round that `time` has passed.
    fn catch_up(&self, cx: &mut Cx, action: &Action, inner: &Action, time: f32) {
        let is_past = |end| if is_v2() { time > end } else { time >= end };
        while is_past(self.round_end.get()) && self.has_rounds_left() {
            inner.update(cx, 1.0);
            self.count_round();
            inner.stop(cx);
            inner.start(cx, action.target.get().as_deref());
            let round = share(inner, action);
            let rounds = self.finished.get() as f32 + 1.0;
            self.round_end.set(if is_v2() { self.round_end.get() + round } else { round * rounds });
        }

        // Rounding can put the end of the last round just out of reach.
        let at_end = if is_v2() { time >= 1.0 } else { (time - 1.0).abs() < f32::EPSILON };
        if at_end && self.has_rounds_left() {
            if !is_v2() {
                inner.update(cx, 1.0);
            }
            self.count_round();
        }
    }
}

/// The part of the whole that one round takes.
fn share(inner: &Action, whole: &Action) -> f32 {
    inner.duration.get() / whole.duration.get()
}

impl Behavior for RepeatAction {
    fn inner_actions(&self) -> [Option<&Slot<Action>>; 2] {
        [Some(&self.inner), None]
    }

    fn start(&self, cx: &mut Cx, action: &Action, target: Option<&Node>) {
        self.finished.set(0);
        self.round_end.set(self.inner.get().map_or(0.0, |inner| share(&inner, action)));
        start_wrapped(cx, action, &self.inner, target);
    }

    fn update(&self, cx: &mut Cx, action: &Action, time: f32) {
        let Some(inner) = self.inner.get() else { return };
        if time < self.round_end.get() {
            return inner.update(cx, (time * self.times.get() as f32) % 1.0);
        }
        self.catch_up(cx, action, &inner, time);
        if self.inner_is_instant.get() {
            return;
        }
        if self.has_rounds_left() {
            // As in cocos2d-x, this one update is not scaled up to the round's own time.
            return inner.update(cx, time - (self.round_end.get() - share(&inner, action)));
        }
        if is_v2() {
            inner.update(cx, 1.0);
        }
        inner.stop(cx);
    }

    fn stop(&self, cx: &mut Cx, action: &Action) {
        stop_wrapped(cx, action, &self.inner);
    }

    fn is_done(&self, _: &mut Cx, _: &Action) -> bool {
        !self.has_rounds_left()
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        let inner = playback.replicate(cx, &self.inner)?;
        copy.init(cx, action, &inner, self.times.get());
        Some(())
    }
}

#[repr(C)]
#[derive(Default)]
pub struct ForeverAction {
    pub inner: Slot<Action>,
}

#[cold]
fn start_again(cx: &mut Cx, action: &Action, inner: &Action) {
    let duration = inner.duration.get();
    let overrun = match inner.elapsed.get() - duration {
        overrun if is_v2() => overrun,
        _ if duration <= 0.0 => return,
        overrun if overrun > duration => overrun % duration,
        overrun => overrun,
    };
    inner.start(cx, action.target.get().as_deref());
    // The first step only starts the clock.
    inner.step(cx, 0.0);
    inner.step(cx, overrun);
}

impl Behavior for ForeverAction {
    fn inner_actions(&self) -> [Option<&Slot<Action>>; 2] {
        [Some(&self.inner), None]
    }

    fn clock(&self) -> Clock {
        Clock::Free
    }

    fn start(&self, cx: &mut Cx, action: &Action, target: Option<&Node>) {
        start_wrapped(cx, action, &self.inner, target);
    }

    #[inline(always)]
    fn step(&self, cx: &mut Cx, action: &Action, dt: f32) {
        let Some(inner) = self.inner.get() else { return };
        if inner.step_and_check(cx, dt, || false) {
            start_again(cx, action, &inner);
        }
    }

    fn is_done(&self, _: &mut Cx, _: &Action) -> bool {
        false
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        rewrap(cx, &self.inner, &copy.inner, action, playback)
    }
}
