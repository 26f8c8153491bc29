//! Texture atlases. A negative index or amount arrives as a huge one, and is refused like any other out of range.

use crate::host::{self, Object, enter};
use crate::render::Quad;
use crate::texture::{Atlas, Texture};

/// Fills in the block after its object header.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_texture_atlas_construct(atlas: *mut Atlas) {
    // SAFETY: The object has its header and room for the rest.
    unsafe { atlas.write(Atlas::new(atlas.cast::<Object>().read())) }
}

/// The last call on an atlas, from its destructor.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_texture_atlas_destruct(atlas: *mut Atlas) {
    // SAFETY: It was constructed, and after this only its header is used, which has nothing to drop.
    enter(|_| unsafe { atlas.drop_in_place() });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_atlas_init(atlas: &Atlas, texture: Option<&Texture>, capacity: usize) -> bool {
    cocos_texture_atlas_set_texture(atlas, texture);
    atlas.edit("initWithTexture", |quads| quads.set_capacity(0).and(quads.set_capacity(capacity)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_atlas_set_texture(atlas: &Atlas, texture: Option<&Texture>) {
    enter(|cx| atlas.texture.set(cx, texture));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_atlas_count(atlas: &Atlas) -> usize {
    atlas.quads.borrow().count()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_atlas_capacity(atlas: &Atlas) -> usize {
    atlas.quads.borrow().slots().len()
}

/// The host may read and write all of the capacity, until that changes.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_atlas_quads(atlas: &Atlas) -> *mut Quad {
    atlas.dirty.set(true);
    atlas.quads.borrow_mut().slots_mut().as_mut_ptr()
}

/// # Safety
/// Unless it is null, `quads` points to `amount` quads, which may be the atlas's own.
unsafe fn copy_of(atlas: &Atlas, quads: *const Quad, amount: usize) -> Option<Vec<Quad>> {
    // SAFETY: The caller promises it.
    (!quads.is_null() && amount <= cocos_texture_atlas_capacity(atlas))
        .then(|| unsafe { host::slice(quads, amount) }.to_vec())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_texture_atlas_set_quads(atlas: &Atlas, quads: *const Quad) {
    // SAFETY: The caller lends enough to fill the capacity.
    let copy = unsafe { copy_of(atlas, quads, cocos_texture_atlas_capacity(atlas)) };
    atlas.edit("setQuads", |quads| copy.map(|copy| quads.slots_mut().copy_from_slice(&copy)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_texture_atlas_insert(atlas: &Atlas, index: usize, quads: *const Quad, amount: usize) {
    // SAFETY: The caller lends that many.
    let copy = unsafe { copy_of(atlas, quads, amount) };
    atlas.edit("insertQuads", |quads| quads.insert(index, &copy?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_texture_atlas_update(atlas: &Atlas, index: usize, quad: *const Quad) {
    // SAFETY: The caller lends it. It is copied first, since it may be one of the atlas's own.
    let quad = unsafe { quad.as_ref() }.copied();
    atlas.edit("updateQuad", |quads| quads.update(index, quad?));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_atlas_remove(atlas: &Atlas, index: usize, amount: usize) {
    atlas.edit("removeQuadsAtIndex", |quads| quads.remove(index, amount));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_atlas_shift(atlas: &Atlas, from: usize, amount: usize, to: usize) {
    atlas.edit("moveQuadsFromIndex", |quads| quads.shift(from, amount, to));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_atlas_copy_tail(atlas: &Atlas, from: usize, to: usize) {
    atlas.edit("moveQuadsFromIndex", |quads| quads.copy_tail(from, to));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_atlas_blank(atlas: &Atlas, index: usize, amount: usize) {
    atlas.edit("fillWithEmptyQuadsFromIndex", |quads| quads.blank(index, amount));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_atlas_set_capacity(atlas: &Atlas, capacity: usize) -> bool {
    atlas.edit("resizeCapacity", |quads| quads.set_capacity(capacity))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_texture_atlas_grow_count(atlas: &Atlas, amount: usize) {
    atlas.edit("increaseTotalQuadsWith", |quads| quads.set_count(quads.count().checked_add(amount)?));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_texture_atlas_draw(atlas: &Atlas, start: usize, amount: usize) {
    enter(|cx| atlas.draw(cx, start, amount));
}
