//! The start and end of a part that lies among its node's members.

use crate::host::enter;
use crate::node::{Node, Part};

/// # Safety
/// `room` is within the node's object, whose destructor calls [`drop_part`].
pub unsafe fn attach_part<P: Part>(node: &Node, room: *mut P, part: P) {
    // SAFETY: The part stays there until it is detached.
    unsafe {
        room.write(part);
        node.become_engine_class().set(Some(&*room));
    }
}

/// # Safety
/// The part was attached, and nothing uses it after this.
pub unsafe fn drop_part<P: Part>(node: &Node, part: *mut P) {
    // SAFETY: The node no longer refers to it.
    enter(|_| unsafe {
        node.become_engine_class().set(None);
        part.drop_in_place();
    });
}
