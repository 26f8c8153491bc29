//! Textures and images of text.

use crate::geometry::Size;
use crate::host::{Str, StringSink, enter};
use crate::label::TextStyle;
use crate::texture::Texture;

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_text_draw_texture(style: &TextStyle, text: Str, texture: &Texture) -> bool {
    enter(|cx| style.draw_texture(cx, &text.text(), texture))
}

/// Gives premultiplied RGBA, and returns its size, which is zero if there is none.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_text_draw_pixels(style: &TextStyle, text: Str, pixels: StringSink) -> Size {
    enter(|cx| style.draw(cx, &text.text())).map_or(Size::ZERO, |bitmap| {
        pixels.put(&bitmap.pixels);
        Size::new(bitmap.width as f32, bitmap.height as f32)
    })
}
