//! A node that draws all the sprites under it with one texture and one blend function.
//!
//! The renderer batches anyway, so the sprites go straight to it. The atlas, the list of descendants and the atlas
//! indices are brought up to date only when the game asks for them.

use std::cell::Cell;

use super::SpriteNode;
use super::batch_walk::{self, Painter};
use super::stamps::Stamps;
use crate::geometry::Mat4;
use crate::host::{Counted, Cx, Pinned, Slot};
use crate::node::{Node, Part, VisitFlags, order_epoch};
use crate::render::{self, BlendFunc, Material, Quad};
use crate::texture::{Atlas, Texture};

/// Neither runs game code.
#[repr(C)]
pub struct BatchClass {
    pub clear_descendants: extern "C-unwind" fn(&Node),
    pub push_descendant: extern "C-unwind" fn(&Node, sprite: &Node),
}

/// The members of a `SpriteBatchNode` or `CCSpriteBatchNode`.
#[repr(C)]
pub struct Batch {
    pub atlas: Slot<Atlas>,
    pub blend: Cell<BlendFunc>,
    class: &'static BatchClass,
    /// The order's epoch when the descendants were last listed, or zero if some have come or gone since.
    listed_at: Cell<u64>,
    /// How many quads at the start of the atlas are copies of the sprites'. Any after those are the game's own.
    mirrored: Cell<usize>,
    stamps: Box<Stamps>,
}

impl Batch {
    pub fn new(class: &'static BatchClass) -> Self {
        let (atlas, listed_at, mirrored, stamps) = Default::default();
        Self { atlas, blend: Cell::new(BlendFunc::PREMULTIPLIED), class, listed_at, mirrored, stamps }
    }

    /// The batch node that draws this node's children.
    pub fn around(node: &Node) -> Option<Pinned<Node>> {
        node.part::<Self>().map(|_| node.pin()).or_else(|| SpriteNode::of(node)?.batch.get())
    }

    pub fn set_texture(&self, cx: &mut Cx, texture: Option<&Texture>) {
        if let Some(atlas) = self.atlas.get() {
            atlas.texture.set(cx, texture);
        }
        self.blend.set(texture.map_or(BlendFunc::STRAIGHT, Texture::default_blend));
    }

    /// The sprites point at the atlas, so they are told of a new one.
    pub fn set_atlas(&self, cx: &mut Cx, node: &Node, atlas: Option<&Atlas>) {
        let _old = self.atlas.replace(atlas.map(Atlas::retain));
        self.mirrored.set(0);
        node.for_each_child(cx, |cx, child| set_batch_of_tree(cx, child, Some(node)));
    }

    pub(super) fn note_change(&self) {
        self.listed_at.set(0);
    }

    /// Lists the sprites in drawing order, and numbers them.
    pub fn list_descendants(&self, cx: &mut Cx, node: &Node) {
        if self.listed_at.get() == order_epoch(cx) {
            return;
        }
        (self.class.clear_descendants)(node);
        let mut index = 0;
        batch_walk::list(cx, node, |child, _| {
            if let Some(sprite) = SpriteNode::of(child) {
                sprite.atlas_index.set(index);
                (self.class.push_descendant)(node, child);
                index += 1;
            }
        });
        self.listed_at.set(order_epoch(cx));
    }

    /// Copies the sprites' quads, in the batch node's space, to the start of the atlas.
    pub fn fill_atlas(&self, cx: &mut Cx, node: &Node) {
        let Some(atlas) = self.atlas.get() else { return };
        let mut quads = Vec::new();
        batch_walk::list(cx, node, |child, transform| {
            quads.extend(SpriteNode::of(child).map(|sprite| sprite.placed_quad(transform)));
        });
        atlas.edit("getTextureAtlas", |list| {
            list.remove(0, self.mirrored.replace(quads.len()).min(list.count()))?;
            list.set_capacity(list.slots().len().max(list.count() + quads.len()))?;
            list.insert(0, &quads)
        });
    }

    /// Adds a copy of a sprite's quad that no node stands for.
    pub fn insert_quad(&self, cx: &mut Cx, sprite: SpriteNode, index: usize) {
        let Some(atlas) = self.atlas.get() else { return };
        let quad = sprite.placed_quad(&sprite.node.transform_within(cx, &Mat4::IDENTITY));
        atlas.edit("insertQuadFromSprite", |list| {
            list.set_capacity(list.slots().len().max(list.count() + 1))?;
            list.insert(index.clamp(self.mirrored.get().min(list.count()), list.count()), &[quad])
        });
    }
}

impl Part for Batch {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        let Some(atlas) = self.atlas.get() else { return };
        let material = Material::textured(atlas.texture.read(Texture::name).unwrap_or_default(), self.blend.get());
        let global_z = node.global_z.get();
        batch_walk::draw(cx, node, transform, Painter { material, global_z, batch: node, stamps: &self.stamps });
        let list = atlas.quads.borrow();
        let own_quads = list.slots().get(self.mirrored.get()..list.count()).unwrap_or_default();
        render::renderer(cx).add_quads(material, global_z, transform, own_quads);
    }

    /// The sprites' own `visit` and `draw` are never called.
    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        node.visit_without_children(cx, parent_transform, flags, |cx, to_world, flags| {
            self.draw(cx, node, to_world, flags)
        });
    }

    fn child_added(&self, cx: &mut Cx, node: &Node, child: &Node) {
        set_batch_of_tree(cx, child, Some(node));
    }

    fn child_removed(&self, cx: &mut Cx, child: &Node) {
        set_batch_of_tree(cx, child, None);
    }
}

impl SpriteNode<'_> {
    /// A hidden sprite's has no area.
    fn placed_quad(self, transform: &Mat4) -> Quad {
        let mut quad = self.quad.get();
        let scale = if self.node.visible.get() { 1.0 } else { 0.0 };
        for corner in &mut quad.corners {
            corner.position = (transform.transform_point3(corner.position.into()) * scale).into();
        }
        quad
    }

    /// Writes the quad to its place in the atlas, for a game that fills one of its own from sprites.
    pub fn write_to_atlas(self, cx: &mut Cx) {
        if let (Some(atlas), Ok(index)) = (self.atlas.get(), usize::try_from(self.atlas_index.get()))
            && !self.batch.is_set()
        {
            let quad = self.placed_quad(&self.node.transform_within(cx, &Mat4::IDENTITY));
            atlas.edit("updateTransform", |list| list.update(index, quad));
        }
    }
}

pub(crate) fn set_batch_of_tree(cx: &mut Cx, node: &Node, batch: Option<&Node>) {
    if let Some(sprite) = SpriteNode::of(node) {
        (sprite.class().set_batch)(cx, node, batch);
        node.for_each_child(cx, |cx, child| set_batch_of_tree(cx, child, batch));
    }
}
