//! Render textures. `target` is the block among the members of `node`.

use super::node::{attach_part, drop_part};
use crate::files::path_of;
use crate::geometry::Size;
use crate::gl::Clearing;
use crate::host::{Counted, Cx, Str, StringSink, enter};
use crate::image_file::PixelFormat;
use crate::node::Node;
use crate::offscreen::{RenderTexture, Surface, VirtualViewport};
use crate::render::{self, Renderer};
use crate::texture::format_offset;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_render_texture_construct(node: &Node, block: *mut RenderTexture) {
    // SAFETY: The block is among the members of the node, whose destructor ends it.
    unsafe { attach_part(node, block, RenderTexture::default()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_render_texture_destruct(node: &Node, block: *mut RenderTexture) {
    // SAFETY: The destructor is its last user.
    unsafe { drop_part(node, block) }
}

/// `format` is the dialect's number for it.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_texture_init(
    target: &RenderTexture,
    node: &Node,
    size: Size,
    format: i32,
    depth_format: u32,
) -> bool {
    let format = PixelFormat::from_number(format.wrapping_add(format_offset())).unwrap_or(PixelFormat::Rgba8888);
    enter(|cx| target.init(cx, &node.pin(), size, format, depth_format).is_some())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_texture_begin(target: &RenderTexture, node: &Node) {
    enter(|cx| target.begin(cx, &node.pin()));
}

/// Clears the texture that has begun.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_texture_clear(clearing: Clearing) {
    enter(|cx| Surface::clear(cx, clearing));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_texture_end(target: &RenderTexture) {
    enter(|cx| target.end(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_texture_set_viewport(target: &RenderTexture, viewport: VirtualViewport) {
    target.set_virtual_viewport(viewport);
}

/// Gives RGBA pixels and returns their size, which is zero on failure. What has been queued is drawn first.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_texture_read(
    target: &RenderTexture,
    top_row_first: bool,
    pixels: StringSink,
) -> Size {
    let picture = enter(|cx| {
        render::flush(cx);
        if top_row_first { target.picture(cx) } else { target.surface()?.read(cx) }
    });
    picture.map_or(Size::ZERO, |picture| {
        pixels.put(&picture.pixels);
        Size::new(picture.width as f32, picture.height as f32)
    })
}

fn save(cx: &mut Cx, target: &RenderTexture, path: &[u8], opaque: bool) -> bool {
    let (path, picture) = (path_of(&path).into_owned(), target.picture(cx));
    let failed = |cause: &_| log::error!("cannot save {}: {cause}", path.display());
    picture.is_some_and(|picture| picture.save(&path, opaque).inspect_err(failed).is_ok())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_texture_save(target: &RenderTexture, path: Str<'_>, opaque: bool) -> bool {
    enter(|cx| save(cx, target, path.bytes(), opaque))
}

/// Saves it when the renderer reaches this point, and then calls `saved`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_render_texture_save_later(
    node: &Node,
    path: Str<'_>,
    opaque: bool,
    saved: extern "C-unwind" fn(&mut Cx, &Node, path: Str<'_>),
) {
    let (node, path) = (node.retain(), path.bytes().to_vec());
    enter(|cx| {
        cx.state::<Renderer>().add_callback(node.global_z.get(), move |cx| {
            node.part().inspect(|target| _ = save(cx, target, &path, opaque));
            saved(cx, &node, (&path).into());
        })
    });
}
