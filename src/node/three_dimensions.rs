//! The placement that only 3.x has: rotation out of the plane, whole matrices and normalised positions.

use glam::{EulerRot, Quat, Vec3, Vec4};

use super::Node;
use super::placement::turned_axes;
use crate::geometry::{Mat4, Vec2};
use crate::host::Cx;

impl Node {
    /// From now on the node pays for a full matrix.
    fn leave_plane(&self) {
        if !self.shortcuts.three_dimensional.get() {
            self.extras().own_transform.set(self.to_parent());
            self.shortcuts.three_dimensional.set(true);
            self.forget_shortcuts();
            self.refresh_quaternion();
        }
    }

    /// Degrees about each axis. The turn about z is clockwise.
    pub fn set_rotation_3d(&self, degrees: Vec3) {
        let Some(spatial) = self.spatial().get() else { return };
        if degrees.x != 0.0 || degrees.y != 0.0 {
            self.leave_plane();
        }
        if self.change(&spatial.rotation_about_x, degrees.x) | self.change(&spatial.rotation_about_y, degrees.y) {
            self.refresh_quaternion();
        }
        self.set_rotation(Vec2::new(degrees.z, degrees.z));
    }

    pub fn set_quaternion(&self, rotation: Quat) {
        let Some(spatial) = self.spatial().get() else { return };
        self.leave_plane();
        let (z, y, x) = rotation.to_euler(EulerRot::ZYX);
        self.set_rotation_3d(Vec3::new(x.to_degrees(), y.to_degrees(), -z.to_degrees()));
        spatial.rotation.set(rotation.into());
        self.mark_moved();
    }

    pub fn quaternion(&self) -> Quat {
        match self.spatial().get() {
            Some(spatial) if self.shortcuts.three_dimensional.get() => spatial.rotation.get().into(),
            _ => self.quaternion_of_angles(0.0, 0.0),
        }
    }

    #[inline]
    pub(super) fn refresh_quaternion(&self) {
        if self.shortcuts.three_dimensional.get()
            && let Some(spatial) = self.spatial().get()
        {
            let rotation = self.quaternion_of_angles(spatial.rotation_about_x.get(), spatial.rotation_about_y.get());
            spatial.rotation.set(rotation.into());
        }
    }

    /// A rotational skew is no rotation, so it is left out here and applied to the matrix.
    fn quaternion_of_angles(&self, about_x: f32, about_y: f32) -> Quat {
        let about_z = if self.is_skew_rotated() { 0.0 } else { -self.rotation_x.get() };
        Quat::from_euler(EulerRot::ZYX, about_z.to_radians(), about_y.to_radians(), about_x.to_radians())
    }

    fn is_skew_rotated(&self) -> bool {
        self.rotation_x.get() != self.rotation_y.get()
    }

    /// Holds until the node is next moved.
    pub fn set_transform(&self, transform: Mat4) {
        self.leave_plane();
        self.extras().own_transform.set(transform);
        self.mark_moved();
        self.transform_dirty.set(false);
    }

    /// Applied before the node's own transform, until it is set again.
    pub fn set_additional_transform(&self, transform: Mat4) {
        self.leave_plane();
        self.extras().additional_transform.set(transform);
        self.transform_updated.set(true);
        self.inverse_dirty.set(true);
    }

    pub fn clear_additional_transform(&self) {
        if self.shortcuts.three_dimensional.get() {
            self.set_additional_transform(Mat4::IDENTITY);
        }
    }

    #[inline(never)]
    pub(super) fn spatial_transform(&self) -> Mat4 {
        let extras = self.extras();
        if self.transform_dirty.replace(false) {
            extras.own_transform.set(self.compose_in_space());
        }
        extras.own_transform.get() * extras.additional_transform.get()
    }

    fn compose_in_space(&self) -> Mat4 {
        let linear = |x: Vec2, y: Vec2| {
            Mat4::from_cols(Vec4::new(x.x, x.y, 0.0, 0.0), Vec4::new(y.x, y.y, 0.0, 0.0), Vec4::Z, Vec4::W)
        };
        let (pivot, anchor) = (self.pivot(), self.anchor_in_points.get());
        let mut transform = Mat4::from_translation(Vec3::new(pivot.x, pivot.y, self.position_z.get()));
        if self.is_skew_rotated() {
            let (x_axis, y_axis) = turned_axes(self.rotation_x.get(), self.rotation_y.get());
            transform *= linear(x_axis, y_axis);
        }
        transform *= Mat4::from_quat(self.quaternion());
        transform *= Mat4::from_scale(Vec3::new(self.scale_x.get(), self.scale_y.get(), self.scale_z.get()));
        if let Some(slope) = self.skew_slopes() {
            transform *= linear(Vec2::new(1.0, slope.y), Vec2::new(slope.x, 1.0));
        }
        transform * Mat4::from_translation(Vec3::new(-anchor.x, -anchor.y, 0.0))
    }

    /// Fractions of the parent's size. The position follows at each visit.
    pub fn set_normalized_position(&self, fractions: Vec2) {
        if let Some(spatial) = self.spatial().get() {
            spatial.normalized_position.set(fractions);
            self.has_normalized_position.set(true);
        }
    }

    #[cold]
    pub(super) fn follow_parent_size(&self, cx: &mut Cx) {
        if let (Some(spatial), Some(parent)) = (self.spatial().get(), self.parent.get()) {
            self.change(&self.position, parent.dispatch().content_size(cx).at(spatial.normalized_position.get()));
        }
    }
}
