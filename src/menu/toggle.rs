//! An item that shows one of several others, and moves on to the next when it is activated.

use std::cell::Cell;

use super::class::adopt;
use super::{ChildField, Item};
use crate::geometry::Vec2;
use crate::host::{Cx, Dialect, Pinned, dialect};
use crate::node::Node;

/// The tag that 2.x gives the item on show.
const SHOWN_TAG: i32 = 0xc0c0_5001_u32.cast_signed();
const NO_INDEX: u32 = u32::MAX;

/// A view of a `MenuItemToggle` or `CCMenuItemToggle`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ToggleItem<'a> {
    pub item: Item<'a>,
    pub index: &'a Cell<u32>,
    pub shown: &'a ChildField,
}

impl ToggleItem<'_> {
    pub fn show_first(self, cx: &mut Cx) {
        self.index.set(NO_INDEX);
        (self.item.class.set_selected_index)(cx, self.item.node, 0);
    }

    pub fn set_index(self, cx: &mut Cx, index: u32) {
        let (node, count) = (self.item.node, self.count());
        if index == self.index.get() || count == 0 {
            return;
        }
        let Some(chosen) = self.sub_item(index) else {
            return log::error!("MenuItemToggle::setSelectedIndex: there is no item {index} among {count}");
        };
        self.index.set(index);
        if let Some(old) = self.shown.get(node) {
            old.dispatch().remove_from_parent(cx, false);
        }
        self.shown.set(Some(&chosen));
        match dialect() {
            Dialect::V2 => node.dispatch().add_child(cx, &chosen, 0, SHOWN_TAG),
            Dialect::V3 => adopt(cx, node, &chosen),
        }
        let size = chosen.dispatch().content_size(cx);
        node.dispatch().set_content_size(cx, size);
        chosen.dispatch().set_position(cx, size.at(Vec2::MIDDLE));
    }

    pub fn current(self) -> Option<Pinned<Node>> {
        self.sub_item(self.index.get())
    }

    pub fn activate(self, cx: &mut Cx) {
        if self.item.enabled.get()
            && let Some(next) = self.index.get().wrapping_add(1).checked_rem(self.count())
        {
            (self.item.class.set_selected_index)(cx, self.item.node, next);
        }
        self.item.activate(cx);
    }

    pub fn set_selected(self, cx: &mut Cx, selected: bool) {
        self.item.selected.set(selected);
        if let Some(current) = self.current() {
            (if selected { self.item.class.selected } else { self.item.class.unselected })(cx, &current);
        }
    }

    pub fn set_enabled(self, cx: &mut Cx, enabled: bool) {
        if self.item.enabled.replace(enabled) != enabled {
            self.sub_items().for_each(|sub_item| (self.item.class.set_enabled)(cx, &sub_item, enabled));
        }
    }

    /// Items that are not on show are not children, so a node's own cleanup misses them.
    pub fn clean_up_sub_items(self, cx: &mut Cx) {
        self.sub_items().for_each(|sub_item| sub_item.dispatch().cleanup(cx));
    }

    fn count(self) -> u32 {
        (self.item.class.sub_items)(self.item.node).len() as u32
    }

    fn sub_item(self, index: u32) -> Option<Pinned<Node>> {
        (self.item.class.sub_items)(self.item.node).get(index as usize)
    }

    fn sub_items(self) -> impl Iterator<Item = Pinned<Node>> {
        (0..).map_while(move |index| self.sub_item(index))
    }
}
