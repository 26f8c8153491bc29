//! An item that shows a label, grows while it is pressed, and is grey while it is disabled.

use std::cell::Cell;

use super::class::adopt;
use super::{ChildField, Item};
use crate::color::Rgb;
use crate::geometry::Vec2;
use crate::host::{Counted, Cx, Dialect, dialect};
use crate::node::Node;

const GREY: Rgb = Rgb { r: 126, g: 126, b: 126 };
const ZOOM_TAG: i32 = 0xc0c0_5002_u32.cast_signed();
const ZOOM_SECONDS: f32 = 0.1;
const ZOOM: f32 = 1.2;

/// A view of a `MenuItemLabel` or `CCMenuItemLabel`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct LabelItem<'a> {
    pub item: Item<'a>,
    pub label: &'a ChildField,
    /// The scale when it is not pressed.
    pub resting_scale: &'a Cell<f32>,
    /// The colour to go back to when it is enabled again.
    pub enabled_color: &'a Cell<Rgb>,
    pub disabled_color: &'a Cell<Rgb>,
}

impl LabelItem<'_> {
    pub fn reset(self) {
        self.resting_scale.set(1.0);
        self.enabled_color.set(Rgb::WHITE);
        self.disabled_color.set(GREY);
    }

    pub fn set_label(self, cx: &mut Cx, label: Option<&Node>) {
        let node = self.item.node;
        let old = self.label.get(node);
        let is_new = !self.label.points_to(label) || old.is_none();
        if let Some(label) = label {
            label.dispatch().set_anchor(cx, Vec2::ZERO);
            self.item.take_size_of(cx, label);
            if is_new {
                adopt(cx, node, label);
            }
        }
        if let Some(old) = old.filter(|_| is_new) {
            node.dispatch().remove_child(cx, &old, true);
        }
        self.label.set(label);
    }

    /// Lets the label be changed or replaced, and then takes its size. `change` says whether it is of the right class.
    pub fn change_label(self, cx: &mut Cx, change: impl FnOnce(&mut Cx, &Node) -> bool) {
        if !self.label.get(self.item.node).is_some_and(|label| change(cx, &label)) {
            log::error!("MenuItemLabel: the item has no label whose text or font can be changed");
        } else if let Some(label) = self.label.get(self.item.node) {
            self.item.take_size_of(cx, &label);
        }
    }

    pub fn activate(self, cx: &mut Cx) {
        if self.item.enabled.get() {
            (self.item.class.stop_all_actions)(cx, self.item.node);
            self.item.node.dispatch().set_uniform_scale(cx, self.resting_scale.get());
            self.item.activate(cx);
        }
    }

    pub fn set_selected(self, cx: &mut Cx, selected: bool) {
        let Item { class, node, .. } = self.item;
        if !self.item.enabled.get() {
            return;
        }
        self.item.selected.set(selected);
        if (class.has_action)(cx, node, ZOOM_TAG) {
            (class.stop_action)(cx, node, ZOOM_TAG);
        } else if selected {
            self.resting_scale.set(node.dispatch().scale(cx).x);
        }
        let zoom = if selected { ZOOM } else { 1.0 };
        (class.run_scale_to)(cx, node, ZOOM_SECONDS, self.resting_scale.get() * zoom, ZOOM_TAG);
    }

    /// 3.x tints the item, and 2.x its label.
    pub fn set_enabled(self, cx: &mut Cx, enabled: bool) {
        let tinted = match dialect() {
            Dialect::V2 => self.label.get(self.item.node),
            Dialect::V3 => Some(self.item.node.pin()),
        };
        if let Some(tinted) = tinted.filter(|_| self.item.enabled.get() != enabled) {
            if enabled {
                tinted.dispatch().set_color(cx, self.enabled_color.get());
            } else {
                self.enabled_color.set(tinted.dispatch().color(cx));
                tinted.dispatch().set_color(cx, self.disabled_color.get());
            }
        }
        self.item.enabled.set(enabled);
    }
}
