//! Labels, text fields, and textures of text.

mod atlas;
mod bitmap_text;
mod field;
mod picture;
mod tile_grid;

use crate::color::Rgba;
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, Str, enter, unpinned};
use crate::label::{Label, LabelClass, TextAccents, TrueTypeStyle};
use crate::node::Node;
use crate::texture::Texture;

/// Enters the engine with the label's node pinned.
fn with_label<R>(label: &Label, body: impl FnOnce(&mut Cx) -> R) -> R {
    enter(|cx| {
        let _alive = label.node();
        body(cx)
    })
}

/// `label` is a block within the node's object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_label_construct(label: *mut Label, node: &Node, class: &'static LabelClass) {
    // SAFETY: The block has room, and stays in place until `cocos_label_destruct`.
    unsafe {
        label.write(Label::new(node, class));
        node.become_engine_class().set(Some(&*label));
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_label_destruct(label: *mut Label, node: &Node) {
    // SAFETY: The block was constructed, and the node stops using it first.
    enter(|_| unsafe {
        node.become_engine_class().set(None);
        label.drop_in_place();
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_reset(label: &Label) {
    with_label(label, |cx| label.reset(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_set_true_type(
    label: &Label,
    file: Str,
    style: TrueTypeStyle,
    accents: TextAccents,
) -> bool {
    with_label(label, |cx| {
        let loaded = label.set_true_type(cx, &file.text(), style);
        label.enable_accents(cx, accents);
        loaded
    })
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_set_bitmap_font(label: &Label, file: Str, image_offset: Vec2, size: f32) -> bool {
    with_label(label, |cx| label.set_bitmap_font(cx, &file.text(), image_offset, size))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_set_char_map(
    label: &Label,
    texture: Option<&Texture>,
    item_width: i32,
    item_height: i32,
    first: i32,
) -> bool {
    with_label(label, |_| texture.is_some_and(|texture| label.set_char_map(texture, [item_width, item_height], first)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_set_char_map_file(label: &Label, plist: Str) -> bool {
    with_label(label, |cx| label.set_char_map_file(cx, &plist.text()))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_label_use_system_font(label: &Label) {
    label.use_system_font();
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_label_set_system_font_size(label: &Label, size: f32) {
    label.set_system_font_size(size);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_label_set_bitmap_font_size(label: &Label, size: f32) {
    label.set_bitmap_font_size(size);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_label_font_size(label: &Label) -> f32 {
    label.font_size()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_set_dimensions(label: &Label, dimensions: Size) {
    with_label(label, |cx| label.set_dimensions(cx, dimensions));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_label_set_max_line_width(label: &Label, width: f32) {
    label.set_max_line_width(width);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_set_wraps(label: &Label, wraps: bool) {
    with_label(label, |cx| label.set_wraps(cx, wraps));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_set_overflow(label: &Label, overflow: u32) {
    with_label(label, |cx| label.set_overflow(cx, overflow.into()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_refresh(label: &Label) {
    with_label(label, |cx| label.refresh(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_update_content(label: &Label) {
    enter(|cx| label.update_content(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_character_count(label: &Label) -> usize {
    enter(|_| label.character_count())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_line_count(label: &Label) -> usize {
    with_label(label, |cx| label.line_count(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_letter(label: &Label, index: i32) -> *const Node {
    let letter = |cx: &mut Cx| label.letter(cx, index.try_into().ok()?);
    with_label(label, |cx| unpinned(letter(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_hand_color_to_letters(label: &Label) {
    with_label(label, |cx| label.hand_color_to_letters(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_hand_opacity_to_letters(label: &Label) {
    with_label(label, |cx| label.hand_opacity_to_letters(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_enable_outline(label: &Label, color: Rgba, size: i32) {
    with_label(label, |cx| label.enable_outline(cx, color, size));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_enable_glow(label: &Label, color: Rgba) {
    with_label(label, |cx| label.enable_glow(cx, color));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_label_enable_shadow(label: &Label, color: Rgba, offset: Size) {
    label.enable_shadow(color, offset);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_enable(label: &Label, effect: u32) {
    with_label(label, |cx| label.enable(cx, effect.into()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_label_disable(label: &Label, effect: u32) {
    with_label(label, |cx| label.disable(cx, effect.into()));
}
