//! A node that draws the particle systems under it with one texture and one blend function.

use std::cell::Cell;

use super::{ParticleNode, ParticleSystem};
use crate::geometry::Mat4;
use crate::host::{Counted, Cx, Slot};
use crate::node::{Node, Part, VisitFlags};
use crate::render::{self, BlendFunc, Material, Quad};
use crate::texture::{Atlas, Texture};

/// The members of a `ParticleBatchNode` or `CCParticleBatchNode`.
#[repr(C)]
pub struct ParticleBatch {
    /// It holds the texture. Its quads are filled in only when the game asks.
    pub atlas: Slot<Atlas>,
    pub blend: Cell<BlendFunc>,
}

impl Default for ParticleBatch {
    fn default() -> Self {
        Self { atlas: Slot::default(), blend: Cell::new(BlendFunc::PREMULTIPLIED) }
    }
}

impl ParticleBatch {
    pub fn set_texture(&self, cx: &mut Cx, texture: Option<&Texture>) {
        if let Some(atlas) = self.atlas.get() {
            atlas.texture.set(cx, texture);
        }
        if let Some(texture) = texture.filter(|_| self.blend.get() == BlendFunc::PREMULTIPLIED) {
            self.blend.set(texture.default_blend());
        }
    }

    /// Gives each system as many of the atlas's quads as it may have particles.
    pub fn fill_atlas(&self, cx: &mut Cx, node: &Node) {
        node.dispatch_sort_children(cx);
        let mut quads = Vec::new();
        for system in node.children().as_slice().iter().filter_map(|child| child.part::<ParticleSystem>()) {
            let end = quads.len() + system.total.get().max(0) as usize;
            system.write_quads(&Mat4::IDENTITY, &mut quads);
            quads.resize(end, Quad::default());
        }
        let Some(atlas) = self.atlas.get() else { return };
        atlas.edit("getTextureAtlas", |list| {
            list.set_count(0)?;
            list.set_capacity(list.slots().len().max(quads.len()))?;
            list.insert(0, &quads)
        });
    }
}

impl ParticleNode<'_> {
    /// Where its quads start in its batch node's atlas.
    pub fn atlas_index(self, cx: &mut Cx) -> i32 {
        let Some(batch) = self.node.parent.get().filter(|_| self.is_batched()) else { return 0 };
        batch.dispatch_sort_children(cx);
        let children = batch.children();
        let earlier = children.as_slice().iter().take_while(|child| !child.is(self.node));
        earlier.filter_map(|child| child.part::<ParticleSystem>()).map(|system| system.total.get()).sum()
    }
}

impl Part for ParticleBatch {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        let Some(texture) = self.atlas.get().and_then(|atlas| atlas.texture.read(Texture::name)) else { return };
        let material = Material::textured(texture, self.blend.get());
        for child in node.children().as_slice().iter().filter(|child| child.visible.get()) {
            if let Some(system) = child.part::<ParticleSystem>().filter(|system| system.has_quads()) {
                system.write_quads(transform, render::renderer(cx).begin_run(material, node.global_z.get()));
            }
        }
    }

    /// The systems are not visited, so their scales, rotations and children do not show.
    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        node.dispatch_sort_children(cx);
        node.visit_without_children(cx, parent_transform, flags, |cx, to_world, flags| {
            self.draw(cx, node, to_world, flags)
        });
    }

    fn child_added(&self, _: &mut Cx, node: &Node, child: &Node) {
        match child.part::<ParticleSystem>() {
            Some(first) if node.children().len() == 1 => self.blend.set(first.blend.get()),
            Some(_) => {}
            None => log::error!("addChild: a particle batch node draws only particle systems"),
        }
    }
}
