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
