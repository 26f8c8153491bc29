//! A menu follows one touch at a time, and activates the item on which it ends.

use std::cell::Cell;

use super::{ChildField, MenuClass};
use crate::camera;
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Rect, Vec2};
use crate::host::{Cx, Dialect, Pinned, dialect};
use crate::node::Node;

// The values of `Menu::State` and `tCCMenuState`.
const WAITING: i32 = 0;
const TRACKING: i32 = 1;

/// A view of a `Menu` or `CCMenu`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Menu<'a> {
    pub class: &'a MenuClass,
    pub node: &'a Node,
    pub enabled: &'a Cell<bool>,
    pub state: &'a Cell<i32>,
    pub selection: &'a ChildField,
}

impl Menu<'_> {
    /// The menu has the window's size by now. Its origin goes to the middle, and each item in front of the last.
    pub fn init(self, cx: &mut Cx, items: &[Pinned<Node>]) {
        let menu = self.node.dispatch();
        self.enabled.set(true);
        self.state.set(WAITING);
        self.selection.set(None);
        menu.set_anchor(cx, Vec2::MIDDLE);
        menu.set_position(cx, self.node.content_size.get().at(Vec2::MIDDLE));
        for (item, z) in items.iter().zip(0..) {
            menu.add_child(cx, item, z, item.tag.get());
        }
    }

    /// For a touch that begins, returns whether the menu follows it. The later phases need no touch but `Moved`.
    pub fn on_touch(self, cx: &mut Cx, phase: TouchPhase, touch: Option<&Touch>) -> bool {
        match (phase, touch) {
            (TouchPhase::Began, Some(touch)) => return self.begin(cx, touch),
            (TouchPhase::Moved, Some(touch)) => self.follow(cx, touch),
            (TouchPhase::Began | TouchPhase::Moved, None) => log::error!("Menu: the touch is null"),
            (TouchPhase::Ended | TouchPhase::Cancelled, _) => {
                self.tell_selection(cx, self.class.unselected);
                if phase == TouchPhase::Ended {
                    self.tell_selection(cx, self.class.activate);
                }
                self.state.set(WAITING);
            }
        }
        false
    }

    /// For a menu that leaves the scene.
    pub fn stop_tracking(self, cx: &mut Cx) {
        if self.state.get() == TRACKING {
            self.tell_selection(cx, self.class.unselected);
            self.selection.set(None);
            self.state.set(WAITING);
        }
    }

    /// For a child that is about to be removed.
    pub fn forget(self, child: Option<&Node>) {
        if self.selection.points_to(child) {
            self.selection.set(None);
        }
    }

    fn begin(self, cx: &mut Cx, touch: &Touch) -> bool {
        let is_ready = self.state.get() == WAITING && self.enabled.get() && self.node.visible.get();
        if !is_ready || !self.node.ancestors().all(|ancestor| ancestor.dispatch().is_visible(cx)) {
            return false;
        }
        self.selection.set_pointer((self.class.item_for_touch)(cx, self.node, touch));
        let is_on_item = !self.selection.points_to(None);
        if is_on_item {
            self.state.set(TRACKING);
            self.tell_selection(cx, self.class.selected);
        }
        is_on_item
    }

    fn follow(self, cx: &mut Cx, touch: &Touch) {
        let item = (self.class.item_for_touch)(cx, self.node, touch);
        if item != self.selection.pointer() {
            self.tell_selection(cx, self.class.unselected);
            self.selection.set_pointer(item);
            self.tell_selection(cx, self.class.selected);
        }
    }

    fn tell_selection(self, cx: &mut Cx, call: extern "C-unwind" fn(&mut Cx, &Node)) {
        if let Some(item) = self.selection.get(self.node).filter(|node| (self.class.is_item)(node)) {
            call(cx, &item);
        }
    }
}

/// The first visible, enabled item of a menu that covers a point of the window.
pub fn item_at(cx: &mut Cx, class: &MenuClass, menu: &Node, point: Vec2) -> Option<Pinned<Node>> {
    menu.snapshot_children().into_iter().find(|child| {
        (class.is_item)(child) && child.dispatch().is_visible(cx) && (class.is_enabled)(cx, child) && {
            let size = child.dispatch().content_size(cx);
            let has_area = size.width > 0.0 && size.height > 0.0;
            (has_area || dialect() == Dialect::V2)
                && camera::point_in_node(cx, child, point).is_some_and(|point| Rect::of_size(size).contains(point))
        }
    })
}
