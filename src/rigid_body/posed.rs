//! A sprite that shows a body of the game's own simulation.

use crate::geometry::{Affine, Vec2};
use crate::node::Node;

/// The node's transform with a body's position and angle, in radians anticlockwise, in place of its own. The body may
/// have moved unseen, so the node counts as moved.
pub fn posed_transform(node: &Node, position: Vec2, angle: f32) -> Affine {
    node.transform_updated.set(true);
    let ((sin, cos), anchor) = (angle.sin_cos(), node.anchor_in_points.get());
    let (x_axis, y_axis) = (Vec2::new(cos, sin) * node.scale_x.get(), Vec2::new(-sin, cos) * node.scale_y.get());
    let pivot = if node.ignore_anchor.get() { position + anchor } else { position };
    let origin = pivot - (x_axis * anchor.x + y_axis * anchor.y);
    Affine { a: x_axis.x, b: x_axis.y, c: y_axis.x, d: y_axis.y, tx: origin.x, ty: origin.y }
}
