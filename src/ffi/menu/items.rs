//! Menu items.

use std::ffi::c_void;

use super::{pointer, with_pinned};
use crate::geometry::Rect;
use crate::host::{Cx, enter};
use crate::menu::{self, ImageItem, ImageRole, Item, LabelItem, ToggleItem};
use crate::node::Node;

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_item_init(item: Item<'_>) {
    with_pinned(item.node, |cx| item.init(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_item_activate(item: Item<'_>) {
    with_pinned(item.node, |cx| item.activate(cx));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_item_rect(item: &Node) -> Rect {
    menu::item_rect(item)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_label_item_reset(view: LabelItem<'_>) {
    view.reset();
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_item_set_label(view: LabelItem<'_>, label: Option<&Node>) {
    with_pinned(view.item.node, |cx| view.set_label(cx, label));
}

/// `change` is given `context` and the label, and says whether that was of the right class.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_item_change_label(
    view: LabelItem<'_>,
    change: extern "C-unwind" fn(&mut Cx, *mut c_void, label: &Node) -> bool,
    context: *mut c_void,
) {
    with_pinned(view.item.node, |cx| view.change_label(cx, |cx, label| change(cx, context, label)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_item_activate(view: LabelItem<'_>) {
    with_pinned(view.item.node, |cx| view.activate(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_item_set_selected(view: LabelItem<'_>, selected: bool) {
    with_pinned(view.item.node, |cx| view.set_selected(cx, selected));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_item_set_enabled(view: LabelItem<'_>, enabled: bool) {
    with_pinned(view.item.node, |cx| view.set_enabled(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_image_item_set_images(
    view: ImageItem<'_>,
    normal: Option<&Node>,
    selected: Option<&Node>,
    disabled: Option<&Node>,
) {
    with_pinned(view.item.node, |cx| view.set_images(cx, [normal, selected, disabled]));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_image_item_set_image(view: ImageItem<'_>, role: ImageRole, image: Option<&Node>) {
    with_pinned(view.item.node, |cx| view.set_image(cx, role, image));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_image_item_set_selected(view: ImageItem<'_>, selected: bool) {
    with_pinned(view.item.node, |cx| view.set_selected(cx, selected));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_image_item_set_enabled(view: ImageItem<'_>, enabled: bool) {
    with_pinned(view.item.node, |cx| view.set_enabled(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_image_item_update_images(view: ImageItem<'_>) {
    with_pinned(view.item.node, |cx| view.update_images(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_toggle_show_first(view: ToggleItem<'_>) {
    with_pinned(view.item.node, |cx| view.show_first(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_toggle_set_index(view: ToggleItem<'_>, index: u32) {
    with_pinned(view.item.node, |cx| view.set_index(cx, index));
}

/// Null if it has no items.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_toggle_current(view: ToggleItem<'_>) -> *const Node {
    enter(|_| pointer(view.current()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_toggle_activate(view: ToggleItem<'_>) {
    with_pinned(view.item.node, |cx| view.activate(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_toggle_set_selected(view: ToggleItem<'_>, selected: bool) {
    with_pinned(view.item.node, |cx| view.set_selected(cx, selected));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_toggle_set_enabled(view: ToggleItem<'_>, enabled: bool) {
    with_pinned(view.item.node, |cx| view.set_enabled(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_toggle_clean_up_sub_items(view: ToggleItem<'_>) {
    with_pinned(view.item.node, |cx| view.clean_up_sub_items(cx));
}
