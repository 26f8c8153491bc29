//! What a sprite is made of, and how it is drawn.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use super::batch;
use crate::geometry::{Mat4, Rect, Size, Vec2};
use crate::host::{Cx, Link, Slot};
use crate::node::{Node, Part, Picture, VisitFlags};
use crate::render::{self, Material, Renderer};
use crate::sheet::{Mesh, SpriteFrame};
use crate::texture::{Atlas, Texture};

/// The members of a `Sprite` or `CCSprite`.
#[repr(C)]
pub struct Sprite {
    pub picture: Picture,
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

    pub(super) fn outline(self) -> &'a RefCell<Outline> {
        self.node.disown_picture();
        self.sprite.engine.outline.get_or_init(Box::default)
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

impl Deref for Sprite {
    type Target = Picture;

    fn deref(&self) -> &Picture {
        &self.picture
    }
}

impl Sprite {
    pub const NO_ATLAS_INDEX: i32 = -1;

    pub fn new(class: &'static SpriteClass) -> Self {
        Self {
            picture: Picture::default(),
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
        let renderer = render::renderer(cx);
        match renderer.plane(transform).filter(|_| self.engine.outline.get().is_none() && self.is_flat()) {
            Some(plane) => renderer.add_flat_quad(material, global_z, &plane, &self.quad),
            None => self.emit_any(renderer, material, global_z, transform),
        }
    }

    #[inline(never)]
    fn emit_any(&self, renderer: &mut Renderer, material: Material, global_z: f32, transform: &Mat4) {
        match self.engine.outline.get().map(|outline| outline.borrow()).as_deref() {
            None | Some(Outline { kind: OutlineKind::Quad, .. }) => {
                renderer.add_quad(material, global_z, transform, &self.quad.get());
            }
            Some(Outline { mesh, .. }) => {
                renderer.add_triangles(material, global_z, transform, &mesh.vertices, &mesh.indices)
            }
        }
    }

    pub(super) fn outline_kind(&self) -> OutlineKind {
        self.engine.outline.get().map(|outline| outline.borrow().kind.clone()).unwrap_or_default()
    }
}

impl Part for Sprite {
    #[inline(always)]
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, _: VisitFlags) {
        if let Some(material) = self.material() {
            self.emit(cx, material, node.global_z.get(), transform);
        }
    }

    fn picture(&self) -> Option<&Picture> {
        Some(&self.picture)
    }

    fn recolor(&self, node: &Node) {
        let color = node.displayed_color.get().with_alpha(node.displayed_opacity.get());
        SpriteNode { node, sprite: self }.paint(if self.opacity_modifies_rgb.get() {
            color.premultiplied()
        } else {
            color
        });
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
