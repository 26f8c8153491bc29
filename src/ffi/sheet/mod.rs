//! Sprite frames and their cache.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::ptr::{self};

use crate::geometry::{Rect, Vec2};
use crate::host::{Counted, Object, Str, enter, slice, unpinned};
use crate::plist::{self, Value};
use crate::render::Vertex;
use crate::sheet::{self, FrameCache, FrameShape, Mesh, Sheet, SheetTexture, SpriteFrame};
use crate::texture::Texture;

/// Borrowed triangles.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MeshView<'a> {
    vertices: *const Vertex,
    indices: *const u16,
    vertex_count: usize,
    index_count: usize,
    lifetime: PhantomData<&'a Mesh>,
}

/// Copies triangles that an export returns.
pub type PutMesh = extern "C-unwind" fn(target: *mut c_void, mesh: MeshView);

impl<'a> MeshView<'a> {
    pub(super) fn of(Mesh { vertices, indices }: &'a Mesh) -> Self {
        let (vertex_count, index_count) = (vertices.len(), indices.len());
        Self {
            vertices: vertices.as_ptr(),
            indices: indices.as_ptr(),
            vertex_count,
            index_count,
            lifetime: PhantomData,
        }
    }

    pub(super) fn to_mesh(self) -> Mesh {
        // SAFETY: The lender keeps that many of each there for the lifetime.
        let (vertices, indices) =
            unsafe { (slice(self.vertices, self.vertex_count), slice(self.indices, self.index_count)) };
        Mesh { vertices: vertices.into(), indices: indices.into() }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_frame_construct(block: *mut SpriteFrame) {
    // SAFETY: The object has its header, and room for the rest.
    unsafe { block.write(SpriteFrame::new(block.cast::<Object>().read())) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_frame_destruct(block: *mut SpriteFrame) {
    // SAFETY: It was constructed, and after this only its header is used, which has nothing to drop.
    enter(|_| unsafe { block.drop_in_place() });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frame_place(frame: &SpriteFrame, pixels: FrameShape, rotated: bool) {
    frame.place(pixels, rotated);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frame_set_file(frame: &SpriteFrame, name: Str) -> bool {
    enter(|_| frame.set_file(name.bytes()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frame_texture(frame: &SpriteFrame) -> *const Texture {
    enter(|cx| unpinned(frame.load_texture(cx)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frame_copy(frame: &SpriteFrame, from: &SpriteFrame) {
    enter(|_| frame.copy_from(from));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frame_set_mesh(frame: &SpriteFrame, mesh: MeshView) {
    frame.set_mesh(mesh.to_mesh());
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frame_mesh(frame: &SpriteFrame, target: *mut c_void, put: PutMesh) {
    put(target, MeshView::of(&frame.mesh().unwrap_or_default()));
}

/// The texture is `texture`, or else `texture_file`, or else the one that the sheet names.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_load(file: Str, texture_file: Str, texture: Option<&Texture>) {
    enter(|cx| {
        let named = if texture_file.bytes().is_empty() {
            SheetTexture::NamedInSheet
        } else {
            SheetTexture::File(texture_file.bytes())
        };
        sheet::load(cx, file.bytes(), texture.map_or(named, SheetTexture::Loaded));
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_add_listed(list: &Value, texture: Option<&Texture>) {
    enter(|cx| match (Sheet::parse(list), texture) {
        (Ok(sheet), Some(texture)) => sheet::add_frames(cx, sheet, texture),
        (Ok(_), None) => log::error!("cannot add sprite frames: the texture is null"),
        (Err(cause), _) => log::error!("cannot add sprite frames from memory: {cause}"),
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_reload(file: Str) -> bool {
    enter(|cx| sheet::reload(cx, file.bytes()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_has_sheet(file: Str) -> bool {
    enter(|cx| cx.state::<FrameCache>().has_sheet(file.bytes()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_get(name: Str) -> *const SpriteFrame {
    enter(|cx| unpinned(cx.state::<FrameCache>().get(name.bytes())))
}

/// Logs an error if there is no such frame.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_require(name: Str) -> *const SpriteFrame {
    enter(|cx| unpinned(cx.state::<FrameCache>().require(name.bytes())))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_insert(name: Str, frame: Option<&SpriteFrame>) {
    enter(|cx| match frame {
        Some(frame) => cx.state::<FrameCache>().insert(name.bytes(), frame.retain()),
        None => log::error!("addSpriteFrame: the frame for \"{}\" is null", name.text()),
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_remove(name: Str) {
    enter(|cx| cx.state::<FrameCache>().remove(name.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_remove_listed(list: &Value) {
    enter(|cx| sheet::remove_frames_listed(cx, list));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_remove_sheet(file: Str) {
    enter(|cx| match plist::load(file.bytes()) {
        Ok(list) => sheet::remove_frames_listed(cx, &list),
        Err(error) => log::error!("{error}"),
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_remove_unused() {
    enter(|cx| cx.state::<FrameCache>().remove_if(|frame| frame.object().reference_count() == 1));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_remove_of_texture(texture: *const Texture) {
    enter(|cx| cx.state::<FrameCache>().remove_if(|frame| ptr::eq(frame.texture.as_ptr(), texture)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frames_clear() {
    enter(|cx| *cx.state::<FrameCache>() = FrameCache::default());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mesh_area(mesh: MeshView) -> f32 {
    mesh.to_mesh().area()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_frame_set_texture(frame: &SpriteFrame, texture: Option<&Texture>) {
    enter(|cx| frame.texture.set(cx, texture));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_frame_set_rect(frame: &SpriteFrame, points: Rect, pixels: Rect) {
    frame.points.update(|shape| FrameShape { rect: points, ..shape });
    frame.pixels.update(|shape| FrameShape { rect: pixels, ..shape });
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_frame_set_offset(frame: &SpriteFrame, points: Vec2, pixels: Vec2) {
    frame.points.update(|shape| FrameShape { offset: points, ..shape });
    frame.pixels.update(|shape| FrameShape { offset: pixels, ..shape });
}
