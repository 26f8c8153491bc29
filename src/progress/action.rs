//! The action that fills or drains a timer.

use std::cell::Cell;

use super::ProgressTimer;
use crate::action::{Action, Behavior, Playback};
use crate::host::{Cx, Dialect, dialect};
use crate::node::Node;

/// A `ProgressTo` or a `ProgressFromTo`.
#[repr(C)]
#[derive(Default)]
pub struct ProgressAction {
    pub to: Cell<f32>,
    pub from: Cell<f32>,
    /// It starts from wherever the timer is.
    pub has_goal: Cell<bool>,
}

impl Behavior for ProgressAction {
    fn prepare(&self, _: &mut Cx, target: &Node) {
        match target.part::<ProgressTimer>().map(|timer| timer.percentage.get()) {
            None => log::error!("ProgressTo: its target is not a ProgressTimer"),
            // 2.x starts a full timer again, so that the action can be repeated.
            Some(100.0) if self.has_goal.get() && dialect() == Dialect::V2 => self.from.set(0.0),
            Some(present) if self.has_goal.get() => self.from.set(present),
            Some(_) => {}
        }
    }

    fn apply(&self, _: &mut Cx, target: &Node, time: f32) {
        let (from, to) = (self.from.get(), self.to.get());
        target.part::<ProgressTimer>().inspect(|timer| timer.set_percentage(from + (to - from) * time));
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.from.set(playback.pick(&self.from, &self.to).get());
        copy.to.set(playback.pick(&self.to, &self.from).get());
        copy.has_goal.set(self.has_goal.get());
        playback.unless_goal(self.has_goal.get())
    }
}
