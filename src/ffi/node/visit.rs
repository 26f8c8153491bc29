//! Visiting and drawing.

use crate::geometry::Matrix;
use crate::host::{Counted, enter};
use crate::matrix_stack::MatrixStacks;
use crate::node::{Node, VisitFlags, draw_immediately};

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_visit(node: &Node, parent_transform: Matrix, flags: VisitFlags) {
    enter(|cx| node.pin().visit_with_effects(cx, &parent_transform.into(), flags));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_draw(node: &Node, transform: Matrix, flags: VisitFlags) {
    enter(|cx| node.pin().draw(cx, &transform.into(), flags));
}

/// The first step of a visit, for a game that writes the rest itself.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_place(node: &Node, parent_transform: Matrix, flags: VisitFlags) -> VisitFlags {
    enter(|cx| node.pin().place(cx, &parent_transform.into(), flags).1)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_visit_immediately(node: &Node) {
    enter(|cx| {
        draw_immediately(cx, |cx, transform| node.pin().visit_with_effects(cx, transform, VisitFlags::TRANSFORM_DIRTY))
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_draw_immediately(node: &Node) {
    enter(|cx| draw_immediately(cx, |cx, transform| node.pin().draw(cx, transform, VisitFlags::TRANSFORM_DIRTY)));
}

/// Multiplies the model-view stack by the node's transform.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_apply_transform(node: &Node) {
    enter(|cx| {
        let outer = cx.state::<MatrixStacks>().model_view.top;
        cx.state::<MatrixStacks>().model_view.top = node.pin().drawn_transform_within(cx, &outer);
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_apply_ancestor_transforms(node: &Node) {
    enter(|cx| node.pin().apply_ancestor_transforms(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_update_child_transforms(node: &Node) {
    enter(|cx| node.pin().update_child_transforms(cx));
}
