//! Where a node is and how it looks.

use super::pointers::Node;
use super::status::attempt;
use crate::api::{Rect, Rgb, Size, Vec2};

/// Where its anchor lies in its parent's space.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_position(node: Node) -> Vec2 {
    attempt(|| node.get().map(|node| node.position()))
}

/// Changes what cocos_rs_node_position gives.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_set_position(node: Node, position: Vec2) {
    attempt(|| node.get().map(|node| node.set_position(position)));
}

/// The point that it is placed by and turns about, in fractions of its size.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_anchor(node: Node) -> Vec2 {
    attempt(|| node.get().map(|node| node.anchor()))
}

/// Changes what cocos_rs_node_anchor gives.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_set_anchor(node: Node, anchor: Vec2) {
    attempt(|| node.get().map(|node| node.set_anchor(anchor)));
}

/// Its size before any scaling.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_size(node: Node) -> Size {
    attempt(|| node.get().map(|node| node.size()))
}

/// Changes what cocos_rs_node_size gives.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_set_size(node: Node, size: Size) {
    attempt(|| node.get().map(|node| node.set_size(size)));
}

/// Its angle about its anchor.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_rotation(node: Node) -> f32 {
    attempt(|| node.get().map(|node| node.rotation()))
}

/// Changes what cocos_rs_node_rotation gives.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_set_rotation(node: Node, rotation: f32) {
    attempt(|| node.get().map(|node| node.set_rotation(rotation)));
}

/// Siblings are drawn from the lowest z to the highest. A negative one is behind the parent.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_z(node: Node) -> i32 {
    attempt(|| node.get().map(|node| node.z()))
}

/// Changes what cocos_rs_node_z gives.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_set_z(node: Node, z: i32) {
    attempt(|| node.get().map(|node| node.set_z(z)));
}

/// What its picture is multiplied by.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_color(node: Node) -> Rgb {
    attempt(|| node.get().map(|node| node.color()))
}

/// Changes what cocos_rs_node_color gives.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_set_color(node: Node, color: Rgb) {
    attempt(|| node.get().map(|node| node.set_color(color)));
}

/// From 0 for clear to 255 for opaque.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_opacity(node: Node) -> u8 {
    attempt(|| node.get().map(|node| node.opacity()))
}

/// Changes what cocos_rs_node_opacity gives.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_set_opacity(node: Node, opacity: u8) {
    attempt(|| node.get().map(|node| node.set_opacity(opacity)));
}

/// Whether it and its children are drawn.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_is_visible(node: Node) -> bool {
    attempt(|| node.get().map(|node| node.is_visible()))
}

/// Changes what cocos_rs_node_is_visible gives.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_set_visible(node: Node, visible: bool) {
    attempt(|| node.get().map(|node| node.set_visible(visible)));
}

/// Its factor along each axis.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_scale(node: Node) -> Vec2 {
    attempt(|| node.get().map(|node| node.scale()))
}

/// Scales it. A negative factor mirrors.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_set_scale(node: Node, x: f32, y: f32) {
    attempt(|| node.get().map(|node| node.set_scale_xy(x, y)));
}

/// The upright box around it, in its parent's space.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_bounding_box(node: Node) -> Rect {
    attempt(|| node.get().map(|node| node.bounding_box()))
}

/// Whether a point of the world, such as a touch's, lies within its size.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_contains(node: Node, point: Vec2) -> bool {
    attempt(|| node.get().map(|node| node.contains(point)))
}

/// A point of its own space, in the world's.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_to_world(node: Node, point: Vec2) -> Vec2 {
    attempt(|| node.get().map(|node| node.to_world(point)))
}

/// A point of the world, in its own space.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_to_local(node: Node, point: Vec2) -> Vec2 {
    attempt(|| node.get().map(|node| node.to_local(point)))
}
