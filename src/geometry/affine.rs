//! Transforms of the plane.

use glam::{Vec4, Vec4Swizzles};

use super::{Mat4, Rect, Vec2};

/// Maps `(x, y)` to `(a x + c y + tx, b x + d y + ty)`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Affine {
    pub a: f32,
    pub b: f32,
    pub c: f32,
    pub d: f32,
    pub tx: f32,
    pub ty: f32,
}

impl Affine {
    pub const IDENTITY: Self = Self { a: 1.0, b: 0.0, c: 0.0, d: 1.0, tx: 0.0, ty: 0.0 };

    #[inline]
    pub fn apply(self, Vec2 { x, y }: Vec2) -> Vec2 {
        Vec2::new(self.a * x + self.c * y + self.tx, self.b * x + self.d * y + self.ty)
    }

    /// Like [`apply`](Self::apply), but rounded only once.
    pub fn apply_precisely(self, point: Vec2) -> Vec2 {
        let [a, b, c, d, tx, ty, x, y] =
            [self.a, self.b, self.c, self.d, self.tx, self.ty, point.x, point.y].map(f64::from);
        Vec2::new((a * x + c * y + tx) as f32, (b * x + d * y + ty) as f32)
    }

    /// The smallest rectangle around the transformed one.
    #[inline]
    pub fn bounds(self, rect: Rect) -> Rect {
        let (low, high) = (rect.origin, rect.origin + Vec2::new(rect.size.width, rect.size.height));
        let both = |x: f32, y: f32| Vec4::new(x, y, x, y);
        let across = both(self.a, self.b) * Vec4::new(low.x, low.x, high.x, high.x);
        let row = |y: f32| across + both(self.c, self.d) * y + both(self.tx, self.ty);
        let (least, most) = (row(low.y).min(row(high.y)), row(low.y).max(row(high.y)));
        let (least, most) = (least.min(least.zwxy()), most.max(most.zwxy()));
        Rect::new(least.x, least.y, most.x - least.x, most.y - least.y)
    }

    /// This transform followed by `next`.
    #[inline]
    pub fn then(self, next: Self) -> Self {
        let Vec2 { x: tx, y: ty } = next.apply(Vec2::new(self.tx, self.ty));
        let (a, b) = (self.a * next.a + self.b * next.c, self.a * next.b + self.b * next.d);
        let (c, d) = (self.c * next.a + self.d * next.c, self.c * next.b + self.d * next.d);
        Self { a, b, c, d, tx, ty }
    }

    /// Not finite if this flattens the plane.
    pub fn inverse(self) -> Self {
        let Self { a, b, c, d, tx, ty } = self;
        let scale = 1.0 / (a * d - b * c);
        let (tx, ty) = (scale * (c * ty - d * tx), scale * (b * tx - a * ty));
        Self { a: scale * d, b: -scale * b, c: -scale * c, d: scale * a, tx, ty }
    }

    /// This transform, moved to depth `z`, followed by `outer`. It costs less than half of a full product.
    #[inline]
    pub fn within(self, outer: &Mat4, z: f32) -> Mat4 {
        let direction = |x: f32, y: f32| -> Vec4 { outer.x_axis * x + outer.y_axis * y };
        let origin = direction(self.tx, self.ty) + outer.z_axis * z + outer.w_axis;
        Mat4::from_cols(direction(self.a, self.b), direction(self.c, self.d), outer.z_axis, origin)
    }
}

/// Keeps what the matrix does within the plane.
impl From<Mat4> for Affine {
    fn from(Mat4 { x_axis, y_axis, w_axis, .. }: Mat4) -> Self {
        Self { a: x_axis.x, b: x_axis.y, c: y_axis.x, d: y_axis.y, tx: w_axis.x, ty: w_axis.y }
    }
}

impl From<Affine> for Mat4 {
    fn from(affine: Affine) -> Self {
        affine.within(&Self::IDENTITY, 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUARTER_TURN_AND_SHIFT: Affine = Affine { a: 0.0, b: 2.0, c: -2.0, d: 0.0, tx: 10.0, ty: 20.0 };

    #[test]
    fn a_transform_then_its_inverse_changes_nothing() {
        assert_eq!(QUARTER_TURN_AND_SHIFT.then(QUARTER_TURN_AND_SHIFT.inverse()), Affine::IDENTITY);
    }

    #[test]
    fn bounds_surround_the_turned_corners() {
        assert_eq!(QUARTER_TURN_AND_SHIFT.bounds(Rect::new(0.0, 0.0, 4.0, 1.0)), Rect::new(8.0, 20.0, 2.0, 8.0));
    }

    #[test]
    fn within_agrees_with_the_full_product() {
        let outer = Mat4::from_rotation_x(0.5);
        let full = outer * Mat4::from_translation(glam::Vec3::Z * 3.0) * Mat4::from(QUARTER_TURN_AND_SHIFT);
        assert!(QUARTER_TURN_AND_SHIFT.within(&outer, 3.0).abs_diff_eq(full, 1e-5));
    }
}
