//! Progress timers. `timer` is the block among the members of `node`.

use super::node::{attach_part, drop_part};
use crate::host::{Counted, enter};
use crate::node::Node;
use crate::progress::ProgressTimer;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_progress_construct(node: &Node, block: *mut ProgressTimer) {
    // SAFETY: The block is among the members of the node, whose destructor ends it.
    unsafe { attach_part(node, block, ProgressTimer::default()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_progress_destruct(node: &Node, block: *mut ProgressTimer) {
    // SAFETY: The destructor is its last user.
    unsafe { drop_part(node, block) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_progress_set_percentage(timer: &ProgressTimer, percentage: f32) {
    timer.set_percentage(percentage);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_progress_set_sprite(timer: &ProgressTimer, node: &Node, sprite: Option<&Node>) {
    enter(|cx| timer.set_sprite(cx, &node.pin(), sprite));
}
