//! Where a node is: its position, rotation, scale, skew and anchor, and the transforms that follow from them.

use std::cell::Cell;

use super::Node;
use crate::geometry::{Affine, Mat4, Rect, Size, Vec2};
use crate::host::{Counted, Cx, Dialect, dialect};

impl Node {
    #[inline]
    pub fn mark_moved(&self) {
        self.only_moved.set(false);
        self.mark_transform_dirty();
    }

    #[inline]
    fn mark_transform_dirty(&self) {
        self.transform_dirty.set(true);
        self.inverse_dirty.set(true);
        self.transform_updated.set(true);
    }

    /// 2.x drops the additional transform whenever it recomputes, so it must not recompute more often than it did.
    #[inline]
    pub(super) fn mark_moved_in_v3(&self) {
        self.only_moved.set(false);
        if dialect() == Dialect::V3 {
            self.mark_transform_dirty();
        }
    }

    /// Stores a value, and says whether that counts as a move: always in 2.x, and in 3.x if the value differs.
    #[inline]
    pub(super) fn change<T: Copy + PartialEq>(&self, field: &Cell<T>, value: T) -> bool {
        let moved = field.replace(value) != value || dialect() == Dialect::V2;
        if moved {
            self.mark_moved();
        }
        moved
    }

    #[inline]
    pub fn set_position(&self, position: Vec2) {
        if self.position.replace(position) != position || dialect() == Dialect::V2 {
            self.mark_transform_dirty();
            self.has_normalized_position.set(false);
        }
    }

    #[inline]
    pub fn set_position_z(&self, z: f32) {
        if self.position_z.replace(z) != z {
            self.mark_moved_in_v3();
        }
    }

    /// Degrees clockwise, for the x and the y axis.
    #[inline]
    pub fn set_rotation(&self, degrees: Vec2) {
        if self.change(&self.rotation_x, degrees.x) | self.change(&self.rotation_y, degrees.y) {
            self.refresh_quaternion();
        }
    }

    pub fn set_scale(&self, x: f32, y: f32, z: f32) {
        self.change(&self.scale_x, x);
        self.change(&self.scale_y, y);
        self.change(&self.scale_z, z);
    }

    pub fn set_skew(&self, degrees: Vec2) {
        self.change(&self.skew_x, degrees.x);
        self.change(&self.skew_y, degrees.y);
    }

    pub fn set_anchor(&self, anchor: Vec2) {
        if self.anchor.replace(anchor) != anchor {
            self.refresh_anchor();
        }
    }

    pub fn set_content_size(&self, size: Size) {
        if self.content_size.replace(size) != size {
            self.content_size_dirty.set(true);
            self.refresh_anchor();
        }
    }

    fn refresh_anchor(&self) {
        self.anchor_in_points.set(self.content_size.get().at(self.anchor.get()));
        self.mark_moved();
    }

    pub fn set_ignore_anchor(&self, ignore: bool) {
        if self.ignore_anchor.replace(ignore) != ignore {
            self.mark_moved();
        }
    }

    pub fn set_visible(&self, visible: bool) {
        if !self.visible.replace(visible) && visible {
            self.mark_moved_in_v3();
        }
    }

    /// The transform to the parent's space, within the plane.
    #[inline(always)]
    pub fn flat_transform(&self) -> Affine {
        if !self.transform_dirty.get() {
            return self.transform.get();
        }
        self.transform_dirty.set(false);
        if !self.is_upright() {
            self.compose();
            return self.transform.get();
        }
        let (a, d, anchor, at) =
            (self.scale_x.get(), self.scale_y.get(), self.anchor_in_points.get(), self.position.get());
        let upright = Affine { a, b: 0.0, c: 0.0, d, tx: at.x - a * anchor.x, ty: at.y - d * anchor.y };
        self.transform.set(upright);
        upright
    }

    /// Whether its next transform will only scale it about its anchor, and put that at its position.
    #[inline(always)]
    pub(super) fn is_upright(&self) -> bool {
        let angles = [&self.rotation_x, &self.rotation_y, &self.skew_x, &self.skew_y];
        angles.iter().fold(0, |bits, angle| bits | angle.get().to_bits()) == 0
            && !(self.ignore_anchor.get() | self.additional_dirty.get())
    }

    #[inline(never)]
    fn compose(&self) {
        let (x_axis, y_axis) = turned_axes(self.rotation_x.get(), self.rotation_y.get());
        let (mut x_axis, mut y_axis) = (x_axis * self.scale_x.get(), y_axis * self.scale_y.get());
        if let Some(slope) = self.skew_slopes() {
            (x_axis, y_axis) = (x_axis + y_axis * slope.y, y_axis + x_axis * slope.x);
        }
        let anchor = self.anchor_in_points.get();
        let origin = self.pivot() - (x_axis * anchor.x + y_axis * anchor.y);
        let own = Affine { a: x_axis.x, b: x_axis.y, c: y_axis.x, d: y_axis.y, tx: origin.x, ty: origin.y };
        self.transform.set(if self.additional_dirty.replace(false) { own.then(self.additional.get()) } else { own });
    }

    /// Where the anchor lies in the parent's space.
    #[inline]
    pub(super) fn pivot(&self) -> Vec2 {
        if self.ignore_anchor.get() { self.position.get() + self.anchor_in_points.get() } else { self.position.get() }
    }

