//! The texture cache.

use std::ffi::c_void;
use std::ptr::{self};

use crate::ffi::image_file::{ImageView, or_log};
use crate::host::{Counted, Cx, HostData, Str, StringSink, enter, unpinned};
use crate::texture::{self, Texture, TextureCache};

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_load(name: Str) -> *const Texture {
    enter(|cx| unpinned(texture::load(cx, name.bytes())))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_add_image(key: Str, image: ImageView) -> *const Texture {
    let bitmap = or_log(format_args!("make the texture {}", key.text()), image.to_bitmap());
    enter(|cx| unpinned(bitmap.and_then(|bitmap| texture::add_bitmap(cx, key.bytes(), &bitmap))))
}

/// The texture is null if the file cannot be loaded.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_load_in_background(
    name: Str,
    callback_key: Str,
    data: HostData,
    callback: extern "C-unwind" fn(&mut Cx, data: *mut c_void, texture: Option<&Texture>),
) {
    let callback = move |cx: &mut Cx, texture: Option<&Texture>| callback(cx, data.pointer(), texture);
    enter(|cx| texture::load_in_background(cx, name.bytes(), callback_key.bytes(), callback));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_unbind(callback_key: Str) {
    enter(|cx| texture::unbind_callbacks(cx, Some(callback_key.bytes())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_unbind_all() {
    enter(|cx| texture::unbind_callbacks(cx, None));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_stop_loading() {
    enter(texture::stop_loading);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_find(key: Str) -> *const Texture {
    enter(|cx| unpinned(texture::find(cx, key.bytes())))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_key_of(texture: Option<&Texture>, out: StringSink) {
    enter(|cx| out.put(texture.and_then(|texture| cx.state::<TextureCache>().key_of(texture)).unwrap_or_default()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_keys(out: StringSink) {
    enter(|cx| cx.state::<TextureCache>().entries().into_iter().for_each(|(key, _)| out.put(key)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_count() -> usize {
    enter(|cx| cx.state::<TextureCache>().count())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_report(out: StringSink) {
    enter(|cx| out.put(cx.state::<TextureCache>().report()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_reload(name: Str) -> bool {
    enter(|cx| texture::reload(cx, name.bytes()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_rename(key: Str, file_name: Str) {
    enter(|cx| texture::rename(cx, key.bytes(), file_name.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_remove_key(key: Str) {
    enter(|cx| texture::remove(cx, key.bytes()));
}

/// The pointer is only compared, so it may be null or stale.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_remove(texture: *const Texture) {
    enter(|cx| texture::remove_if(cx, |other| ptr::eq(other, texture)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_remove_unused() {
    enter(|cx| texture::remove_if(cx, |texture| texture.object().reference_count() == 1));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_cache_remove_all() {
    enter(|cx| texture::remove_if(cx, |_| true));
}
