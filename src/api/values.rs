//! Points, sizes, rectangles and colours, with what games need beyond what the engine does.

use std::ops::{Mul, MulAssign};

pub use crate::color::{Rgb, Rgba, RgbaFloat};
pub use crate::geometry::{Rect, Size, Vec2};
use crate::host::Dialect;

impl Vec2 {
    /// How far away the other point is.
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The same direction with a length of one. Zero stays zero.
    pub fn normalize(self) -> Self {
        self.normalized(Dialect::V3)
    }

    /// The unit vector that a node of this rotation has as its x axis.
    pub fn from_rotation(degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self::new(cos, -sin)
    }

    /// The rotation that turns a node's x axis this way.
    ///
    /// ```
    /// # use cocos_rs::Vec2;
    /// assert_eq!(Vec2::new(0.0, -3.0).rotation(), 90.0);
    /// ```
    pub fn rotation(self) -> f32 {
        -self.y.atan2(self.x).to_degrees()
    }
}

impl Mul<Vec2> for f32 {
    type Output = Vec2;

    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
    }
}

impl MulAssign<f32> for Vec2 {
    fn mul_assign(&mut self, factor: f32) {
        *self = *self * factor;
    }
}

impl From<(f32, f32)> for Vec2 {
    fn from((x, y): (f32, f32)) -> Self {
        Self::new(x, y)
    }
}

impl From<(f32, f32)> for Size {
    fn from((width, height): (f32, f32)) -> Self {
        Self::new(width, height)
    }
}

impl From<Rgb> for Rgba {
    fn from(color: Rgb) -> Self {
        color.with_alpha(u8::MAX)
    }
}
