//! Positions and transforms.

use crate::geometry::{Affine, Matrix, Quaternion, Rect, Size, Vec2, Vec3};
use crate::host::{Counted, enter};
use crate::node::Node;

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_position(node: &Node, position: Vec2) {
    node.set_position(position);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_position_z(node: &Node, z: f32) {
    node.set_position_z(z);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_normalized_position(node: &Node, fractions: Vec2) {
    node.set_normalized_position(fractions);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_rotation(node: &Node, degrees: Vec2) {
    node.set_rotation(degrees);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_rotation_3d(node: &Node, degrees: Vec3) {
    node.set_rotation_3d(degrees.into());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_quaternion(node: &Node, rotation: Quaternion) {
    node.set_quaternion(rotation.into());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_quaternion(node: &Node) -> Quaternion {
    node.quaternion().into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_scale(node: &Node, x: f32, y: f32, z: f32) {
    node.set_scale(x, y, z);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_skew(node: &Node, degrees: Vec2) {
    node.set_skew(degrees);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_anchor(node: &Node, anchor: Vec2) {
    node.set_anchor(anchor);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_content_size(node: &Node, size: Size) {
    node.set_content_size(size);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_ignore_anchor(node: &Node, ignore: bool) {
    node.set_ignore_anchor(ignore);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_visible(node: &Node, visible: bool) {
    node.set_visible(visible);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_transform(node: &Node, transform: Matrix) {
    node.set_transform(transform.into());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_additional_transform(node: &Node, transform: Matrix) {
    node.set_additional_transform(transform.into());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_flat_transform(node: &Node) -> Affine {
    node.flat_transform()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_to_parent(node: &Node) -> Matrix {
    node.to_parent().into()
}

/// A null `ancestor` is the world.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_to_ancestor(node: &Node, ancestor: Option<&Node>) -> Matrix {
    enter(|cx| node.pin().to_ancestor(cx, ancestor).into())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_bounding_box(node: &Node) -> Rect {
    enter(|cx| node.pin().bounding_box(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_point_to_world(node: &Node, point: Vec2) -> Vec2 {
    enter(|cx| node.pin().point_to_world(cx, point))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_point_from_world(node: &Node, point: Vec2) -> Vec2 {
    enter(|cx| node.pin().point_from_world(cx, point))
}
