//! The actions that move, turn, scale and skew. Those that move add up when they run together.

use super::{Action, Size, Vec2};
use crate::action::{
    BezierAction, BezierPoints, JumpAction, MoveAction, PlaceAction, ResizeAction, RotateAction, ScaleAction,
    SkewAction, Spline,
};
use crate::geometry::Vec3;

/// The tension that gives a Catmull-Rom curve.
const SMOOTH: f32 = 0.5;

fn flat(Vec2 { x, y }: Vec2) -> Vec3 {
    Vec3 { x, y, z: 0.0 }
}

impl Action {
    /// Sets the position at once.
    pub fn place(position: impl Into<Vec2>) -> Self {
        let position = position.into();
        Self::build(|_, place: &PlaceAction, _| place.position.set(position))
    }

    /// Moves by an offset.
    pub fn move_by(seconds: f32, offset: impl Into<Vec2>) -> Self {
        Self::lasting(seconds, MoveAction::by(flat(offset.into())))
    }

    /// Moves to a position.
    pub fn move_to(seconds: f32, position: impl Into<Vec2>) -> Self {
        Self::lasting(seconds, MoveAction::to(flat(position.into())))
    }

    /// Hops by an offset.
    pub fn jump_by(seconds: f32, offset: impl Into<Vec2>, height: f32, jumps: u32) -> Self {
        Self::jump(seconds, offset.into(), height, jumps, false)
    }

    /// Hops to a position.
    pub fn jump_to(seconds: f32, position: impl Into<Vec2>, height: f32, jumps: u32) -> Self {
        Self::jump(seconds, position.into(), height, jumps, true)
    }

    fn jump(seconds: f32, end: Vec2, height: f32, jumps: u32, has_goal: bool) -> Self {
        Self::set_up(seconds, |jump: &JumpAction| {
            jump.delta.set(end);
            jump.goal.set(end);
            jump.height.set(height);
            jump.jumps.set(jumps);
            jump.has_goal.set(has_goal);
        })
    }

    /// Follows a cubic Bézier curve, given by two control points and an end that are measured from the start.
    pub fn bezier_by(seconds: f32, [first_control, second_control, end]: [Vec2; 3]) -> Self {
        Self::set_up(seconds, |curve: &BezierAction| {
            curve.points.set(BezierPoints { end, first_control, second_control })
        })
    }

    /// Follows a cubic Bézier curve, given by two control points and an end in the parent's space.
    pub fn bezier_to(seconds: f32, [first_control, second_control, end]: [Vec2; 3]) -> Self {
        Self::set_up(seconds, |curve: &BezierAction| {
            curve.goal.set(BezierPoints { end, first_control, second_control });
            curve.has_goal.set(true);
        })
    }

    /// Passes through points that are measured from the start. A tension of 1 goes straight, and `None` is smooth.
    pub fn spline_by(seconds: f32, points: &[Vec2], tension: Option<f32>) -> Self {
        Self::lasting(seconds, Spline::new(points.to_vec(), tension.unwrap_or(SMOOTH), false))
    }

    /// Passes through points in the parent's space, starting at the first. The tension is as in [`Self::spline_by`].
    pub fn spline_to(seconds: f32, points: &[Vec2], tension: Option<f32>) -> Self {
        Self::lasting(seconds, Spline::new(points.to_vec(), tension.unwrap_or(SMOOTH), true))
    }

    /// Turns clockwise by an angle.
    pub fn rotate_by(seconds: f32, degrees: f32) -> Self {
        Self::set_up(seconds, |turn: &RotateAction| turn.delta.set(flat(Vec2::ONE * degrees)))
    }

    /// Turns the short way to an angle.
    pub fn rotate_to(seconds: f32, degrees: f32) -> Self {
        Self::set_up(seconds, |turn: &RotateAction| {
            turn.goal.set(flat(Vec2::ONE * degrees));
            turn.has_goal.set(true);
        })
    }

    /// Multiplies the scale.
    pub fn scale_by(seconds: f32, factor: f32) -> Self {
        Self::scale(seconds, Vec3 { x: factor, y: factor, z: factor }, false)
    }

    /// Goes to a scale.
    pub fn scale_to(seconds: f32, scale: f32) -> Self {
        Self::scale(seconds, Vec3 { x: scale, y: scale, z: scale }, true)
    }

    /// Multiplies the scale of each axis.
    pub fn scale_xy_by(seconds: f32, x: f32, y: f32) -> Self {
        Self::scale(seconds, Vec3 { x, y, z: 1.0 }, false)
    }

    /// Goes to a scale for each axis.
    pub fn scale_xy_to(seconds: f32, x: f32, y: f32) -> Self {
        Self::scale(seconds, Vec3 { x, y, z: 1.0 }, true)
    }

    fn scale(seconds: f32, end: Vec3, has_goal: bool) -> Self {
        Self::set_up(seconds, |scale: &ScaleAction| {
            scale.end.set(end);
            scale.has_goal.set(has_goal);
        })
    }

    /// Adds to the skew.
    pub fn skew_by(seconds: f32, degrees: impl Into<Vec2>) -> Self {
        let degrees = degrees.into();
        Self::set_up(seconds, |skew: &SkewAction| skew.amount.set(degrees))
    }

    /// Goes to a skew.
    pub fn skew_to(seconds: f32, degrees: impl Into<Vec2>) -> Self {
        let degrees = degrees.into();
        Self::set_up(seconds, |skew: &SkewAction| {
            skew.goal.set(degrees);
            skew.has_goal.set(true);
        })
    }

    /// Adds to the size.
    pub fn resize_by(seconds: f32, growth: impl Into<Size>) -> Self {
        let growth = growth.into();
        Self::set_up(seconds, |resize: &ResizeAction| resize.delta.set(growth))
    }

    /// Goes to a size.
    pub fn resize_to(seconds: f32, size: impl Into<Size>) -> Self {
        let size = size.into();
        Self::set_up(seconds, |resize: &ResizeAction| {
            resize.goal.set(size);
            resize.has_goal.set(true);
        })
    }
}
