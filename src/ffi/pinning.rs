//! For the exports that take a view of a node's members.

use crate::host::{Counted, Cx, enter};
use crate::node::Node;

/// Keeps a node alive while a view of its members is in use.
pub fn with_pinned<R>(node: &Node, body: impl FnOnce(&mut Cx) -> R) -> R {
    enter(|cx| {
        let _node = node.pin();
        body(cx)
    })
}
