//! What one widget does in one of Studio 1's UI animations.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use crate::action::{Action, Behavior, Curve, Playback};
use crate::host::{Cx, Retained, dialect};
use crate::node::Node;
use crate::timeline::TimelineValue;

#[derive(Clone, Copy, Debug)]
pub struct MotionKey {
    pub frame: f32,
    pub value: TimelineValue,
    /// Of the way that leads to this key.
    pub curve: Curve,
}

/// The keys of each property that has any.
#[derive(Debug)]
pub struct WidgetMotion(Vec<Vec<MotionKey>>);

impl WidgetMotion {
    pub fn new(properties: impl IntoIterator<Item = Vec<MotionKey>>) -> Self {
        Self(properties.into_iter().filter(|keys| !keys.is_empty()).collect())
    }

    /// From its first key to its last.
    pub fn frames(&self) -> f32 {
        let first = self.0.iter().map(|keys| keys[0].frame).reduce(f32::min);
        let last = self.0.iter().map(|keys| keys[keys.len() - 1].frame).reduce(f32::max);
        first.zip(last).map_or(0.0, |(first, last)| last - first)
    }

    /// A property whose keys are all past stays as it is.
    pub fn pose(&self, cx: &mut Cx, node: &Node, frame: f32) {
        for keys in self.0.iter().filter(|keys| frame <= keys[keys.len() - 1].frame) {
            value_at(keys, frame).write(cx, node);
        }
    }

    pub fn action(self: &Rc<Self>, frame_seconds: f32) -> Retained<Action> {
        let playback = MotionAction { motion: self.clone().into(), shown: Cell::new(f32::NEG_INFINITY) };
        Action::lasting(self.longest_property() * frame_seconds, playback)
    }

    fn longest_property(&self) -> f32 {
        self.0.iter().map(|keys| length(keys)).fold(0.0, f32::max)
    }
}

fn length(keys: &[MotionKey]) -> f32 {
    keys[keys.len() - 1].frame - keys[0].frame
}

fn value_at(keys: &[MotionKey], frame: f32) -> TimelineValue {
    let Some([from, to]) = keys.windows(2).find(|pair| frame < pair[1].frame).or(keys.windows(2).last()) else {
        return keys[0].value;
    };
    let fraction = if frame < to.frame { ((frame - from.frame) / (to.frame - from.frame)).max(0.0) } else { 1.0 };
    let (start, goal) = match (from.value, to.value) {
        (TimelineValue::Rotation(start), TimelineValue::Rotation(goal)) => shorter_turn(start, goal),
        others => others,
    };
    start.towards(goal, to.curve.at(fraction, dialect())).unwrap_or(start)
}

/// As `RotateTo` turns.
fn shorter_turn(start: f32, goal: f32) -> (TimelineValue, TimelineValue) {
    let start = start % 360.0;
    let goal = if (goal - start).abs() > 180.0 { goal - 360_f32.copysign(goal - start) } else { goal };
    (TimelineValue::Rotation(start), TimelineValue::Rotation(goal))
}

/// Every property starts at once, from its own first key.
#[derive(Default)]
struct MotionAction {
    motion: OnceCell<Rc<WidgetMotion>>,
    /// How many frames had passed at the last update.
    shown: Cell<f32>,
}

impl Behavior for MotionAction {
    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        let Some(motion) = self.motion.get() else { return };
        let passed = time * motion.longest_property();
        let before = self.shown.replace(passed);
        for keys in motion.0.iter().filter(|keys| before < length(keys)) {
            value_at(keys, keys[0].frame + passed).write(cx, target);
        }
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        playback.unless_goal(true)?;
        copy.shown.set(f32::NEG_INFINITY);
        copy.motion.set(self.motion.get()?.clone()).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(keys: &[(f32, f32)]) -> Vec<MotionKey> {
        let key = |&(frame, angle)| MotionKey { frame, value: TimelineValue::Rotation(angle), curve: Curve::default() };
        keys.iter().map(key).collect()
    }

    #[test]
    fn a_value_holds_before_the_first_key_and_after_the_last() {
        let keys = keys(&[(2.0, 10.0), (4.0, 30.0), (8.0, 70.0)]);
        let angles = [0.0, 3.0, 4.0, 7.0, 9.0].map(|frame| value_at(&keys, frame));
        assert_eq!(angles, [10.0, 20.0, 30.0, 60.0, 70.0].map(TimelineValue::Rotation));
    }

    #[test]
    fn a_turn_takes_the_shorter_way() {
        assert_eq!(value_at(&keys(&[(0.0, 0.0), (2.0, 270.0)]), 1.0), TimelineValue::Rotation(-45.0));
    }
}
