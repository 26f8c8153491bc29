//! Sprite batch nodes.

use crate::host::{Counted, Cx, enter};
use crate::node::Node;
use crate::sprite::{Batch, BatchClass, SpriteNode, set_batch_of_tree};
use crate::texture::{Atlas, Texture};

fn with_batch(node: &Node, body: impl FnOnce(&mut Cx, &Batch)) {
    enter(|cx| body(cx, node.pin().part().expect("only a batch node makes these calls")));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_batch_construct(node: &Node, batch: *mut Batch, class: &'static BatchClass) {
    // SAFETY: `batch` is room among the node's own members, which its destructor gives up below.
    unsafe {
        batch.write(Batch::new(class));
        node.become_engine_class().set(Some(&*batch));
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_batch_destruct(node: &Node, batch: *mut Batch) {
    enter(|cx| {
        node.for_each_child(cx, |cx, child| set_batch_of_tree(cx, child, None));
        // SAFETY: It was constructed above, and nothing uses it after this.
        unsafe {
            node.become_engine_class().set(None);
            batch.drop_in_place();
        }
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_batch_set_texture(node: &Node, texture: Option<&Texture>) {
    with_batch(node, |cx, batch| batch.set_texture(cx, texture));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_batch_set_atlas(node: &Node, atlas: Option<&Atlas>) {
    with_batch(node, |cx, batch| batch.set_atlas(cx, node, atlas));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_batch_list_descendants(node: &Node) {
    with_batch(node, |cx, batch| batch.list_descendants(cx, node));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_batch_fill_atlas(node: &Node) {
    with_batch(node, |cx, batch| batch.fill_atlas(cx, node));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_batch_insert_quad(node: &Node, sprite: Option<&Node>, index: usize) {
    with_batch(node, |cx, batch| match sprite.and_then(SpriteNode::of) {
        Some(sprite) => batch.insert_quad(cx, sprite, index),
        None => log::error!("insertQuadFromSprite: the sprite is null"),
    });
}
