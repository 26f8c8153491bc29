//! Telling which quads are off the screen.

use glam::{Mat3, Mat4, Vec3, Vec4, Vec4Swizzles};

use crate::geometry::{Rect, Size, Vec2};

/// The four side planes of a projection, one in each SIMD lane.
#[derive(Clone, Copy)]
pub(super) struct Frustum(Mat4);

impl Frustum {
    pub(super) const EVERYTHING: Self = Self(Mat4::ZERO);

    pub(super) fn of(projection: &Mat4) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| projection.row(row));
        Self(Mat4::from_cols(w + x, w - x, w + y, w - y).transpose())
    }

    /// Whether all the corners are beyond one plane. For most quads the first corner settles it.
    #[inline]
    pub(super) fn hides(&self, [first, second, third, fourth]: &[Vec4; 4]) -> bool {
        let beyond = |point: &Vec4| (self.0 * *point).cmplt(Vec4::ZERO).bitmask();
        let planes = beyond(first);
        planes != 0 && planes & beyond(second) & beyond(third) & beyond(fourth) != 0
    }

    /// `None` unless its sides are upright there, as they are under any camera that is not turned or flipped.
    pub(super) fn at(&self, z: f32) -> Option<Window> {
        let Mat4 { x_axis, y_axis, z_axis, w_axis } = self.0;
        if self.0 == Self::EVERYTHING.0 {
            return Some(Window { low: Vec4::NEG_INFINITY, high: Vec4::INFINITY });
        }
        let slopes = Vec4::new(x_axis.x, x_axis.y, y_axis.z, y_axis.w);
        let is_upright = Vec4::new(y_axis.x, y_axis.y, x_axis.z, x_axis.w) == Vec4::ZERO
            && (slopes * Vec4::new(1.0, -1.0, 1.0, -1.0)).cmpgt(Vec4::ZERO).all();
        let sides = -(z_axis * z + w_axis) / slopes;
        is_upright.then_some(Window { low: sides.xzxz(), high: sides.ywyw() })
    }
}

/// What a frustum shows at one depth. Each vector holds an x and a y twice.
#[derive(Clone, Copy)]
pub(super) struct Window {
    low: Vec4,
    high: Vec4,
}

impl Window {
    /// Each vector holds two corners. It has no branch, which quads that straddle an edge would make unpredictable.
    #[inline(always)]
    pub(super) fn hides(&self, left: Vec4, right: Vec4) -> bool {
        let beyond = left.max(right).cmplt(self.low).bitmask() | left.min(right).cmpgt(self.high).bitmask() << 4;
        beyond & beyond >> 2 & 0b0011_0011 != 0
    }
}

/// The box around where the screen's corners meet the plane at that z, unless one of them misses it.
pub(super) fn footprint(to_clip: &Mat4, z: f32) -> Option<Rect> {
    let origin = to_clip.z_axis * z + to_clip.w_axis;
    let to_plane = Mat3::from_cols(to_clip.x_axis.xyw(), to_clip.y_axis.xyw(), origin.xyw()).inverse();
    let hits = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|(x, y)| to_plane * Vec3::new(x, y, 1.0));
    let points = hits.map(|hit| Vec2::new(hit.x / hit.z, hit.y / hit.z));
    let (low, high) = points.iter().fold((points[0], points[0]), |(low, high), &at| (low.min(at), high.max(at)));
    let area = Rect { origin: low, size: Size::new(high.x - low.x, high.y - low.y) };
    hits.iter().all(|hit| hit.z > 0.0 && hit.is_finite()).then_some(area)
}
