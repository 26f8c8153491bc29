//! Clones and reverses.

use super::{Action, Behavior, Clock, EaseAction, ReverseTimeAction, is_v2};
use crate::host::{Counted, Cx, Retained, Slot};

/// Which way a copy of an action plays.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    Forward,
    Reverse,
}

impl Playback {
    pub fn pick<T>(self, forward: T, reverse: T) -> T {
        match self {
            Self::Forward => forward,
            Self::Reverse => reverse,
        }
    }

    /// An action that goes to a goal cannot be reversed, since nothing says where it came from.
    pub fn unless_goal(self, has_goal: bool) -> Option<()> {
        (self == Self::Forward || !has_goal).then_some(())
    }
}

/// A [`Behavior`] that can be copied without knowing its type.
pub trait AnyBehavior: Behavior {
    fn blank(&self) -> Box<dyn AnyBehavior>;

    /// Sets up `copy`, a new action of the same family or of a class derived from it, to play as `source` does.
    fn replicate(&self, cx: &mut Cx, source: &Action, copy: &Action, playback: Playback) -> bool;
}

impl<B: Behavior + Default> AnyBehavior for B {
    fn blank(&self) -> Box<dyn AnyBehavior> {
        Box::new(B::default())
    }

    fn replicate(&self, cx: &mut Cx, source: &Action, copy: &Action, playback: Playback) -> bool {
        // Only 2.x copies tags, and not those of eases.
        if is_v2() && playback == Playback::Forward && source.part::<EaseAction>().is_none() {
            copy.tag.set(source.tag.get());
        }
        if self.clock() == Clock::Interval {
            copy.init_duration(source.duration.get());
        }
        let filled = copy.part().is_none_or(|behavior| self.fill(cx, behavior, copy, playback).is_some());
        if !filled {
            Action::log_no_replica(playback);
        }
        filled
    }
}

impl Action {
    /// A new action that plays as this one does, or in reverse: the virtual `clone` and `reverse`.
    pub fn replica(&self, cx: &mut Cx, playback: Playback) -> Option<Retained<Self>> {
        if let Some(class) = self.class() {
            return (class.replica)(cx, self, playback).get().map(|copy| copy.retain());
        }
        if let (Some(backwards), Playback::Reverse) = (self.part::<ReverseTimeAction>(), playback) {
            return Playback::Forward.replicate(cx, &backwards.inner);
        }
        let copy = Self::boxed(self.behavior().blank());
        self.behavior().replicate(cx, self, &copy, playback).then_some(copy)
    }

    pub fn log_no_replica(playback: Playback) {
        match playback {
            Playback::Forward => log::error!("Action::clone: this action, or one inside it, cannot be cloned"),
            Playback::Reverse => log::error!("Action::reverse: this action, or one inside it, has no reverse"),
        }
    }
}

impl Playback {
    /// A copy of one of an action's parts.
    pub(super) fn replicate(self, cx: &mut Cx, part: &Slot<Action>) -> Option<Retained<Action>> {
        part.get()?.replica(cx, self)
    }
}
