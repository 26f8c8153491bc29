//! Where a bone is, and what it shows, at one moment.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use crate::action::Curve;
use crate::geometry::Affine;
use crate::gl::BlendFunc;
use crate::host::Dialect;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BonePose {
    pub x: f32,
    pub y: f32,
    pub z: i32,
    /// Radians. The y axis turns clockwise by `skew_x`, and the x axis anticlockwise by `skew_y`.
    pub skew_x: f32,
    pub skew_y: f32,
    pub scale_x: f32,
    pub scale_y: f32,
    /// Whole turns to make on the way to this pose.
    pub turns: f32,
    pub tinted: bool,
    /// Red, green, blue and opacity.
    pub tint: [i32; 4],
}

impl Default for BonePose {
    fn default() -> Self {
        let (tinted, tint) = (false, [255; 4]);
        Self { x: 0.0, y: 0.0, z: 0, skew_x: 0.0, skew_y: 0.0, scale_x: 1.0, scale_y: 1.0, turns: 0.0, tinted, tint }
    }
}

impl BonePose {
    pub fn transform(&self) -> Affine {
        let (sin_x, cos_x) = self.skew_x.sin_cos();
        let (sin_y, cos_y) = if self.skew_x == -self.skew_y { (-sin_x, cos_x) } else { self.skew_y.sin_cos() };
        let Self { scale_x, scale_y, x: tx, y: ty, .. } = *self;
        Affine { a: scale_x * cos_y, b: scale_x * sin_y, c: scale_y * sin_x, d: scale_y * cos_x, tx, ty }
    }

    /// With the place, scales and skews that give this transform.
    pub fn with_transform(self, Affine { a, b, c, d, tx: x, ty: y }: Affine) -> Self {
        let (skew_x, skew_y) = (FRAC_PI_2 - d.atan2(c), b.atan2(a));
        Self { x, y, skew_x, skew_y, scale_x: a.hypot(b), scale_y: c.hypot(d), ..self }
    }

    /// Adds a multiple of the other's place, scales and skews.
    fn plus(self, times: f32, other: &Self) -> Self {
        Self {
            x: self.x + times * other.x,
            y: self.y + times * other.y,
            skew_x: self.skew_x + times * other.skew_x,
            skew_y: self.skew_y + times * other.skew_y,
            scale_x: self.scale_x + times * other.scale_x,
            scale_y: self.scale_y + times * other.scale_y,
            ..self
        }
    }

    /// Keys are measured from a bone's rest pose, by sums even for scales. A `sign` of -1 takes the rest away.
    pub(super) fn with_rest(self, sign: f32, rest: &Self) -> Self {
        let sum = self.plus(sign, rest);
        Self { scale_x: sum.scale_x - sign, scale_y: sum.scale_y - sign, ..sum }
    }

    /// Scales and skews are handed down as numbers, so a stretched parent never shears a turned child.
    pub(super) fn inside(self, parent: &Self, axes: Affine) -> Self {
        Self {
            x: self.x * axes.a + self.y * axes.c + parent.x,
            y: self.x * axes.b + self.y * axes.d + parent.y,
            skew_x: self.skew_x + parent.skew_x,
            skew_y: self.skew_y + parent.skew_y,
            scale_x: self.scale_x * parent.scale_x,
            scale_y: self.scale_y * parent.scale_y,
            ..self
        }
    }

    /// What must be added to this pose to reach the goal.
    pub(super) fn change_to(&self, goal: &Self, shortest_turn: bool) -> Self {
        let mut change = goal.plus(-1.0, self);
        change.tint = std::array::from_fn(|channel| goal.tint[channel].saturating_sub(self.tint[channel]));
        change.tinted |= self.tinted;
        if shortest_turn {
            change.skew_x -= excess_turn(change.skew_x);
            change.skew_y -= excess_turn(change.skew_y);
        }
        if goal.turns != 0.0 {
            change.skew_x += goal.turns * TAU;
            change.skew_y -= goal.turns * TAU;
        }
        change
    }

    /// Becomes a share of the way along a change from `start`. The tint stays unless the change has one.
    pub(super) fn follow(&mut self, start: &Self, change: &Self, share: f32) {
        let channel = |index: usize| (start.tint[index] as f32 + share * change.tint[index] as f32) as i32;
        let tint = if change.tinted { std::array::from_fn(channel) } else { self.tint };
        *self = Self { z: self.z, turns: self.turns, tinted: self.tinted, tint, ..start.plus(share, change) };
    }
}

/// The whole turn by which an angle overshoots a half turn, in either direction.
pub(super) fn excess_turn(radians: f32) -> f32 {
    if radians.abs() > PI { TAU.copysign(radians) } else { 0.0 }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoneFrame {
    pub pose: BonePose,
    /// The number of its frame within the movement.
    pub at: i32,
    pub duration: i32,
    /// A `TweenType`, for the way to the next key.
    pub easing: i32,
    pub easing_parameter_count: i32,
    pub easing_parameters: [f32; 8],
    /// If not, the pose holds until the next key.
    pub tweens: bool,
    /// Nothing is shown if it is negative.
    pub display: i32,
    pub blend: BlendFunc,
}

impl Default for BoneFrame {
    fn default() -> Self {
        Self {
            pose: BonePose::default(),
            at: 0,
            duration: 1,
            easing: Self::LINEAR,
            easing_parameter_count: 0,
            easing_parameters: [0.0; 8],
            tweens: true,
            display: 0,
            blend: BlendFunc::PREMULTIPLIED,
        }
    }
}

impl BoneFrame {
    pub const LINEAR: i32 = 0;
    /// As a key's easing it freezes the bone. In a request it asks for the movement's own.
    pub const NO_EASING: i32 = 10000;

    pub(super) fn ease(&self, easing: i32, share: f32, dialect: Dialect) -> f32 {
        if matches!(easing, Self::LINEAR | Self::NO_EASING) {
            return share;
        }
        let parameters = self.easing_parameters.get(..self.easing_parameter_count as usize).unwrap_or_default();
        Curve::of_tween_type(easing, parameters).at(share, dialect)
    }
}
