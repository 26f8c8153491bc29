//! Questions about a whole subtree. The root may be null.

use std::ptr;

use crate::geometry::Rect;
use crate::host::{Counted, Str, enter};
use crate::node::Node;

const NO_TAG: i32 = -1;

fn find(root: Option<&Node>, wanted: impl Fn(&Node) -> bool) -> *const Node {
    enter(|_| root.and_then(|root| root.find_descendant(&wanted)).map_or(ptr::null(), |found| ptr::from_ref(&*found)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_descendant_named(root: Option<&Node>, name: Str) -> *const Node {
    find(root.filter(|_| !name.bytes().is_empty()), |node| node.name() == name.bytes())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_descendant_with_tag(root: Option<&Node>, tag: i32) -> *const Node {
    find(root.filter(|_| tag != NO_TAG), |node| node.tag.get() == tag)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_subtree_bounds(root: Option<&Node>) -> Rect {
    enter(|cx| root.and_then(|root| root.pin().subtree_bounds(cx))).unwrap_or_default()
}
