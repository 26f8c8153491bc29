//! A label's font atlas.

use std::ptr;

use crate::font::{self, AtlasLetter, LetterSource, SharedAtlas};
use crate::host::{Str, enter, slice};
use crate::label::Label;
use crate::texture::Texture;

/// Shares an atlas until it is freed.
pub struct AtlasHandle(SharedAtlas);

/// Null with a system font.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_label_atlas(label: &Label) -> Option<Box<AtlasHandle>> {
    label.atlas().map(|atlas| Box::new(AtlasHandle(atlas)))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_label_uses_atlas(label: &Label, handle: &AtlasHandle) -> bool {
    label.atlas().is_some_and(|atlas| SharedAtlas::ptr_eq(&atlas, &handle.0))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_font_atlas_free(handle: Box<AtlasHandle>) {
    enter(|_| drop(handle));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_font_atlas_prepare(
    handle: &AtlasHandle,
    text: *const u32,
    length: usize,
) -> bool {
    // SAFETY: The caller lends that many code points.
    let text = unsafe { slice(text, length) };
    enter(|cx| handle.0.borrow_mut().prepare(cx, text.iter().copied().filter_map(char::from_u32)))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_font_atlas_letter(handle: &AtlasHandle, character: u32, letter: &mut AtlasLetter) -> bool {
    let atlas = handle.0.borrow();
    char::from_u32(character).and_then(|character| atlas.letter(character)).map(|found| *letter = *found).is_some()
}

/// Null past the last page.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_font_atlas_page(handle: &AtlasHandle, index: usize) -> *const Texture {
    handle.0.borrow().pages.get(index).map_or(ptr::null(), |page| ptr::from_ref(&**page))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_font_atlas_line_height(handle: &AtlasHandle) -> f32 {
    handle.0.borrow().line_height
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_font_atlas_set_line_height(handle: &AtlasHandle, height: f32) {
    handle.0.borrow_mut().line_height = height;
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_font_atlas_set_antialiased(handle: &AtlasHandle, antialiased: bool) {
    enter(|cx| handle.0.borrow_mut().set_antialiased(cx, antialiased));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_fonts_purge() {
    enter(font::purge);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_font_forget(file: Str) {
    enter(|cx| font::forget(cx, &file.text()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_font_reload_bitmap(file: Str) {
    enter(|cx| font::reload_bitmap(cx, &file.text()));
}
