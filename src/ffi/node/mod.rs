//! Nodes.

mod components;
mod part;
mod placement;
mod protected;
mod survey;
mod tint;
mod tree;
mod visit;

pub(super) use part::{attach_part, drop_part};

use crate::host::{Object, enter};
use crate::node::{LifeObserver, Node, NodeClass, Spatial};

/// Fills in the block after its object header. `spatial` is the same object's, or null in 2.x.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_node_construct(node: *mut Node, class: &'static NodeClass, spatial: Option<&Spatial>) {
    // SAFETY: The object has its header and room for the rest, and `spatial` is one of its members.
    unsafe {
        node.write(Node::new(node.cast::<Object>().read(), class));
        (*node).spatial().set(spatial);
    }
}

/// The last call on a node, from its destructor.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_node_destruct(node: *mut Node) {
    // SAFETY: The node was constructed, and after this only its header is used, which has nothing to drop.
    enter(|cx| unsafe {
        (*node).become_engine_class().set(None);
        (*node).dismantle(cx);
        node.drop_in_place();
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_observe_life(node: &Node, observer: LifeObserver) {
    node.observe_life(observer);
}
