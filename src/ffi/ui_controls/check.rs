//! Check boxes, radio buttons and tabs. An index of -1 stands for none.

use crate::ffi::ui::{add_kind, drop_kind, embed_kind, with_kind, with_widget};
use crate::host::{Counted, Str, unpinned};
use crate::node::Node;
use crate::ui_controls::{TabStyle, UiCheck, UiCheckBox, UiCheckClass, UiRadio, UiRadioGroup, UiTabHeader, UiTabs};

fn number(index: Option<usize>) -> i32 {
    index.map_or(-1, |index| index as i32)
}

/// A negative number is past the end of any list.
fn index(number: i32) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_check_construct(
    node: &Node,
    room: *mut UiCheck,
    class: Option<&'static UiCheckClass>,
) {
    // SAFETY: The room is among the object's members, and its destructor drops the kind.
    unsafe { embed_kind(node, room) }
    with_kind(node, |_, _, kind: &UiCheck| kind.class.set(class));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_check_destruct(node: &Node, kind: *mut UiCheck) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_check_set_selected(node: &Node, selected: bool) {
    with_kind(node, |cx, widget, kind: &UiCheck| kind.set_selected(cx, widget, selected));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_check_announce(node: &Node, selected: bool) {
    with_widget(node, |cx, widget| UiCheck::announce(cx, widget, selected));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_check_box_construct(node: &Node) {
    add_kind::<UiCheckBox>(node);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_construct(node: &Node) {
    add_kind::<UiRadio>(node);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_group_construct(node: &Node) {
    add_kind::<UiRadioGroup>(node);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_group_count(node: &Node) -> usize {
    with_kind(node, |_, _, kind: &UiRadioGroup| kind.count())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_group_button(node: &Node, at: i32) -> *const Node {
    with_kind(node, |_, _, kind: &UiRadioGroup| unpinned(kind.button(index(at))))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_group_selected(node: &Node) -> *const Node {
    with_kind(node, |cx, _, kind: &UiRadioGroup| unpinned(kind.selected(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_group_selected_index(node: &Node) -> i32 {
    with_kind(node, |cx, _, kind: &UiRadioGroup| number(kind.selected_index(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_group_add(node: &Node, button: Option<&Node>) {
    with_kind(node, |cx, widget, kind: &UiRadioGroup| button.map(|button| kind.add(cx, widget, &button.pin())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_group_remove(node: &Node, button: Option<&Node>) {
    with_kind(node, |cx, _, kind: &UiRadioGroup| button.map(|button| kind.remove(cx, &button.pin())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_group_remove_all(node: &Node) {
    with_kind(node, |cx, _, kind: &UiRadioGroup| {
        (0..kind.count()).for_each(|_| _ = kind.button(0).map(|first| kind.remove(cx, &first)))
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_group_select(node: &Node, button: Option<&Node>, tells_listeners: bool) {
    with_kind(node, |cx, widget, kind: &UiRadioGroup| {
        kind.select(cx, widget, button.map(Node::pin).as_deref(), tells_listeners)
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_group_allows_none(node: &Node) -> bool {
    with_kind(node, |_, _, kind: &UiRadioGroup| kind.allows_none())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_radio_group_set_allows_none(node: &Node, allowed: bool) {
    with_kind(node, |cx, widget, kind: &UiRadioGroup| kind.set_allows_none(cx, widget, allowed));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_tab_header_construct(node: &Node, room: *mut UiTabHeader) {
    // SAFETY: The room is among the object's members, and its destructor drops the kind.
    unsafe { embed_kind(node, room) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_tab_header_destruct(node: &Node, kind: *mut UiTabHeader) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tab_header_set_text(node: &Node, text: Str<'_>) {
    with_kind(node, |cx, widget, kind: &UiTabHeader| {
        kind.edit_title(cx, widget, |cx, title| _ = title.set_text(cx, text.bytes()))
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tab_header_set_font(node: &Node, font: Str<'_>) {
    with_kind(node, |cx, widget, kind: &UiTabHeader| {
        kind.edit_title(cx, widget, |cx, title| title.set_font(cx, font.bytes(), kind.font_size.get()))
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tab_header_set_font_size(node: &Node, size: f32) {
    with_kind(node, |cx, widget, kind: &UiTabHeader| {
        kind.font_size.set(size);
        kind.edit_title(cx, widget, |cx, title| title.set_font_size(cx, size));
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tab_header_index(node: &Node) -> i32 {
    with_kind(node, |_, widget, kind: &UiTabHeader| number(kind.index(widget)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tabs_construct(node: &Node) {
    add_kind::<UiTabs>(node);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tabs_count(node: &Node) -> usize {
    with_kind(node, |_, _, kind: &UiTabs| kind.count())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tabs_header(node: &Node, at: i32) -> *const Node {
    with_kind(node, |_, _, kind: &UiTabs| unpinned(kind.tab(index(at)).map(|[header, _]| header)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tabs_page(node: &Node, at: i32) -> *const Node {
    with_kind(node, |_, _, kind: &UiTabs| unpinned(kind.tab(index(at)).map(|[_, page]| page)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tabs_index_of(node: &Node, header: *const Node) -> i32 {
    with_kind(node, |_, _, kind: &UiTabs| number(kind.index_of(header)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tabs_selected(node: &Node) -> i32 {
    with_kind(node, |_, _, kind: &UiTabs| number(kind.selected()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tabs_select(node: &Node, at: i32) {
    with_kind(node, |cx, widget, kind: &UiTabs| kind.select(cx, widget, Some(index(at))));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tabs_insert(node: &Node, at: i32, header: Option<&Node>, page: Option<&Node>) {
    with_kind(node, |cx, widget, kind: &UiTabs| {
        header.zip(page).map(|(header, page)| kind.insert(cx, widget, index(at), &header.pin(), &page.pin()))
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tabs_remove(node: &Node, at: i32) {
    with_kind(node, |cx, widget, kind: &UiTabs| kind.remove(cx, widget, index(at)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tabs_style(node: &Node) -> TabStyle {
    with_kind(node, |_, _, kind: &UiTabs| kind.style())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_tabs_set_style(node: &Node, style: TabStyle) {
    with_kind(node, |cx, widget, kind: &UiTabs| kind.set_style(cx, widget, style));
}
