//! The children that a `ProtectedNode` keeps for itself.

use crate::host::{Counted, enter, unpinned};
use crate::node::{Node, ProtectedClass, Protector};

#[unsafe(no_mangle)]
pub extern "C" fn cocos_protected_construct(node: &Node, class: &'static ProtectedClass) {
    node.set_protected_class(Some(class));
    // SAFETY: The part is static.
    unsafe { node.become_engine_class().set(Some(&Protector)) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_protected_destruct(node: &Node) {
    node.object().mark_destroying();
    enter(|cx| node.remove_all_protected_children(cx, true));
    node.set_protected_class(None);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_protected_add(node: &Node, child: Option<&Node>, local_z: i32, tag: i32) {
    let Some(child) = child else { return log::error!("addProtectedChild: the child is null") };
    enter(|cx| node.pin().add_protected_child(cx, &child.pin(), local_z, tag));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_protected_reorder(node: &Node, child: Option<&Node>, local_z: i32) {
    enter(|cx| child.map(|child| node.pin().reorder_protected_child(cx, &child.pin(), local_z)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_protected_sort(node: &Node) {
    enter(|cx| node.sort_protected_children(cx));
}

/// `child` is only compared.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_protected_remove(node: &Node, child: *const Node, cleanup: bool) {
    enter(|cx| node.pin().remove_protected_child(cx, child, cleanup));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_protected_remove_all(node: &Node, cleanup: bool) {
    enter(|cx| node.pin().remove_all_protected_children(cx, cleanup));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_protected_with_tag(node: &Node, tag: i32) -> *const Node {
    unpinned(node.protected_child_with_tag(tag))
}
