//! Widgets with a label, and text fields.

use crate::ffi::ui::{add_kind, drop_kind, embed_kind, with_kind};
use crate::geometry::Size;
use crate::host::{Cx, Str, StringSink, enter};
use crate::node::Node;
use crate::ui_controls::{
    self, Caption, EntryHost, EntryRules, EntryString, Lettering, UiAtlasText, UiBitmapText, UiText, UiTextField,
};

/// The name of any label's font.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_caption_font(label: Option<&Node>, out: StringSink) {
    enter(|cx| label.map(|label| out.put(Caption::of(label).font(cx))));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_lettering_construct(node: &Node, room: *mut Lettering) {
    // SAFETY: The room is among the object's members, and its destructor drops the kind.
    unsafe { embed_kind(node, room) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_lettering_destruct(node: &Node, kind: *mut Lettering) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_lettering_set_text(node: &Node, text: Str<'_>) {
    with_kind(node, |cx, widget, kind: &Lettering| kind.set_text(cx, widget, text.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_lettering_refit(node: &Node) {
    with_kind(node, |cx, widget, kind: &Lettering| kind.refit(cx, widget));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_lettering_natural_size(node: &Node) -> Size {
    with_kind(node, |cx, widget, kind: &Lettering| kind.natural_size(cx, widget))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_lettering_font(node: &Node, out: StringSink) {
    with_kind(node, |_, _, kind: &Lettering| out.put(kind.font().bytes()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_text_construct(node: &Node, room: *mut UiText) {
    // SAFETY: The room is among the object's members, and its destructor drops the kind.
    unsafe { embed_kind(node, room) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_text_destruct(node: &Node, kind: *mut UiText) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_text_set_font(node: &Node, font: Str<'_>) {
    with_kind(node, |cx, widget, kind: &UiText| kind.set_font(cx, widget, font.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_text_set_font_size(node: &Node, size: f32) {
    with_kind(node, |cx, widget, kind: &UiText| kind.set_font_size(cx, widget, size));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_text_set_area(node: &Node, area: Size) {
    with_kind(node, |cx, widget, kind: &UiText| kind.set_area(cx, widget, area));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_bitmap_text_construct(node: &Node) {
    add_kind::<UiBitmapText>(node);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_bitmap_text_set_font(node: &Node, file: Str<'_>) {
    with_kind(node, |cx, widget, kind: &UiBitmapText| kind.set_font(cx, widget, file.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_atlas_text_construct(node: &Node) {
    add_kind::<UiAtlasText>(node);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_atlas_text_set_grid(node: &Node, file: Str<'_>, width: i32, height: i32, first: u8) {
    with_kind(node, |cx, widget, kind: &UiAtlasText| kind.set_grid(cx, widget, file.bytes(), [width, height], first));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_text_field_construct(
    node: &Node,
    room: *mut UiTextField,
    missed: Option<extern "C-unwind" fn(&mut Cx, &Node)>,
) {
    // SAFETY: The room is among the object's members, and its destructor drops the kind.
    unsafe { embed_kind(node, room) }
    with_kind(node, |_, _, kind: &UiTextField| kind.missed.set(missed));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_text_field_destruct(node: &Node, kind: *mut UiTextField) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_text_field_set_string(node: &Node, which: EntryString, text: Str<'_>) {
    with_kind(node, |cx, widget, kind: &UiTextField| kind.set_string(cx, widget, which, text.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_text_field_set_max_length(node: &Node, length: i32) {
    with_kind(node, |cx, widget, kind: &UiTextField| kind.set_max_length(cx, widget, length));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_text_field_set_font(node: &Node, font: Str<'_>) {
    with_kind(node, |cx, widget, kind: &UiTextField| kind.set_font(cx, widget, font.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_text_field_set_font_size(node: &Node, size: i32) {
    with_kind(node, |cx, widget, kind: &UiTextField| kind.set_font_size(cx, widget, size));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_entry_set_host(host: &'static EntryHost) {
    ui_controls::set_entry_host(host);
}

/// How many of the typed bytes fit after the text.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_entry_admit(rules: &EntryRules, text: Str<'_>, typed: Str<'_>) -> usize {
    rules.admit(text.bytes(), typed.bytes()).len()
}

/// Says whether the insertion is refused.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_entry_note_insertion(rules: &EntryRules, text: Str<'_>, typed: Str<'_>) -> bool {
    rules.note_insertion(text.bytes(), typed.bytes())
}