    #[inline]
    pub(super) fn skew_slopes(&self) -> Option<Vec2> {
        let (x, y) = (self.skew_x.get(), self.skew_y.get());
        (x != 0.0 || y != 0.0).then(|| Vec2::new(x.to_radians().tan(), y.to_radians().tan()))
    }

    /// The transform to the parent's space.
    pub fn to_parent(&self) -> Mat4 {
        self.own_transform_within(&Mat4::IDENTITY)
    }

    #[inline(always)]
    pub(super) fn own_transform_within(&self, outer: &Mat4) -> Mat4 {
        if self.shortcuts.three_dimensional.get() {
            return *outer * self.spatial_transform();
        }
        self.flat_transform_within(outer)
    }

    /// For a node that lies in the plane.
    #[inline(always)]
    pub fn flat_transform_within(&self, outer: &Mat4) -> Mat4 {
        let mut transform = self.flat_transform().within(outer, self.position_z.get());
        transform.z_axis *= self.scale_z.get();
        transform
    }

    /// The virtual transform to the parent's space, followed by `outer`.
    #[inline]
    pub fn transform_within(&self, cx: &mut Cx, outer: &Mat4) -> Mat4 {
        if self.overrides().to_parent {
            *outer * Mat4::from(self.dispatch().to_parent(cx))
        } else {
            self.own_transform_within(outer)
        }
    }

    /// The transform to an ancestor's space, or to the world's.
    pub fn to_ancestor(&self, cx: &mut Cx, ancestor: Option<&Node>) -> Mat4 {
        self.to_ancestor_in_plane(ancestor).map_or_else(|| self.to_ancestor_in_space(cx, ancestor), Mat4::from)
    }

    /// Games ask for these in their loops of collision tests, and a product in the plane is a fifth of the work.
    #[inline]
    fn to_ancestor_in_plane(&self, ancestor: Option<&Node>) -> Option<Affine> {
        let keeps_depth = |node: &Node| node.scale_z.get() == 1.0;
        let mut transform = self.known_flat_transform().filter(|_| keeps_depth(self))?;
        for node in self.ancestors().take_while(|node| ancestor.is_none_or(|ancestor| !node.is(ancestor))) {
            transform = transform.then(node.known_flat_transform().filter(|_| keeps_depth(&node))?);
        }
        Some(transform)
    }

    /// The virtual transform to the parent's space, if that is the engine's own and stays in the plane.
    #[inline(always)]
    fn known_flat_transform(&self) -> Option<Affine> {
        let is_flat = !self.shortcuts.three_dimensional.get() && self.position_z.get() == 0.0;
        (is_flat && !self.overrides().to_parent).then(|| self.flat_transform())
    }

    #[cold]
    fn to_ancestor_in_space(&self, cx: &mut Cx, ancestor: Option<&Node>) -> Mat4 {
        let between = self.ancestors().take_while(|node| ancestor.is_none_or(|ancestor| !node.is(ancestor)));
        let own = self.transform_within(cx, &Mat4::IDENTITY);
        between.fold(own, |transform, node| node.transform_within(cx, &Mat4::IDENTITY) * transform)
    }

    /// The box around the content, in the parent's space.
    #[inline]
    pub fn bounding_box(&self, cx: &mut Cx) -> Rect {
        let transform = self.known_flat_transform().unwrap_or_else(|| self.to_parent_in_space(cx).into());
        transform.bounds(Rect::of_size(self.content_size.get()))
    }

    #[cold]
    fn to_parent_in_space(&self, cx: &mut Cx) -> Mat4 {
        self.transform_within(cx, &Mat4::IDENTITY)
    }

    pub fn point_to_world(&self, cx: &mut Cx, point: Vec2) -> Vec2 {
        Affine::from(Mat4::from(self.dispatch().to_world(cx))).apply(point)
    }

    pub fn point_from_world(&self, cx: &mut Cx, point: Vec2) -> Vec2 {
        let to_world = Mat4::from(self.dispatch().to_world(cx));
        match dialect() {
            Dialect::V2 => Affine::from(to_world).inverse().apply(point),
            Dialect::V3 => Affine::from(inverse_or_same(to_world)).apply(point),
        }
    }
}

/// 3.x leaves a matrix as it is when it is too close to singular, as that of a node scaled to nothing is.
fn inverse_or_same(matrix: Mat4) -> Mat4 {
    if matrix.determinant().abs() <= 2e-37 { matrix } else { matrix.inverse() }
}

/// The unit axes after turning clockwise. The x axis turns by `degrees_y`, and the y axis by `degrees_x`.
#[inline]
pub(super) fn turned_axes(degrees_x: f32, degrees_y: f32) -> (Vec2, Vec2) {
    if degrees_x == 0.0 && degrees_y == 0.0 {
        return (Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0));
    }
    let (sin_x, cos_x) = degrees_x.to_radians().sin_cos();
    let (sin_y, cos_y) = if degrees_x == degrees_y { (sin_x, cos_x) } else { degrees_y.to_radians().sin_cos() };
    (Vec2::new(cos_y, -sin_y), Vec2::new(sin_x, cos_x))
}
