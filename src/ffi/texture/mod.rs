//! Textures. A pixel format crosses as the number of a `PixelFormat`, and any other number means none.

mod atlas;
mod cache;

use std::ffi::{c_char, c_void};

use super::image_file::{ImageView, or_log, pixels_at};
use crate::files;
use crate::geometry::{Rect, Size, Vec2};
use crate::gl::Sampling;
use crate::host::{self, Object, Str, StringSink, enter};
use crate::image_file::{ImageError, PixelFormat};
use crate::texture::{self, Texture};

/// Fills in the block after its object header. Any thread may call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_texture_construct(texture: *mut Texture) {
    // SAFETY: The object has its header and room for the rest.
    unsafe { texture.write(Texture::new(texture.cast::<Object>().read())) }
}

/// The last call on a texture, from its destructor. Any thread may call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_texture_destruct(texture: *mut Texture) {
    // SAFETY: It was constructed, and after this only its header is used, which has nothing to drop.
    unsafe { texture.drop_in_place() }
}

/// `levels` points to the pixels of each mipmap level, the largest first. If that one is null, the texture is blank.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_texture_init_with_pixels(
    texture: &Texture,
    format: i32,
    width: u32,
    height: u32,
    levels: *const *const c_void,
    level_count: usize,
) -> bool {
    let format = PixelFormat::from_number(format).ok_or(ImageError::UnsupportedPixels);
    let Some(format) = or_log("make a texture", format) else { return false };
    // SAFETY: The caller lends that many levels.
    let levels = unsafe { host::slice(levels, level_count) }.iter().take_while(|data| !data.is_null());
    // SAFETY: The caller lends each level's pixels.
    let pixels =
        |(level, &data)| unsafe { pixels_at(data, format, crate::image_file::mipmap_size([width, height], level)) };
    let levels: Vec<_> = (0..).zip(levels).map(pixels).collect();
    enter(|cx| texture.init_with_pixels(cx, format, [width, height], &levels))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_init_with_image(texture: &Texture, image: ImageView, format: i32) -> bool {
    texture.set_path(files::path_of(&image.path).into());
    let bitmap = or_log("make a texture of an image", image.to_bitmap());
    bitmap.is_some_and(|bitmap| enter(|cx| texture.init_converted(cx, &bitmap, PixelFormat::from_number(format))))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_init_with_file(texture: &Texture, name: Str) -> bool {
    let path = or_log("make a texture", files::locate(name.bytes()));
    path.is_some_and(|path| enter(|cx| texture::refill(cx, texture, &path)))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_set_used_size(texture: &Texture, size: Size) {
    texture.set_used_size(size);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_texture_update(
    texture: &Texture,
    data: *const c_void,
    x: u32,
    y: u32,
    width: u32,
    height: u32,
) -> bool {
    let area = [x, y, width, height];
    // SAFETY: The caller lends the area's pixels, in the texture's format.
    let pixels = unsafe { host::slice(data.cast(), texture.bytes_in(area)) };
    enter(|cx| texture.update(cx, area, pixels))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_release_pixels(texture: &Texture) {
    texture.release_pixels();
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_set_sampling(texture: &Texture, sampling: Sampling) {
    enter(|cx| texture.set_sampling(cx, sampling));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_set_antialiased(texture: &Texture, antialiased: bool) {
    enter(|cx| texture.set_antialiased(cx, antialiased));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_generate_mipmaps(texture: &Texture) {
    enter(|cx| texture.generate_mipmaps(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_draw_at(texture: &Texture, origin: Vec2) {
    enter(|cx| texture.draw_at(cx, origin));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_draw_in(texture: &Texture, rect: Rect) {
    enter(|cx| texture.draw_in(cx, rect));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_content_size(texture: &Texture) -> Size {
    texture.content_size()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_path(texture: &Texture, out: StringSink) {
    out.put(texture.path().as_os_str().as_encoded_bytes());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_describe(texture: &Texture, out: StringSink) {
    out.put(texture.describe());
}

/// It is empty if the texture has no format.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_format_name(texture: &Texture) -> *const c_char {
    texture.pixel_format().map_or(c"", PixelFormat::name).as_ptr()
}

/// Zero if pictures keep their own format.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_default_format() -> i32 {
    texture::default_format().map_or(0, |format| format as i32)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_set_default_format(format: i32) {
    texture::set_default_format(PixelFormat::from_number(format));
}
