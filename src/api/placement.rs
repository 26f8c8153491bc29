//! Where a node is and how it looks. Each call goes through the virtual function, which a C++ class may override.

use super::{Node, Rect, Rgb, Size, Vec2, enter};
use crate::geometry::Vec3;

impl Node {
    /// Where the anchor lies in the parent's space.
    pub fn position(&self) -> Vec2 {
        enter(|cx| self.engine().dispatch().position(cx))
    }

    /// Changes [`Self::position`].
    pub fn set_position(&self, position: impl Into<Vec2>) {
        let position = position.into();
        enter(|cx| self.engine().dispatch().set_position(cx, position));
    }

    /// Degrees clockwise about the anchor.
    pub fn rotation(&self) -> f32 {
        enter(|cx| self.engine().dispatch().rotation(cx))
    }

    /// Changes [`Self::rotation`].
    pub fn set_rotation(&self, degrees: f32) {
        enter(|cx| self.engine().dispatch().set_rotation(cx, degrees));
    }

    /// Degrees of slant along each axis.
    pub fn skew(&self) -> Vec2 {
        enter(|cx| self.engine().dispatch().skew(cx))
    }

    /// Changes [`Self::skew`].
    pub fn set_skew(&self, degrees: impl Into<Vec2>) {
        let degrees = degrees.into();
        enter(|cx| self.engine().dispatch().set_skew(cx, degrees));
    }

    /// A node that is not visible hides its children too.
    pub fn is_visible(&self) -> bool {
        enter(|cx| self.engine().dispatch().is_visible(cx))
    }

    /// Changes [`Self::is_visible`].
    pub fn set_visible(&self, visible: bool) {
        enter(|cx| self.engine().dispatch().set_visible(cx, visible));
    }

    /// What the picture is multiplied by.
    pub fn color(&self) -> Rgb {
        enter(|cx| self.engine().dispatch().color(cx))
    }

    /// Changes [`Self::color`].
    pub fn set_color(&self, color: Rgb) {
        enter(|cx| self.engine().dispatch().set_color(cx, color));
    }

    /// From 0 for clear to 255 for opaque.
    pub fn opacity(&self) -> u8 {
        enter(|cx| self.engine().dispatch().opacity(cx))
    }

    /// Changes [`Self::opacity`].
    pub fn set_opacity(&self, opacity: u8) {
        enter(|cx| self.engine().dispatch().set_opacity(cx, opacity));
    }

    /// Adds to the position.
    pub fn move_by(&self, offset: impl Into<Vec2>) {
        self.set_position(self.position() + offset.into());
    }

    /// The factor along each axis.
    pub fn scale(&self) -> Vec2 {
        let Vec3 { x, y, .. } = enter(|cx| self.engine().dispatch().scale(cx));
        Vec2::new(x, y)
    }

    /// Scales both axes alike.
    pub fn set_scale(&self, scale: f32) {
        enter(|cx| self.engine().dispatch().set_uniform_scale(cx, scale));
    }

    /// Scales each axis by itself. A negative factor mirrors.
    pub fn set_scale_xy(&self, x: f32, y: f32) {
        enter(|cx| self.engine().dispatch().set_scale(cx, Vec3 { x, y, z: self.engine().scale_z.get() }));
    }

    /// The point that the node is placed by and turns about, in fractions of its size. Sprites and labels start
    /// with the middle.
    pub fn anchor(&self) -> Vec2 {
        self.engine().anchor.get()
    }

    /// Changes [`Self::anchor`].
    pub fn set_anchor(&self, anchor: impl Into<Vec2>) {
        let anchor = anchor.into();
        enter(|cx| self.engine().dispatch().set_anchor(cx, anchor));
    }

    /// The size before any scaling.
    pub fn size(&self) -> Size {
        enter(|cx| self.engine().dispatch().content_size(cx))
    }

    /// Changes [`Self::size`].
    pub fn set_size(&self, size: impl Into<Size>) {
        let size = size.into();
        enter(|cx| self.engine().dispatch().set_content_size(cx, size));
    }

    /// Siblings are drawn from the lowest z to the highest. A child with a negative one is behind its parent.
    pub fn z(&self) -> i32 {
        self.engine().local_z.get()
    }

    /// Changes [`Self::z`].
    pub fn set_z(&self, z: i32) {
        enter(|cx| self.engine().dispatch().set_local_z(cx, z));
    }

    /// Orders the node against the whole scene, whatever its place in the tree. Its children keep their own.
    pub fn set_global_z(&self, z: f32) {
        enter(|cx| self.engine().set_global_z(cx, z));
    }

    /// Whether the node's opacity also fades its children. It starts off.
    pub fn set_cascade_opacity(&self, cascade: bool) {
        enter(|cx| self.engine().set_cascade_opacity(cx, cascade));
    }

    /// Whether the node's colour also tints its children. It starts off.
    pub fn set_cascade_color(&self, cascade: bool) {
        enter(|cx| self.engine().set_cascade_color(cx, cascade));
    }

    /// Whether the node and all its ancestors are visible.
    pub fn is_shown(&self) -> bool {
        std::iter::successors(Some(self.clone()), Node::parent).all(|node| node.is_visible())
    }

    /// The upright box around the node, in its parent's space.
    pub fn bounding_box(&self) -> Rect {
        enter(|cx| {
            // Asking for the size has a label lay out its text.
            self.engine().dispatch().content_size(cx);
            self.engine().bounding_box(cx)
        })
    }

    /// Whether a point of the world, such as a touch's, lies within the node's size.
    pub fn contains(&self, world_point: impl Into<Vec2>) -> bool {
        Rect::of_size(self.size()).contains(self.to_local(world_point))
    }

    /// From the node's own space, whose origin is its bottom left corner, to the world's.
    pub fn to_world(&self, point: impl Into<Vec2>) -> Vec2 {
        let point = point.into();
        enter(|cx| self.engine().point_to_world(cx, point))
    }

    /// From the world's space to the node's own.
    pub fn to_local(&self, world_point: impl Into<Vec2>) -> Vec2 {
        let point = world_point.into();
        enter(|cx| self.engine().point_from_world(cx, point))
    }
}
