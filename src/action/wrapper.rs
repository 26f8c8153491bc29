//! Actions that run one other, with a change to its time or its target.

use std::cell::Cell;

use super::{Action, Behavior, Clock, Curve, Playback};
use crate::host::{Cx, Slot, dialect};
use crate::node::Node;

pub(super) fn start_wrapped(cx: &mut Cx, action: &Action, inner: &Slot<Action>, target: Option<&Node>) {
    action.attach(target);
    if let Some(inner) = inner.get() {
        inner.start(cx, target);
    }
}

#[inline(always)]
fn update_wrapped(cx: &mut Cx, inner: &Slot<Action>, time: f32) {
    if let Some(inner) = inner.get() {
        inner.update(cx, time);
    }
}

pub(super) fn stop_wrapped(cx: &mut Cx, action: &Action, inner: &Slot<Action>) {
    if let Some(inner) = inner.get() {
        inner.stop(cx);
    }
    action.detach();
}

/// Makes `action` wrap, in its slot `to`, a copy of what is in `from`.
pub(super) fn rewrap(
    cx: &mut Cx,
    from: &Slot<Action>,
    to: &Slot<Action>,
    action: &Action,
    playback: Playback,
) -> Option<()> {
    playback.replicate(cx, from).map(|inner| action.wrap(cx, to, &inner))
}

#[repr(C)]
#[derive(Default)]
pub struct SpeedAction {
    pub inner: Slot<Action>,
    pub speed: Cell<f32>,
}

impl Behavior for SpeedAction {
    fn inner_actions(&self) -> [Option<&Slot<Action>>; 2] {
        [Some(&self.inner), None]
    }

    fn clock(&self) -> Clock {
        Clock::Free
    }

    fn start(&self, cx: &mut Cx, action: &Action, target: Option<&Node>) {
        start_wrapped(cx, action, &self.inner, target);
    }

    fn step(&self, cx: &mut Cx, _: &Action, dt: f32) {
        if let Some(inner) = self.inner.get() {
            inner.step(cx, dt * self.speed.get());
        }
    }

    fn stop(&self, cx: &mut Cx, action: &Action) {
        stop_wrapped(cx, action, &self.inner);
    }

    fn is_done(&self, cx: &mut Cx, _: &Action) -> bool {
        self.inner.get().is_none_or(|inner| inner.is_done(cx))
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        copy.speed.set(self.speed.get());
        rewrap(cx, &self.inner, &copy.inner, action, playback)
    }
}

#[repr(C)]
#[derive(Default)]
pub struct EaseAction {
    pub inner: Slot<Action>,
    pub curve: Cell<Curve>,
}

impl Behavior for EaseAction {
    fn inner_actions(&self) -> [Option<&Slot<Action>>; 2] {
        [Some(&self.inner), None]
    }

    fn start(&self, cx: &mut Cx, action: &Action, target: Option<&Node>) {
        start_wrapped(cx, action, &self.inner, target);
    }

    #[inline(always)]
    fn update(&self, cx: &mut Cx, _: &Action, time: f32) {
        update_wrapped(cx, &self.inner, self.curve.get().at(time, dialect()));
    }

    fn stop(&self, cx: &mut Cx, action: &Action) {
        stop_wrapped(cx, action, &self.inner);
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        let curve = self.curve.get();
        copy.curve.set(playback.pick(curve, curve.reversed(dialect())));
        rewrap(cx, &self.inner, &copy.inner, action, playback)
    }
}

/// Its reverse is a clone of what it wraps, which [`Action::replica`] sees to.
#[repr(C)]
#[derive(Default)]
pub struct ReverseTimeAction {
    pub inner: Slot<Action>,
}

impl Behavior for ReverseTimeAction {
    fn inner_actions(&self) -> [Option<&Slot<Action>>; 2] {
        [Some(&self.inner), None]
    }

    fn start(&self, cx: &mut Cx, action: &Action, target: Option<&Node>) {
        start_wrapped(cx, action, &self.inner, target);
    }

    fn update(&self, cx: &mut Cx, _: &Action, time: f32) {
        update_wrapped(cx, &self.inner, 1.0 - time);
    }

    fn stop(&self, cx: &mut Cx, action: &Action) {
        stop_wrapped(cx, action, &self.inner);
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        rewrap(cx, &self.inner, &copy.inner, action, playback)
    }
}

#[repr(C)]
#[derive(Default)]
pub struct TargetedAction {
    pub inner: Slot<Action>,
    pub forced_target: Slot<Node>,
}

impl Behavior for TargetedAction {
    fn inner_actions(&self) -> [Option<&Slot<Action>>; 2] {
        [Some(&self.inner), None]
    }

    fn start(&self, cx: &mut Cx, action: &Action, target: Option<&Node>) {
        action.attach(target);
        if let Some(inner) = self.inner.get() {
            inner.start(cx, self.forced_target.get().as_deref());
        }
    }

    fn update(&self, cx: &mut Cx, _: &Action, time: f32) {
        let Some(inner) = self.inner.get() else { return };
        // An instant has no time to fill, but a sequence gives this wrapper a sliver, which may span two updates.
        if !(inner.behavior().clock() == Clock::Instant && inner.done.get()) {
            inner.update(cx, time);
        }
    }

    fn stop(&self, cx: &mut Cx, _: &Action) {
        if let Some(inner) = self.inner.get() {
            inner.stop(cx);
        }
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        copy.forced_target.set(cx, self.forced_target.get().as_deref());
        rewrap(cx, &self.inner, &copy.inner, action, playback)
    }
}
