//! What an action does, and the three ways in which actions keep time.

use std::any::Any;

use super::{Action, Playback};
use crate::host::{Cx, Dialect, Slot, dialect};
use crate::node::Node;

/// One family of actions. Most need only `prepare`, `apply` and `fill`; those that run other actions replace the
/// functions that stand for the virtual ones.
pub trait Behavior: Any {
    fn clock(&self) -> Clock {
        Clock::Interval
    }

    /// Reads from the target whatever the action starts from.
    fn prepare(&self, _: &mut Cx, _target: &Node) {}

    /// Changes the target. `time` goes from 0 to 1, and past them under some eases.
    fn apply(&self, _: &mut Cx, _target: &Node, _time: f32) {}

    /// The actions that it runs.
    fn inner_actions(&self) -> [Option<&Slot<Action>>; 2] {
        [None, None]
    }

    /// Scales the waves of a grid effect.
    fn set_amplitude_rate(&self, _rate: f32) {}

    /// Gives `copy`, the behaviour of the new `action`, the settings that make it play as this one does, or in
    /// reverse. `None` means that there is no such action.
    fn fill(&self, cx: &mut Cx, copy: &Self, action: &Action, playback: Playback) -> Option<()>
    where
        Self: Sized;

    fn start(&self, cx: &mut Cx, action: &Action, target: Option<&Node>) {
        action.attach(target);
        if let Some(target) = target {
            self.prepare(cx, target);
        }
    }

    #[inline(always)]
    fn step(&self, cx: &mut Cx, action: &Action, dt: f32) {
        self.clock().step_by(
            action,
            dt,
            dialect(),
            #[inline(always)]
            |time| match action.overrides() {
                Some(class) => (class.update)(cx, action, time),
                None => self.update(cx, action, time),
            },
        );
    }

    #[inline]
    fn update(&self, cx: &mut Cx, action: &Action, time: f32) {
        if self.clock() == Clock::Instant {
            action.done.set(true);
        }
        if let Some(target) = action.target.get() {
            self.apply(cx, &target, time);
        }
    }

    fn stop(&self, _: &mut Cx, action: &Action) {
        action.detach();
    }

    #[inline]
    fn is_done(&self, _: &mut Cx, action: &Action) -> bool {
        self.clock().is_done(action, dialect())
    }

    fn step_and_check(&self, cx: &mut Cx, action: &Action, dt: f32) -> bool {
        self.step(cx, action, dt);
        self.is_done(cx, action)
    }

    fn update_unless_done(&self, cx: &mut Cx, action: &Action, time: f32) -> bool {
        (!self.is_done(cx, action)).then(|| self.update(cx, action, time)).is_some()
    }
}

/// How steps turn into updates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// They do not: the behaviour has a `step` of its own, if it needs one.
    Free,
    /// Each is an update at time 1.
    Instant,
    /// The first starts the clock, so that a long frame before the action is not counted.
    Interval,
}

/// 3.x's shortest duration, and the time at which its clocks start.
const V3_EPSILON: f32 = 0.000_001;

impl Clock {
    /// Time is divided by the duration, which therefore cannot be zero.
    pub(super) fn usable_duration(seconds: f32, dialect: Dialect) -> f32 {
        match dialect {
            Dialect::V2 if seconds == 0.0 => f32::EPSILON,
            Dialect::V3 if seconds.abs() <= V3_EPSILON => V3_EPSILON,
            _ => seconds,
        }
    }

    pub(super) fn step(self, cx: &mut Cx, action: &Action, dt: f32, dialect: Dialect) {
        self.step_by(action, dt, dialect, |time| action.update(cx, time));
    }

    #[inline(always)]
    fn step_by(self, action: &Action, dt: f32, dialect: Dialect, update: impl FnOnce(f32)) {
        match self {
            Self::Free => {}
            Self::Instant => update(1.0),
            Self::Interval => {
                let (origin, duration) = match dialect {
                    Dialect::V2 => (0.0, action.duration.get().max(f32::EPSILON)),
                    Dialect::V3 => (V3_EPSILON, action.duration.get()),
                };
                let elapsed = if action.first_tick.replace(false) { origin } else { action.elapsed.get() + dt };
                action.elapsed.set(elapsed);
                let time = elapsed / duration;
                // A time that is not a number ends the action.
                update(if time < 1.0 { time.max(0.0) } else { 1.0 });
                action.done.set(action.elapsed.get() >= action.duration.get());
            }
        }
    }

    /// In 3.x only its own step ends an interval, so one that another action updates is never done.
    #[inline]
    pub(super) fn is_done(self, action: &Action, dialect: Dialect) -> bool {
        match (self, dialect) {
            (Self::Free, _) | (Self::Instant, Dialect::V2) => true,
            (Self::Interval, Dialect::V2) => action.elapsed.get() >= action.duration.get(),
            (_, Dialect::V3) => action.done.get(),
        }
    }
}

macro_rules! base_behavior {
    ($(#[$doc:meta])* $name:ident, $clock:ident) => {
        $(#[$doc])*
        #[derive(Default)]
        pub struct $name;

        impl Behavior for $name {
            fn clock(&self) -> Clock {
                Clock::$clock
            }

            fn fill(&self, _: &mut Cx, _: &Self, _: &Action, _: Playback) -> Option<()> {
                Some(())
            }
        }
    };
}

base_behavior! {
    /// Does nothing, and is always done: the base class of all actions.
    Idle, Free
}
base_behavior! {
    /// Takes one step: the base class of instants.
    Moment, Instant
}
base_behavior! {
    /// Lets time pass: the base class of intervals.
    Delay, Interval
}
