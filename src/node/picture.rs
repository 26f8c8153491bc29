//! What a sprite shows, and which sprites show the same.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Node;
use crate::host::{Cx, Slot};
use crate::render::{BlendFunc, Material, Quad};
use crate::texture::Texture;

/// The members of a sprite that every frame reads. Only its node's setters change them, or a game's subclass.
#[repr(C)]
pub struct Picture {
    /// In the node's own space, even inside a batch node.
    pub quad: Cell<Quad>,
    blend: Cell<BlendFunc>,
    pub texture: Slot<Texture>,
}

impl Default for Picture {
    fn default() -> Self {
        Self { quad: Cell::default(), blend: Cell::new(BlendFunc::PREMULTIPLIED), texture: Slot::default() }
    }
}

impl Picture {
    #[inline(always)]
    pub fn blend(&self) -> BlendFunc {
        self.blend.get()
    }

    #[inline(always)]
    pub fn is_flat(&self) -> bool {
        self.quad.get().corners.iter().fold(0, |bits, corner| bits | corner.position.z.to_bits()) == 0
    }

    #[inline(always)]
    pub fn material(&self) -> Option<Material> {
        self.texture.read(Texture::name).map(|texture| Material::textured(texture, self.blend()))
    }

    #[inline]
    pub fn change_quad(&self, node: &Node, quad: Quad) {
        self.quad.set(quad);
        node.only_moved.set(false);
        node.shortcuts.likeness.take();
    }

    pub fn change_blend(&self, node: &Node, blend: BlendFunc) {
        self.blend.set(blend);
        node.shortcuts.likeness.take();
    }

    pub fn change_texture(&self, cx: &mut Cx, node: &Node, texture: Option<&Texture>) {
        node.shortcuts.likeness.take();
        self.texture.set(cx, texture);
    }
}

/// Sprites with the same one have equal pictures, so a crowd of them is drawn from one picture, and half of each sprite
/// stays unread. The default is that of a sprite not yet compared.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Likeness(u64);

impl Likeness {
    /// No sprite has it.
    const UNMATCHED: Self = Self(u64::MAX);

    #[inline(always)]
    fn or_new(self) -> Self {
        static LATEST: AtomicU64 = AtomicU64::new(0);
        if self != Self::default() {
            return self;
        }
        // Only the engine's thread comes here, so no locked instruction is needed.
        LATEST.store(LATEST.load(Relaxed) + 1, Relaxed);
        Self(LATEST.load(Relaxed))
    }
}

/// The latest picture that a walk through sprites of one texture and blending has read.
pub struct Model<'a> {
    picture: &'a Picture,
    likeness: Likeness,
    /// How many sprites in a row have been known to look like it.
    followers: usize,
}

impl<'a> Model<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        Self { picture, likeness: Likeness::UNMATCHED, followers: 0 }
    }

    /// Whether the sprites to come are likely to look like it too.
    #[inline(always)]
    pub fn leads_a_crowd(&self) -> bool {
        self.followers >= 16
    }

    /// A picture equal to the node's own, if that is flat and has the walk's texture and blending.
    #[inline(always)]
    pub fn picture_for(&mut self, node: &'a Node) -> Option<&'a Picture> {
        let likeness = &node.shortcuts.likeness;
        if likeness.get() == self.likeness {
            self.followers += 1;
            return Some(self.picture);
        }
        self.followers = 0;
        let has_same_paint = |own: &&Picture| {
            own.texture.as_ptr() == self.picture.texture.as_ptr() && own.blend() == self.picture.blend()
        };
        let own = node.picture().filter(has_same_paint)?;
        // A subclass may write to its members unseen, and only one can move the corners out of the node's plane.
        if node.shortcuts.is_subclass.get() {
            return own.is_flat().then_some(own);
        }
        if self.likeness == Likeness::UNMATCHED || own.quad != self.picture.quad {
            (self.picture, self.likeness) = (own, likeness.get().or_new());
        }
        likeness.set(self.likeness);
        Some(own)
    }
}
