//! Buttons, image views, loading bars and sliders. An `index` is that of one of the kind's skins.

use crate::ffi::ui::{drop_kind, embed_kind, with_kind, with_widget};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Str, StringSink, unpinned};
use crate::nine_slice::PictureName;
use crate::node::Node;
use crate::ui::Widget;
use crate::ui_controls::{Skinned, UiButton, UiButtonClass, UiImage, UiLoadingBar, UiSlider, skinned};

fn with_skins<R>(node: &Node, body: impl FnOnce(&mut Cx, Widget<'_>, &dyn Skinned) -> R) -> R {
    with_widget(node, |cx, widget| body(cx, widget, skinned(widget).expect("only widgets with pictures call this")))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_skin_load(node: &Node, index: usize, name: PictureName<'_>) {
    with_skins(node, |cx, widget, kind| kind.load(cx, widget, index, name));
}

/// Returns the source.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_skin_name(node: &Node, index: usize, out: StringSink) -> i32 {
    with_skins(node, |_, _, kind| {
        let PictureName { name, source } = kind.skins()[index].name();
        out.put(name.bytes());
        source
    })
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_skin_set_center(node: &Node, index: usize, center: Rect) {
    with_skins(node, |cx, widget, kind| kind.sliceable().map(|kind| kind.set_center(cx, widget, index, center)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_skin_set_sliced(node: &Node, sliced: bool) {
    with_skins(node, |cx, widget, kind| kind.sliceable().map(|kind| kind.set_sliced(cx, widget, sliced)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_button_construct(
    node: &Node,
    room: *mut UiButton,
    class: Option<&'static UiButtonClass>,
) {
    // SAFETY: The room is among the object's members, and its destructor drops the kind.
    unsafe { embed_kind(node, room) }
    with_kind(node, |_, _, kind: &UiButton| kind.class.set(class));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_button_destruct(node: &Node, kind: *mut UiButton) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

/// It is made on first use.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_button_title(node: &Node) -> *const Node {
    with_kind(node, |cx, widget, kind: &UiButton| unpinned(Some(kind.title(cx, widget).0)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_button_set_title_label(node: &Node, label: Option<&Node>) {
    with_kind(node, |cx, widget, kind: &UiButton| label.map(|label| kind.set_title_label(cx, widget, &label.pin())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_button_set_title_text(node: &Node, text: Str<'_>) {
    with_kind(node, |cx, widget, kind: &UiButton| kind.set_title_text(cx, widget, text.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_button_set_title_font(node: &Node, font: Str<'_>, keeps_size: bool) {
    with_kind(node, |cx, widget, kind: &UiButton| kind.set_title_font(cx, widget, font.bytes(), keeps_size));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_button_set_title_font_size(node: &Node, size: f32) {
    with_kind(node, |cx, widget, kind: &UiButton| kind.set_title_font_size(cx, widget, size));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_button_unified_size(node: &Node) -> Size {
    with_kind(node, |cx, widget, kind: &UiButton| kind.unified_size(cx, widget))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_button_update_size(node: &Node) {
    with_kind(node, |cx, widget, kind: &UiButton| kind.update_size(cx, widget));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_button_forget_picture(node: &Node, index: usize) {
    with_kind(node, |_, _, kind: &UiButton| kind.forget_picture(index));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_image_construct(node: &Node, room: *mut UiImage) {
    // SAFETY: The room is among the object's members, and its destructor drops the kind.
    unsafe { embed_kind(node, room) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_image_destruct(node: &Node, kind: *mut UiImage) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_loading_bar_construct(node: &Node, room: *mut UiLoadingBar) {
    // SAFETY: The room is among the object's members, and its destructor drops the kind.
    unsafe { embed_kind(node, room) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_loading_bar_destruct(node: &Node, kind: *mut UiLoadingBar) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_loading_bar_set_percent(node: &Node, percent: f32) {
    with_kind(node, |cx, widget, kind: &UiLoadingBar| kind.set_percent(cx, widget, percent));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_loading_bar_set_from_right(node: &Node, from_right: bool) {
    with_kind(node, |cx, widget, kind: &UiLoadingBar| kind.set_from_right(cx, widget, from_right));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_slider_construct(node: &Node, room: *mut UiSlider) {
    // SAFETY: The room is among the object's members, and its destructor drops the kind.
    unsafe { embed_kind(node, room) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_slider_destruct(node: &Node, kind: *mut UiSlider) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_slider_set_value(node: &Node, value: i32, tells_listeners: bool) {
    with_kind(node, |cx, widget, kind: &UiSlider| kind.set_value(cx, widget, value, tells_listeners));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_slider_show_value(node: &Node) {
    with_kind(node, |cx, widget, kind: &UiSlider| kind.show_value(cx, widget));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_slider_value_at(node: &Node, point: Vec2) -> f32 {
    with_kind(node, |cx, widget, kind: &UiSlider| kind.value_at(cx, widget, point))
}
