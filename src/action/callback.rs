//! Actions that call the game: once, or with a changing number. A host's callback stays in its own object.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use super::{Action, Behavior, Clock, Playback};
use crate::host::Cx;
use crate::node::Node;

type Callback = dyn Fn(&mut Cx, &Node, f32);

/// Calls a closure with the target.
#[derive(Default)]
pub struct Call(OnceCell<Rc<Callback>>);

impl Call {
    pub fn new(callback: impl Fn(&mut Cx, &Node) + 'static) -> Self {
        let callback: Rc<Callback> = Rc::new(move |cx, target, _| callback(cx, target));
        Self(callback.into())
    }
}

impl Behavior for Call {
    fn clock(&self) -> Clock {
        Clock::Instant
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        if let Some(callback) = self.0.get() {
            callback(cx, target, time);
        }
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, _: Playback) -> Option<()> {
        copy.0.set(self.0.get()?.clone()).ok()
    }
}

#[repr(C)]
#[derive(Default)]
pub struct HostCall {
    execute: Option<extern "C-unwind" fn(&mut Cx, &Action)>,
}

impl Behavior for HostCall {
    fn clock(&self) -> Clock {
        Clock::Instant
    }

    fn update(&self, cx: &mut Cx, action: &Action, _: f32) {
        action.done.set(true);
        if let Some(execute) = self.execute {
            execute(cx, action);
        }
    }

    fn fill(&self, _: &mut Cx, _: &Self, _: &Action, _: Playback) -> Option<()> {
        Some(())
    }
}

#[repr(C)]
#[derive(Default)]
pub struct TweenRange {
    from: Cell<f32>,
    to: Cell<f32>,
    delta: Cell<f32>,
}

impl TweenRange {
    fn start(&self, action: &Action, target: Option<&Node>) {
        action.attach(target);
        self.delta.set(self.to.get() - self.from.get());
    }

    /// It is measured from the end, so that the last value is exact.
    fn at(&self, time: f32) -> f32 {
        self.to.get() - self.delta.get() * (1.0 - time)
    }

    fn fill(&self, copy: &Self, playback: Playback) {
        copy.from.set(playback.pick(&self.from, &self.to).get());
        copy.to.set(playback.pick(&self.to, &self.from).get());
    }
}

/// Calls a closure with the target and each value on the way from one number to another.
#[derive(Default)]
pub struct Tween {
    range: TweenRange,
    callback: Call,
}

impl Tween {
    pub fn new(from: f32, to: f32, callback: impl Fn(&mut Cx, &Node, f32) + 'static) -> Self {
        let callback: Rc<Callback> = Rc::new(callback);
        let range = TweenRange { from: from.into(), to: to.into(), delta: Cell::default() };
        Self { range, callback: Call(callback.into()) }
    }
}

impl Behavior for Tween {
    fn start(&self, _: &mut Cx, action: &Action, target: Option<&Node>) {
        self.range.start(action, target);
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        self.callback.apply(cx, target, self.range.at(time));
    }

    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()> {
        self.range.fill(&copy.range, playback);
        self.callback.fill(cx, &copy.callback, action, playback)
    }
}

#[repr(C)]
#[derive(Default)]
pub struct HostTween {
    /// Says whether there was anyone to tell.
    report: Option<extern "C-unwind" fn(&mut Cx, &Action, value: f32) -> bool>,
    range: TweenRange,
}

impl Behavior for HostTween {
    fn start(&self, _: &mut Cx, action: &Action, target: Option<&Node>) {
        self.range.start(action, target);
    }

    fn update(&self, cx: &mut Cx, action: &Action, time: f32) {
        let heard = self.report.is_some_and(|report| report(cx, action, self.range.at(time)));
        if !heard && time == 1.0 {
            log::error!("ActionTween: its target is not an ActionTweenDelegate");
        }
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        self.range.fill(&copy.range, playback);
        Some(())
    }
}
