//! How the engine reaches the host's menus and items.

use std::cell::Cell;
use std::ptr;

use super::ImageRole;
use crate::event::Touch;
use crate::host::{Counted, Cx, ObjectList, Pinned};
use crate::node::Node;

/// The functions that take no token run no game code. Most of the others call the virtual function of like name.
#[repr(C)]
pub struct MenuClass {
    pub is_item: extern "C" fn(&Node) -> bool,
    /// A menu's item for a touch, or null.
    pub item_for_touch: extern "C-unwind" fn(&mut Cx, menu: &Node, touch: &Touch) -> *const Node,

    // Every item.
    pub is_enabled: extern "C-unwind" fn(&mut Cx, &Node) -> bool,
    pub set_enabled: extern "C-unwind" fn(&mut Cx, &Node, enabled: bool),
    pub selected: extern "C-unwind" fn(&mut Cx, &Node),
    pub unselected: extern "C-unwind" fn(&mut Cx, &Node),
    pub activate: extern "C-unwind" fn(&mut Cx, &Node),
    pub run_callback: extern "C-unwind" fn(&mut Cx, &Node),

    // Items with a label, and the tagged action that zooms them.
    pub has_action: extern "C-unwind" fn(&mut Cx, &Node, tag: i32) -> bool,
    pub stop_action: extern "C-unwind" fn(&mut Cx, &Node, tag: i32),
    pub stop_all_actions: extern "C-unwind" fn(&mut Cx, &Node),
    pub run_scale_to: extern "C-unwind" fn(&mut Cx, &Node, seconds: f32, scale: f32, tag: i32),

    // Items with images.
    pub set_image: extern "C-unwind" fn(&mut Cx, &Node, role: ImageRole, image: Option<&Node>),
    pub update_images: extern "C-unwind" fn(&mut Cx, &Node),

    // Toggles.
    pub sub_items: extern "C" fn(&Node) -> ObjectList<Node>,
    pub set_selected_index: extern "C-unwind" fn(&mut Cx, &Node, index: u32),
}

/// A member that points at a node below its owner. Nothing clears it when a game removes that node, so it is never
/// followed: the node is looked for in the tree.
#[repr(transparent)]
pub struct ChildField(Cell<*const Node>);

impl ChildField {
    pub(super) fn get(&self, owner: &Node) -> Option<Pinned<Node>> {
        find_below(owner, self.0.get())
    }

    pub(super) fn set(&self, node: Option<&Node>) {
        self.set_pointer(node.map_or(ptr::null(), ptr::from_ref));
    }

    pub(super) fn set_pointer(&self, node: *const Node) {
        self.0.set(node);
    }

    pub(super) fn pointer(&self) -> *const Node {
        self.0.get()
    }

    pub(super) fn points_to(&self, node: Option<&Node>) -> bool {
        self.0.get() == node.map_or(ptr::null(), ptr::from_ref)
    }
}

fn find_below(owner: &Node, wanted: *const Node) -> Option<Pinned<Node>> {
    if wanted.is_null() {
        return None;
    }
    let children = owner.children();
    let child = children.as_slice().iter().find(|child| ptr::eq(**child, wanted));
    child.map(|child| child.pin()).or_else(|| children.as_slice().iter().find_map(|child| find_below(child, wanted)))
}

/// `addChild(child)`: the child keeps its z and its tag.
pub(super) fn adopt(cx: &mut Cx, parent: &Node, child: &Node) {
    parent.dispatch().add_child(cx, child, child.local_z.get(), child.tag.get());
}
