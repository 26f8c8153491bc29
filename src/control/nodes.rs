//! What the classes of cocos-ext.h ask of any node.

use crate::action::Action;
use crate::event::Touch;
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Retained};
use crate::hosting::{NodeKind, host};
use crate::node::Node;
use crate::ui::touch_location;

pub fn location_in(cx: &mut Cx, node: &Node, touch: &Touch) -> Vec2 {
    let point = touch_location(cx, touch);
    node.point_from_world(cx, point)
}

pub fn has_visible_parents(cx: &mut Cx, node: &Node) -> bool {
    node.ancestors().all(|ancestor| ancestor.dispatch().is_visible(cx))
}

pub fn run(cx: &mut Cx, node: &Node, action: &Action) {
    (host().action_manager)(cx, node).pin().add(cx, action, node, !node.running.get());
}

/// `addChild(child)`: the child keeps its z and its tag.
pub fn adopt(cx: &mut Cx, parent: &Node, child: &Node) {
    adopt_at(cx, parent, child, child.local_z.get());
}

pub fn adopt_at(cx: &mut Cx, parent: &Node, child: &Node, z: i32) {
    parent.dispatch().add_child(cx, child, z, child.tag.get());
}

pub fn new_node(cx: &mut Cx, kind: NodeKind) -> Retained<Node> {
    (host().new_node)(cx, kind).replace(None).expect("an empty node of any kind can be made")
}

pub fn size_of(cx: &mut Cx, node: &Node) -> Size {
    node.dispatch().content_size(cx)
}

pub fn middle_of(cx: &mut Cx, node: &Node) -> Vec2 {
    size_of(cx, node).at(Vec2::MIDDLE)
}

/// A label lays its text out when it is asked for its size, so that comes first.
pub fn box_of(cx: &mut Cx, node: &Node) -> Rect {
    size_of(cx, node);
    node.bounding_box(cx)
}

pub fn place(cx: &mut Cx, node: &Node, anchor: Vec2, position: Vec2) {
    node.dispatch().set_anchor(cx, anchor);
    node.dispatch().set_position(cx, position);
}
