//! Finding a widget among others.

use super::Widget;
use crate::host::{Counted, Pinned};
use crate::node::Node;

/// The first widget that is wanted, depth first from the root itself. It does not look inside other nodes.
pub fn seek(root: &Node, wanted: impl Fn(Widget<'_>) -> bool) -> Option<Pinned<Node>> {
    let mut waiting = vec![root.pin()];
    while let Some(node) = waiting.pop() {
        let Some(widget) = Widget::of(&node) else { continue };
        if wanted(widget) {
            return Some(node);
        }
        waiting.extend(node.holder().children().as_slice().iter().rev().map(|child| child.pin()));
    }
    None
}
