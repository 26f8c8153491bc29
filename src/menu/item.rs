//! What all menu items share.

use std::cell::Cell;

use super::MenuClass;
use crate::geometry::{Rect, Vec2};
use crate::host::Cx;
use crate::node::Node;

/// A view of a `MenuItem` or `CCMenuItem`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub class: &'a MenuClass,
    pub node: &'a Node,
    pub selected: &'a Cell<bool>,
    pub enabled: &'a Cell<bool>,
}

impl Item<'_> {
    pub fn init(self, cx: &mut Cx) {
        self.node.dispatch().set_anchor(cx, Vec2::MIDDLE);
        self.enabled.set(true);
        self.selected.set(false);
    }

    pub fn activate(self, cx: &mut Cx) {
        if self.enabled.get() {
            (self.class.run_callback)(cx, self.node);
        }
    }

    pub(super) fn take_size_of(self, cx: &mut Cx, content: &Node) {
        let size = content.dispatch().content_size(cx);
        self.node.dispatch().set_content_size(cx, size);
    }
}

/// An item's box in its parent's space, with no regard to scale or rotation.
pub fn item_rect(item: &Node) -> Rect {
    let size = item.content_size.get();
    Rect { origin: item.position.get() - size.at(item.anchor.get()), size }
}
