//! Clipping nodes. Each block is a member of the object that `node` starts.

use super::node::{attach_part, drop_part};
use crate::clip::{RectangleClip, StencilClip};
use crate::host::{Counted, enter};
use crate::node::Node;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_stencil_clip_construct(node: &Node, clip: *mut StencilClip) {
    // SAFETY: The block is a member of the node's object.
    unsafe { attach_part(node, clip, Default::default()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_stencil_clip_destruct(node: &Node, clip: *mut StencilClip) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_part(node, clip) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_stencil_clip_set_stencil(clip: &StencilClip, node: &Node, stencil: Option<&Node>) {
    enter(|cx| clip.set_stencil(cx, &node.pin(), stencil));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_rectangle_clip_construct(node: &Node, clip: *mut RectangleClip) {
    // SAFETY: The block is a member of the node's object.
    unsafe { attach_part(node, clip, Default::default()) }
}
