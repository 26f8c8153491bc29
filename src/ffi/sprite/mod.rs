//! Sprites.

mod batch;

use std::ffi::c_void;
use std::ptr;

use super::sheet::{MeshView, PutMesh};
use crate::geometry::{Rect, Size};
use crate::host::{Counted, Cx, Str, enter, pool};
use crate::node::Node;
use crate::render::BlendFunc;
use crate::sheet::SpriteFrame;
use crate::sprite::{Batch, Sprite, SpriteClass, SpriteNode};
use crate::texture::Texture;

fn with_sprite<R>(node: &Node, body: impl FnOnce(&mut Cx, SpriteNode) -> R) -> R {
    enter(|cx| body(cx, SpriteNode::of(&node.pin()).expect("only a sprite makes these calls")))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_sprite_construct(node: &Node, sprite: *mut Sprite, class: &'static SpriteClass) {
    // SAFETY: `sprite` is room among the node's own members, which its destructor gives up below.
    unsafe {
        sprite.write(Sprite::new(class));
        node.become_engine_class().set(Some(&*sprite));
        node.room_for_picture().set(Some(&(*sprite).picture));
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_sprite_destruct(node: &Node, sprite: *mut Sprite) {
    // SAFETY: It was constructed above, and nothing uses it after this.
    enter(|_| unsafe {
        node.become_engine_class().set(None);
        sprite.drop_in_place();
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_init(node: &Node, texture: Option<&Texture>, rect: Rect, rotated: bool) {
    with_sprite(node, |cx, sprite| sprite.init(cx, texture.map(Texture::pin).as_deref(), rect, rotated));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_texture(node: &Node, texture: Option<&Texture>) {
    with_sprite(node, |cx, sprite| sprite.set_texture(cx, texture));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_update_blend(node: &Node) {
    with_sprite(node, |cx, sprite| sprite.update_blend(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_opacity_modifies_rgb(node: &Node, modifies: bool) {
    with_sprite(node, |cx, sprite| sprite.set_opacity_modifies_rgb(cx, modifies));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_texture_rect(node: &Node, rect: Rect, rotated: bool, untrimmed: Size) {
    with_sprite(node, |cx, sprite| sprite.set_texture_rect(cx, rect, rotated, untrimmed));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_texture_coords(node: &Node, rect: Rect) {
    with_sprite(node, |_, sprite| sprite.set_texture_coords(rect));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_blend(node: &Node, blend: BlendFunc) {
    with_sprite(node, |_, sprite| sprite.set_blend(blend));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_flipped(node: &Node, x: bool, y: bool) {
    with_sprite(node, |cx, sprite| sprite.set_flipped(cx, x, y));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_resize(node: &Node, size: Size) {
    with_sprite(node, |cx, sprite| sprite.resize(cx, size));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_stretches(node: &Node, stretches: bool) {
    with_sprite(node, |cx, sprite| sprite.set_stretches(cx, stretches));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_center_fractions(node: &Node, center: Rect) {
    with_sprite(node, |_, sprite| sprite.set_center_fractions(center));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_center_rect(node: &Node, center: Rect) {
    with_sprite(node, |_, sprite| sprite.set_center_rect(center));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_center_fractions(node: &Node) -> Rect {
    with_sprite(node, |_, sprite| sprite.center_fractions())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_frame(node: &Node, frame: Option<&SpriteFrame>) {
    with_sprite(node, |cx, sprite| match frame {
        Some(frame) => sprite.set_frame(cx, &frame.pin()),
        None => log::error!("a sprite was given a null frame, and keeps its picture"),
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_show_animation_frame(node: &Node, animation: Str, index: usize) {
    with_sprite(node, |cx, sprite| sprite.show_animation_frame(cx, animation.bytes(), index));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_shows(node: &Node, frame: Option<&SpriteFrame>) -> bool {
    with_sprite(node, |cx, sprite| frame.is_some_and(|frame| sprite.shows(cx, frame)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_current_frame(node: &Node) -> *const SpriteFrame {
    with_sprite(node, |cx, sprite| {
        let Some(frame) = sprite.current_frame(cx) else { return ptr::null() };
        let pointer = ptr::from_ref(&*frame);
        if pointer != sprite.frame.as_ptr() {
            pool::autorelease(cx, frame);
        }
        pointer
    })
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_polygon(node: &Node, mesh: MeshView) {
    with_sprite(node, |_, sprite| sprite.set_polygon(mesh.to_mesh()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_mesh(node: &Node, target: *mut c_void, put: PutMesh) {
    with_sprite(node, |_, sprite| put(target, MeshView::of(&sprite.mesh())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_set_batch(node: &Node, batch: Option<&Node>) {
    with_sprite(node, |_, sprite| sprite.set_batch(batch));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_write_to_atlas(node: &Node) {
    with_sprite(node, |cx, sprite| sprite.write_to_atlas(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_sprite_atlas_index(node: &Node) -> i32 {
    with_sprite(node, |cx, sprite| {
        if let Some(node) = sprite.batch.get()
            && let Some(batch) = node.part::<Batch>()
        {
            batch.list_descendants(cx, &node);
        }
        sprite.atlas_index.get()
    })
}
