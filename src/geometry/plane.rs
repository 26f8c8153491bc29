//! Points, sizes and rectangles. The y axis points up.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::TOLERANCE;
use crate::host::Dialect;

/// A point or a direction.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// To the right.
    pub x: f32,
    /// Upwards.
    pub y: f32,
}

/// A width and a height.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    /// Along x.
    pub width: f32,
    /// Along y.
    pub height: f32,
}

/// An upright rectangle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The bottom left corner.
    pub origin: Vec2,
    /// How far it reaches from there.
    pub size: Size,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);
    /// As an anchor, the top right.
    pub const ONE: Self = Self::new(1.0, 1.0);
    /// As an anchor, the middle.
    pub const MIDDLE: Self = Self::new(0.5, 0.5);

    /// From its two coordinates.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The distance from the origin.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The point at this fraction of the way to the other.
    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }

    /// Positive if `other` lies anticlockwise of this.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The lower of each coordinate.
    pub fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    /// The higher of each coordinate.
    pub fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }

    /// A vector with no direction points along x in 2.x, and stays as it is in 3.x.
    pub(crate) fn normalized(self, dialect: Dialect) -> Self {
        match (self.length(), dialect) {
            (0.0, Dialect::V2) => Self::new(1.0, 0.0),
            (length, Dialect::V2) => self / length,
            (length, Dialect::V3) if length < TOLERANCE => self,
            (length, Dialect::V3) => self * length.recip(),
        }
    }

    /// The anticlockwise turn, in radians, that takes this direction to the other.
    pub(crate) fn turn_to(self, other: Self, dialect: Dialect) -> f32 {
        let (from, to) = (self.normalized(dialect), other.normalized(dialect));
        let turn = from.cross(to).atan2(from.dot(to));
        if turn.abs() < f32::EPSILON { 0.0 } else { turn }
    }
}

impl Size {
    /// No width and no height.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// From its two sides.
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    /// The point at these fractions of the width and the height.
    pub fn at(self, fraction: Vec2) -> Vec2 {
        Vec2::new(self.width * fraction.x, self.height * fraction.y)
    }
}

impl Rect {
    /// An empty one at the origin.
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0, 0.0);

    /// From its bottom left corner and its sides.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { origin: Vec2::new(x, y), size: Size::new(width, height) }
    }

    /// One whose corner is the origin.
    pub const fn of_size(size: Size) -> Self {
        Self { origin: Vec2::ZERO, size }
    }

    /// The corner opposite the origin.
    pub fn max(self) -> Vec2 {
        self.origin + self.size.at(Vec2::ONE)
    }

    /// Its middle.
    pub fn center(self) -> Vec2 {
        self.origin + self.size.at(Vec2::MIDDLE)
    }

    /// The edges count as inside.
    pub fn contains(self, point: Vec2) -> bool {
        (self.origin.x..=self.max().x).contains(&point.x) && (self.origin.y..=self.max().y).contains(&point.y)
    }

    /// Touching counts.
    pub fn intersects(self, other: Self) -> bool {
        let before = |a: Self, b: Self| a.max().x < b.origin.x || a.max().y < b.origin.y;
        !before(self, other) && !before(other, self)
    }

    /// The smallest rectangle around four points.
    pub(crate) fn around(points: [Vec2; 4]) -> Self {
        Self::between(points.into_iter().fold(points[0], Vec2::min), points.into_iter().fold(points[0], Vec2::max))
    }

    fn between(origin: Vec2, max: Vec2) -> Self {
        Self::new(origin.x, origin.y, max.x - origin.x, max.y - origin.y)
    }

    /// The smallest rectangle around both, even if a width or a height is negative.
    pub fn union(self, other: Self) -> Self {
        Self::around([self.origin, self.max(), other.origin, other.max()])
    }

    /// Like [`union`](Self::union), but it takes each origin to be the lowest corner.
    pub(crate) fn merged(self, other: Self) -> Self {
        Self::between(self.origin.min(other.origin), self.max().max(other.max()))
    }

    /// Touching counts.
    pub fn intersects_circle(self, center: Vec2, radius: f32) -> bool {
        let offset = center - self.center();
        let beyond_edges = Vec2::new(offset.x.abs(), offset.y.abs()) - self.size.at(Vec2::MIDDLE);
        let gap = beyond_edges.max(Vec2::ZERO);
        beyond_edges.x <= radius && beyond_edges.y <= radius && gap.dot(gap) <= radius * radius
    }

    pub(crate) fn corners(self) -> [Vec2; 4] {
        let (min, max) = (self.origin, self.max());
        [min, Vec2::new(max.x, min.y), Vec2::new(min.x, max.y), max]
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

macro_rules! scale_by_number {
    ($type:ty: $($field:ident),+) => {
        impl Mul<f32> for $type {
            type Output = Self;
            fn mul(self, factor: f32) -> Self {
                Self { $($field: self.$field * factor),+ }
            }
        }

        impl Div<f32> for $type {
            type Output = Self;
            fn div(self, divisor: f32) -> Self {
                Self { $($field: self.$field / divisor),+ }
            }
        }
    };
}
scale_by_number!(Vec2: x, y);
scale_by_number!(Size: width, height);
scale_by_number!(Rect: origin, size);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dialects_differ_on_a_vector_with_no_direction() {
        assert_eq!(Vec2::ZERO.normalized(Dialect::V2), Vec2::new(1.0, 0.0));
        assert_eq!(Vec2::ZERO.normalized(Dialect::V3), Vec2::ZERO);
        assert_eq!(Vec2::ZERO.turn_to(Vec2::new(0.0, -3.0), Dialect::V2), -std::f32::consts::FRAC_PI_2);
        assert_eq!(Vec2::ZERO.turn_to(Vec2::new(0.0, 3.0), Dialect::V3), 0.0);
    }

    #[test]
    fn only_union_covers_a_rectangle_of_negative_size() {
        let (unit, backwards) = (Rect::new(0.0, 0.0, 1.0, 1.0), Rect::new(5.0, 5.0, -2.0, -7.0));
        assert_eq!(unit.union(backwards), Rect::new(0.0, -2.0, 5.0, 7.0));
        assert_eq!(unit.merged(backwards), Rect::new(0.0, 0.0, 3.0, 1.0));
    }

    #[test]
    fn a_circle_must_reach_the_corner_itself() {
        let rect = Rect::new(0.0, 0.0, 10.0, 10.0);
        assert!(rect.intersects_circle(Vec2::new(13.0, 14.0), 5.0));
        assert!(!rect.intersects_circle(Vec2::new(14.0, 14.0), 5.0));
        assert!(rect.intersects_circle(Vec2::new(5.0, -5.0), 5.0));
        assert!(rect.intersects_circle(Vec2::new(5.0, 5.0), 0.0));
    }
}
