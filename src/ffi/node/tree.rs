//! Children, their order, and entering and leaving the scene.

use std::ffi::c_void;
use std::ptr;

use crate::host::{Counted, Cx, Pinned, Str, enter, unpinned};
use crate::node::{self, Node};

fn required(child: Option<&Node>, call: &str) -> Option<Pinned<Node>> {
    if child.is_none() {
        log::error!("{call}: the child is null");
    }
    child.map(Node::pin)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_add_child(node: &Node, child: Option<&Node>, local_z: i32) {
    enter(|cx| required(child, "addChild").map(|child| node.pin().add_child(cx, &child, local_z)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_reorder_child(node: &Node, child: Option<&Node>, local_z: i32) {
    enter(|cx| required(child, "reorderChild").map(|child| node.pin().reorder_child(cx, &child, local_z)));
}

/// `child` is only compared, since games also pass nodes that are long gone.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_remove_child(node: &Node, child: *const Node, cleanup: bool) {
    enter(|cx| {
        node.find_child(|other| ptr::eq(other, child)).map(|child| node.pin().remove_child(cx, &child, cleanup))
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_remove_from_parent(node: &Node, cleanup: bool) {
    enter(|cx| node.pin().remove_from_parent(cx, cleanup));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_remove_all_children(node: &Node, cleanup: bool) {
    enter(|cx| node.pin().remove_all_children(cx, cleanup));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_set_parent(node: &Node, parent: Option<&Node>) {
    node.set_parent(parent);
}

/// The topmost ancestor, or null for a node with no parent.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_root(node: &Node) -> *const Node {
    unpinned(node.ancestors().last())
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_child_with_tag(node: &Node, tag: i32) -> *const Node {
    unpinned(node.child_with_tag(tag))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_child_named(node: &Node, name: Str) -> *const Node {
    unpinned(node.child_named(name.bytes()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_enumerate(
    node: &Node,
    path: Str,
    context: *mut c_void,
    found: extern "C-unwind" fn(&mut Cx, context: *mut c_void, node: &Node) -> bool,
) {
    enter(|cx| node.pin().enumerate(cx, &path.text(), &mut |cx, node| found(cx, context, node)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_set_local_z(node: &Node, local_z: i32) {
    enter(|cx| node.pin().set_local_z(cx, local_z));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_set_global_z(node: &Node, global_z: f32) {
    enter(|cx| node.pin().set_global_z(cx, global_z));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_arrive_last(node: &Node) {
    enter(|cx| node.pin().arrive_last(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_sort_children(node: &Node) {
    enter(|cx| node.pin().sort_children(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_on_enter(node: &Node) {
    enter(|cx| node.pin().on_enter(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_on_enter_transition_did_finish(node: &Node) {
    enter(|cx| node.pin().on_enter_transition_did_finish(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_on_exit_transition_did_start(node: &Node) {
    enter(|cx| node.pin().on_exit_transition_did_start(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_on_exit(node: &Node) {
    enter(|cx| node.pin().on_exit(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_cleanup(node: &Node) {
    enter(|cx| node.pin().cleanup(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_running_count() -> i32 {
    enter(node::running_count)
}

/// Does nothing if the child already has that local z, as in batch nodes and 2.x's sprites.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_reorder_child_if_moved(node: &Node, child: Option<&Node>, local_z: i32) {
    if child.is_none_or(|child| child.local_z.get() != local_z) {
        cocos_node_reorder_child(node, child, local_z);
    }
}
