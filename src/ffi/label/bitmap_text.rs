//! 2.x bitmap-font labels and their configurations.

use std::ffi::c_void;
use std::rc::Rc;

use crate::color::Rgb;
use crate::font::{self, BmFont};
use crate::geometry::Vec2;
use crate::host::{Counted, Str, StringSink, enter};
use crate::label::{Align, BitmapText, BitmapTextClass, BitmapTextStyle};
use crate::node::Node;

/// Shares a bitmap font until it is freed.
pub struct BmFontHandle(Rc<BmFont>);

#[repr(C)]
pub struct BmFontSummary {
    line_height: i32,
    /// Top, right, bottom and left.
    padding: [i32; 4],
    characters: usize,
    kernings: usize,
}

/// Gives the path of the font's image. Null if the font cannot be read.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bmfont_load(file: Str, image: StringSink) -> Option<Box<BmFontHandle>> {
    let font = enter(|_| font::load_single_page_bmfont(&file.text()))?;
    image.put(&font.pages[0]);
    Some(Box::new(BmFontHandle(Rc::new(font))))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_bmfont_free(_handle: Option<Box<BmFontHandle>>) {}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_bmfont_summary(handle: Option<&BmFontHandle>) -> BmFontSummary {
    let font = handle.map(|handle| handle.0.clone()).unwrap_or_default();
    let (characters, kernings) = (font.chars.len(), font.kernings.len());
    BmFontSummary { line_height: font.line_height as i32, padding: font.padding, characters, kernings }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bmfont_characters(
    handle: Option<&BmFontHandle>,
    target: *mut c_void,
    put: extern "C-unwind" fn(target: *mut c_void, character: u32),
) {
    handle.iter().flat_map(|handle| handle.0.chars.keys()).for_each(|character| put(target, u32::from(*character)));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_bitmap_text_new(class: &'static BitmapTextClass) -> Box<BitmapText> {
    Box::new(BitmapText::new(class))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_bitmap_text_free(_text: Box<BitmapText>) {}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_bitmap_text_set_font(text: &BitmapText, font: &BmFontHandle) {
    text.set_font(font.0.clone());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_bitmap_text_set_text(text: &BitmapText, string: Str) {
    text.set_text(&string.text());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bitmap_text_lay_out(text: &BitmapText, node: &Node, style: BitmapTextStyle) {
    enter(|cx| text.lay_out(cx, &node.pin(), style));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bitmap_text_show(text: &BitmapText, node: &Node, image_offset: Vec2) {
    enter(|cx| text.show(cx, &node.pin(), Align::Start, image_offset));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bitmap_text_update_displayed_color(node: &Node, parent_color: Rgb) {
    enter(|cx| BitmapText::update_displayed_color(cx, &node.pin(), parent_color));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bitmap_text_update_displayed_opacity(node: &Node, parent_opacity: u8) {
    enter(|cx| BitmapText::update_displayed_opacity(cx, &node.pin(), parent_opacity));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_bitmap_text_set_opacity_modifies_rgb(node: &Node, modifies: bool) {
    enter(|cx| node.pin().for_each_child(cx, |cx, child| child.dispatch().set_opacity_modifies_rgb(cx, modifies)));
}
