//! Rotation, scale, skew and size. Each goes from what it finds at its start, to a goal or by an amount.

use std::cell::Cell;

use super::motion::vector;
use super::{Action, Behavior, Playback, is_v2};
use crate::geometry::{Size, Vec2, Vec3};
use crate::host::Cx;
use crate::node::Node;

/// Takes whole `period`s off an angle, and gives what is left with the short way round from there to the goal.
fn short_turn(angle: f32, period: f32, goal: f32) -> (f32, f32) {
    let start = angle % period;
    match goal - start {
        turn if turn > 180.0 => (start, turn - 360.0),
        turn if turn < -180.0 => (start, turn + 360.0),
        turn => (start, turn),
    }
}

/// In the plane, x and y are the two angles of a rotational skew.
#[repr(C)]
#[derive(Default)]
pub struct RotateAction {
    start: Cell<Vec3>,
    pub delta: Cell<Vec3>,
    pub goal: Cell<Vec3>,
    pub has_goal: Cell<bool>,
    pub three_dimensional: Cell<bool>,
}

impl Behavior for RotateAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        self.start.set(if self.three_dimensional.get() {
            target.dispatch().rotation_3d(cx)
        } else {
            let Vec2 { x, y } = target.dispatch().rotation_skew(cx);
            Vec3 { x, y, z: 0.0 }
        });
        if self.has_goal.get() {
            let (mut start, mut delta, goal) = (vector(&self.start), glam::Vec3::ZERO, vector(&self.goal));
            for axis in 0..3 {
                (start[axis], delta[axis]) = short_turn(start[axis], 360.0, goal[axis]);
            }
            self.start.set(start.into());
            self.delta.set(delta.into());
        }
    }

    #[inline(always)]
    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        let (start, delta) = (vector(&self.start), vector(&self.delta));
        let angles = start + delta * time;
        if self.three_dimensional.get() {
            target.dispatch().set_rotation_3d(cx, angles.into());
        } else if !is_v2() && start.x == start.y && delta.x == delta.y {
            target.dispatch().set_rotation(cx, angles.x);
        } else {
            target.dispatch().set_rotation_skew(cx, Vec2::new(angles.x, angles.y));
        }
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.delta.set((vector(&self.delta) * playback.pick(1.0, -1.0)).into());
        copy.goal.set(self.goal.get());
        copy.has_goal.set(self.has_goal.get());
        copy.three_dimensional.set(self.three_dimensional.get());
        playback.unless_goal(self.has_goal.get())
    }
}

#[repr(C)]
#[derive(Default)]
pub struct ScaleAction {
    start: Cell<Vec3>,
    delta: Cell<Vec3>,
    /// The goal, or else the factor.
    pub end: Cell<Vec3>,
    pub has_goal: Cell<bool>,
}

impl Behavior for ScaleAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        self.start.set(target.dispatch().scale(cx));
        let (start, end) = (vector(&self.start), vector(&self.end));
        let goal = if self.has_goal.get() { end } else { start * end };
        self.delta.set((goal - start).into());
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        target.dispatch().set_scale(cx, (vector(&self.start) + vector(&self.delta) * time).into());
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.end.set(playback.pick(self.end.get(), vector(&self.end).recip().into()));
        copy.has_goal.set(self.has_goal.get());
        playback.unless_goal(self.has_goal.get())
    }
}

#[repr(C)]
#[derive(Default)]
pub struct SkewAction {
    start: Cell<Vec2>,
    delta: Cell<Vec2>,
    /// For an action without a goal.
    pub amount: Cell<Vec2>,
    pub goal: Cell<Vec2>,
    pub has_goal: Cell<bool>,
}

impl Behavior for SkewAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        let (skew, goal) = (target.dispatch().skew(cx), self.goal.get());
        let ((x, turn_x), (y, turn_y)) = (short_turn(skew.x, 180.0, goal.x), short_turn(skew.y, 360.0, goal.y));
        self.start.set(Vec2::new(x, y));
        self.delta.set(if self.has_goal.get() { Vec2::new(turn_x, turn_y) } else { self.amount.get() });
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        target.dispatch().set_skew(cx, self.start.get() + self.delta.get() * time);
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.amount.set(self.amount.get() * playback.pick(1.0, -1.0));
        copy.goal.set(self.goal.get());
        copy.has_goal.set(self.has_goal.get());
        playback.unless_goal(self.has_goal.get())
    }
}

#[repr(C)]
#[derive(Default)]
pub struct ResizeAction {
    start: Cell<Size>,
    pub delta: Cell<Size>,
    pub goal: Cell<Size>,
    pub has_goal: Cell<bool>,
}

impl Behavior for ResizeAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        let (start, goal) = (target.dispatch().content_size(cx), self.goal.get());
        self.start.set(start);
        if self.has_goal.get() {
            self.delta.set(Size::new(goal.width - start.width, goal.height - start.height));
        }
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        let (start, growth) = (self.start.get(), self.delta.get() * time);
        target.dispatch().set_content_size(cx, Size::new(start.width + growth.width, start.height + growth.height));
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.delta.set(self.delta.get() * playback.pick(1.0, -1.0));
        copy.goal.set(self.goal.get());
        copy.has_goal.set(self.has_goal.get());
        playback.unless_goal(self.has_goal.get())
    }
}

#[cfg(test)]
mod tests {
    use super::short_turn;

    #[test]
    fn a_turn_goes_the_short_way_round() {
        assert_eq!(short_turn(10.0, 360.0, 350.0), (10.0, -20.0));
        assert_eq!(short_turn(710.0, 360.0, 10.0), (350.0, 20.0));
        assert_eq!(short_turn(-400.0, 360.0, 0.0), (-40.0, 40.0));
    }

    #[test]
    fn only_one_whole_turn_is_taken_off_the_goal() {
        assert_eq!(short_turn(0.0, 360.0, 720.0), (0.0, 360.0));
    }
}
