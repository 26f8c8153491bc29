//! What a sprite is made of, and how it is drawn.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use super::batch;
use crate::geometry::{Mat4, Rect, Size, Vec2};
use crate::host::{Cx, Link, Slot};
use crate::node::{Node, Part, VisitFlags};
use crate::render::{self, BlendFunc, Material, Quad};
use crate::sheet::{Mesh, SpriteFrame};
use crate::texture::{Atlas, Texture};

/// The members of a `Sprite` or `CCSprite`. Those that every frame reads come first.
#[repr(C)]
pub struct Sprite {
    /// In the node's own space, even inside a batch node.
    pub quad: Cell<Quad>,
    pub blend: Cell<BlendFunc>,
    pub texture: Slot<Texture>,
    pub(super) engine: SpriteInternals,
    pub batch: Link<Node>,
    pub atlas: Link<Atlas>,
    /// 3.x keeps the frame that it was last given.
    pub frame: Slot<SpriteFrame>,
    /// The part of the texture, in points.
    pub rect: Cell<Rect>,
    /// Where the trimmed picture starts within the content.
    pub offset: Cell<Vec2>,
    pub unflipped_offset: Cell<Vec2>,
    pub original_size: Cell<Size>,
    pub atlas_index: Cell<i32>,
    pub rotated: Cell<bool>,
    pub opacity_modifies_rgb: Cell<bool>,
    pub flipped_x: Cell<bool>,
    pub flipped_y: Cell<bool>,
    pub stretches: Cell<bool>,
}

/// C reserves 2 words.
pub struct SpriteInternals {
    pub outline: OnceCell<Box<RefCell<Outline>>>,
    pub class: &'static SpriteClass,
}
const _: () = assert!(size_of::<SpriteInternals>() == 2 * 8);

/// What a 3.x sprite draws when that is not one quad.
#[derive(Default)]
pub struct Outline {
    pub kind: OutlineKind,
    pub mesh: Mesh,
}

#[derive(Clone, Default)]
pub enum OutlineKind {
    #[default]
    Quad,
    Polygon(Rc<Mesh>),
    /// Nine slices around this centre, in fractions of the picture from its top left.
    Sliced(Rect),
}

/// A sprite's virtual functions.
#[repr(C)]
pub struct SpriteClass {
    pub set_texture: extern "C-unwind" fn(&mut Cx, &Node, texture: Option<&Texture>),
    pub set_texture_rect: extern "C-unwind" fn(&mut Cx, &Node, rect: Rect, rotated: bool, untrimmed: Size),
    pub set_vertex_rect: extern "C-unwind" fn(&mut Cx, &Node, rect: Rect),
    pub set_texture_coords: extern "C-unwind" fn(&mut Cx, &Node, rect: Rect),
    pub update_blend: extern "C-unwind" fn(&mut Cx, &Node),
    pub set_frame: extern "C-unwind" fn(&mut Cx, &Node, frame: &SpriteFrame),
    pub set_batch: extern "C-unwind" fn(&mut Cx, &Node, batch: Option<&Node>),
}

/// A node that is a sprite.
#[derive(Clone, Copy)]
pub struct SpriteNode<'a> {
    pub node: &'a Node,
    pub(super) sprite: &'a Sprite,
}

impl<'a> SpriteNode<'a> {
    #[inline]
    pub fn of(node: &'a Node) -> Option<Self> {
        node.part().map(|sprite| Self { node, sprite })
    }

    pub fn class(self) -> &'static SpriteClass {
        self.engine.class
    }
}

impl Deref for SpriteNode<'_> {
    type Target = Sprite;

    fn deref(&self) -> &Sprite {
        self.sprite
    }
}

impl Sprite {
    pub const NO_ATLAS_INDEX: i32 = -1;

    pub fn new(class: &'static SpriteClass) -> Self {
        Self {
            quad: Cell::default(),
            blend: Cell::new(BlendFunc::PREMULTIPLIED),
            texture: Slot::default(),
            engine: SpriteInternals { outline: OnceCell::new(), class },
            batch: Link::default(),
            atlas: Link::default(),
            frame: Slot::default(),
            rect: Cell::default(),
            offset: Cell::default(),
            unflipped_offset: Cell::default(),
            original_size: Cell::default(),
            atlas_index: Cell::new(Self::NO_ATLAS_INDEX),
            rotated: Cell::default(),
            opacity_modifies_rgb: Cell::new(true),
            flipped_x: Cell::default(),
            flipped_y: Cell::default(),
            stretches: Cell::new(true),
        }
    }

    /// The triangles that are drawn.
    pub fn mesh(&self) -> Mesh {
        match self.engine.outline.get().map(|outline| outline.borrow().mesh.clone()) {
            Some(mesh) if !mesh.vertices.is_empty() => mesh,
            _ => Mesh { vertices: self.quad.get().corners.into(), indices: vec![0, 1, 2, 3, 2, 1] },
        }
    }

    #[inline(always)]
    pub(super) fn emit(&self, cx: &mut Cx, material: Material, global_z: f32, transform: &Mat4) {
        if self.engine.outline.get().is_none() {
            render::renderer(cx).add_quad(material, global_z, transform, &self.quad.get());
        } else {
            self.emit_outline(cx, material, global_z, transform);
        }
    }

    #[inline(never)]
    fn emit_outline(&self, cx: &mut Cx, material: Material, global_z: f32, transform: &Mat4) {
        let (outline, renderer) = (self.outline().borrow(), render::renderer(cx));
        match outline.kind {
            OutlineKind::Quad => renderer.add_quad(material, global_z, transform, &self.quad.get()),
            _ => renderer.add_triangles(material, global_z, transform, &outline.mesh.vertices, &outline.mesh.indices),
        }
    }

    pub(super) fn outline(&self) -> &RefCell<Outline> {
        self.engine.outline.get_or_init(Box::default)
    }

    pub(super) fn outline_kind(&self) -> OutlineKind {
        self.engine.outline.get().map(|outline| outline.borrow().kind.clone()).unwrap_or_default()
    }
}

impl Part for Sprite {
    #[inline(always)]
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        if let Some(texture) = self.texture.read(Texture::name) {
            self.emit(cx, Material::textured(texture, self.blend.get()), node.global_z.get(), transform);
        }
    }

    fn recolor(&self, node: &Node) {
        let color = node.displayed_color.get().with_alpha(node.displayed_opacity.get());
        self.paint(if self.opacity_modifies_rgb.get() { color.premultiplied() } else { color });
    }

    fn places_its_vertices(&self) -> bool {
        true
    }

    fn child_added(&self, cx: &mut Cx, _: &Node, child: &Node) {
        if let Some(batch) = self.batch.get() {
            batch::set_batch_of_tree(cx, child, Some(&batch));
        }
    }

    fn child_removed(&self, cx: &mut Cx, child: &Node) {
        if self.batch.is_set() {
            batch::set_batch_of_tree(cx, child, None);
        }
    }
}
