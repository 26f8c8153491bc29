//! A node's life, and its place in the tree.

use super::pointers::{LentText, Node, Text};
use super::status::{attempt, lend};
use crate::api;

fn borrowed(node: Option<api::Node>) -> Node {
    node.as_ref().map(Node::borrowed).unwrap_or_default()
}

/// A node that draws nothing, and groups others.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_new() -> Node {
    Node::owned(api::Node::new())
}

/// Adds a reference, and returns the node.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_retain(node: Node) -> Node {
    attempt(|| node.get().map(Node::owned))
}

/// Ends a reference that you own. The last one destroys the node.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_release(node: Node) {
    node.release();
}

/// Adds a child in front of its siblings of the same z. A child that has a parent leaves it.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_add_child(parent: Node, child: Node) {
    attempt(|| {
        parent.get()?.add_child(&child.get()?);
        Ok(())
    });
}

/// Takes the node out of its parent, and ends the actions and timers of it and its descendants.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_remove(node: Node) {
    attempt(|| node.get().map(|node| node.remove()));
}

/// The node that this is a child of, or null.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_parent(node: Node) -> Node {
    attempt(|| Ok(borrowed(node.get()?.parent())))
}

/// How many children it has.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_child_count(node: Node) -> usize {
    attempt(|| node.get().map(|node| node.engine().children().len()))
}

/// The child at an index, or null past the last.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_child_at(node: Node, index: usize) -> Node {
    attempt(|| {
        Ok(borrowed(node.get()?.engine().children().get(index).and_then(|child| api::Node::from_engine(&child))))
    })
}

/// The first child with the name, or null.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_child_named(node: Node, name: Text) -> Node {
    attempt(|| Ok(borrowed(node.get()?.child_named(name.get()?))))
}

/// Its name, which is empty until it is set.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_name(node: Node) -> LentText {
    attempt(|| Ok(LentText(lend(&node.get()?.name()))))
}

/// Names the node.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_set_name(node: Node, name: Text) {
    attempt(|| {
        node.get()?.set_name(name.get()?);
        Ok(())
    });
}

/// Whether the node is in the running scene.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_node_is_running(node: Node) -> bool {
    attempt(|| node.get().map(|node| node.is_running()))
}
