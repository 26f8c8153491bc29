//! Moves, jumps and Bézier curves. They stack: whatever else moves the target moves the rest of the path with it.

use std::cell::Cell;

use super::curve::cubic_bezier;
use super::{Action, Behavior, Playback, is_v2};
use crate::geometry::{Vec2, Vec3};
use crate::host::Cx;
use crate::node::Node;

/// Whether a copy of a path heads for a goal. 2.x reverses one that does by retracing its last run.
fn copy_has_goal(has_goal: bool, playback: Playback) -> Option<bool> {
    playback.unless_goal(has_goal && !is_v2())?;
    Some(playback.pick(has_goal, false))
}

#[repr(C)]
#[derive(Default)]
pub struct MoveAction {
    pub delta: Cell<Vec3>,
    start: Cell<Vec3>,
    previous: Cell<Vec3>,
    pub goal: Cell<Vec3>,
    pub has_goal: Cell<bool>,
}

impl MoveAction {
    pub fn by(delta: Vec3) -> Self {
        Self { delta: delta.into(), ..Self::default() }
    }

    pub fn to(goal: Vec3) -> Self {
        Self { goal: goal.into(), has_goal: true.into(), ..Self::default() }
    }
}

/// A stored vector, ready for arithmetic.
#[inline]
pub(super) fn vector(stored: &Cell<Vec3>) -> glam::Vec3 {
    stored.get().into()
}

impl Behavior for MoveAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        self.start.set(target.dispatch().position_3d(cx));
        self.previous.set(self.start.get());
        if self.has_goal.get() {
            self.delta.set((vector(&self.goal) - vector(&self.start)).into());
        }
    }

    #[inline(always)]
    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        let now = glam::Vec3::from(target.dispatch().position_3d(cx));
        let start = vector(&self.start) + (now - vector(&self.previous));
        let position = (start + vector(&self.delta) * time).into();
        self.start.set(start.into());
        self.previous.set(position);
        target.dispatch().set_position_3d(cx, position);
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.has_goal.set(copy_has_goal(self.has_goal.get(), playback)?);
        copy.goal.set(self.goal.get());
        copy.delta.set((vector(&self.delta) * playback.pick(1.0, -1.0)).into());
        Some(())
    }
}

/// Where a path in the plane starts, and where it last put its target.
#[repr(C)]
#[derive(Default)]
pub struct PathOrigin {
    start: Cell<Vec2>,
    previous: Cell<Vec2>,
}

impl PathOrigin {
    fn reset(&self, cx: &mut Cx, target: &Node) -> Vec2 {
        let position = target.dispatch().position(cx);
        self.start.set(position);
        self.previous.set(position);
        position
    }

    fn place(&self, cx: &mut Cx, target: &Node, offset: Vec2) {
        let pushed = target.dispatch().position(cx) - self.previous.get();
        self.start.set(self.start.get() + pushed);
        self.previous.set(self.start.get() + offset);
        target.dispatch().set_position(cx, self.previous.get());
    }
}

#[repr(C)]
#[derive(Default)]
pub struct JumpAction {
    origin: PathOrigin,
    pub delta: Cell<Vec2>,
    pub goal: Cell<Vec2>,
    pub height: Cell<f32>,
    pub jumps: Cell<u32>,
    pub has_goal: Cell<bool>,
}

impl Behavior for JumpAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        let start = self.origin.reset(cx, target);
        if self.has_goal.get() {
            // 2.x keeps the goal in the delta, so a second run heads somewhere else.
            let goal = if is_v2() { &self.delta } else { &self.goal };
            self.delta.set(goal.get() - start);
        }
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        let phase = (time * self.jumps.get() as f32) % 1.0;
        let lift = self.height.get() * 4.0 * phase * (1.0 - phase);
        self.origin.place(cx, target, self.delta.get() * time + Vec2::new(0.0, lift));
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.has_goal.set(copy_has_goal(self.has_goal.get(), playback)?);
        copy.delta.set(self.delta.get() * playback.pick(1.0, -1.0));
        copy.goal.set(self.goal.get());
        copy.height.set(self.height.get());
        copy.jumps.set(self.jumps.get());
        Some(())
    }
}

/// A cubic Bézier curve, less its first point.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BezierPoints {
    pub end: Vec2,
    pub first_control: Vec2,
    pub second_control: Vec2,
}

impl BezierPoints {
    fn relative_to(self, origin: Vec2) -> Self {
        Self {
            end: self.end - origin,
            first_control: self.first_control - origin,
            second_control: self.second_control - origin,
        }
    }

    fn reversed(self) -> Self {
        Self { end: Vec2::default(), first_control: self.second_control, second_control: self.first_control }
            .relative_to(self.end)
    }

    fn at(self, time: f32) -> Vec2 {
        let Self { end, first_control: first, second_control: second } = self;
        Vec2::new(
            cubic_bezier([0.0, first.x, second.x, end.x], time),
            cubic_bezier([0.0, first.y, second.y, end.y], time),
        )
    }
}

#[repr(C)]
#[derive(Default)]
pub struct BezierAction {
    origin: PathOrigin,
    /// Relative to the start.
    pub points: Cell<BezierPoints>,
    pub goal: Cell<BezierPoints>,
    pub has_goal: Cell<bool>,
}

impl Behavior for BezierAction {
    fn prepare(&self, cx: &mut Cx, target: &Node) {
        let start = self.origin.reset(cx, target);
        if self.has_goal.get() {
            self.points.set(self.goal.get().relative_to(start));
        }
    }

    fn apply(&self, cx: &mut Cx, target: &Node, time: f32) {
        self.origin.place(cx, target, self.points.get().at(time));
    }

    fn fill(&self, _: &mut Cx, copy: &Self, _: &Action, playback: Playback) -> Option<()> {
        copy.has_goal.set(copy_has_goal(self.has_goal.get(), playback)?);
        copy.points.set(playback.pick(self.points.get(), self.points.get().reversed()));
        copy.goal.set(self.goal.get());
        Some(())
    }
}
