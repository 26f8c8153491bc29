//! A picture's place in a texture.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::files;
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Dialect, Object, Pinned, Retained, Slot, dialect};
use crate::render::Vertex;
use crate::texture::{self, Texture, content_scale};

pub const NINE_PATCH_SUFFIX: &[u8] = b".9.png";

/// Where a picture is stored, and how it was trimmed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FrameShape {
    /// Its size is the picture's as shown, even if it is stored rotated.
    pub rect: Rect,
    /// From the centre of the untrimmed picture to that of the trimmed one.
    pub offset: Vec2,
    pub original_size: Size,
}

impl FrameShape {
    pub fn untrimmed(rect: Rect) -> Self {
        Self { rect, offset: Vec2::ZERO, original_size: rect.size }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { rect: self.rect * factor, offset: self.offset * factor, original_size: self.original_size * factor }
    }
}

/// Indexed triangles, for a picture that is not a rectangle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
}

impl Mesh {
    /// Clockwise triangles count as negative.
    pub fn area(&self) -> f32 {
        let point =
            |index: u16| self.vertices.get(usize::from(index)).map(|vertex| vertex.position).unwrap_or_default();
        let triangles = self.indices.as_chunks().0.iter().map(|corners: &[u16; 3]| corners.map(point));
        triangles.map(|[a, b, c]| ((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2.0).sum()
    }
}

/// The start of a `SpriteFrame` or `CCSpriteFrame`.
#[repr(C)]
pub struct SpriteFrame {
    object: Object,
    pub points: Cell<FrameShape>,
    pub pixels: Cell<FrameShape>,
    /// These two are not a number unless the frame has them.
    pub anchor: Cell<Vec2>,
    pub center_rect: Cell<Rect>,
    pub rotated: Cell<bool>,
    /// Its sheet names it as one of Android's `.9.png` pictures.
    pub is_nine_patch: Cell<bool>,
    pub texture: Slot<Texture>,
    rarely_used: FrameExtras,
}

/// C reserves 5 words.
#[derive(Default)]
pub struct FrameExtras {
    /// Loaded through the texture cache at each use, if the frame has no texture of its own.
    file: RefCell<Box<[u8]>>,
    mesh: RefCell<Option<Rc<Mesh>>>,
}
const _: () = assert!(size_of::<FrameExtras>() == 5 * 8);

impl Counted for SpriteFrame {
    fn object(&self) -> &Object {
        &self.object
    }
}

/// An empty frame, of the host's class.
pub fn create_frame(cx: &mut Cx) -> Option<Retained<SpriteFrame>> {
    (crate::hosting::host().new_frame)(cx).replace(None)
}

impl SpriteFrame {
    pub fn new(object: Object) -> Self {
        Self {
            object,
            points: Cell::default(),
            pixels: Cell::default(),
            anchor: Cell::new(Vec2::ONE * f32::NAN),
            center_rect: Cell::new(Rect::ZERO * f32::NAN),
            rotated: Cell::default(),
            is_nine_patch: Cell::default(),
            texture: Slot::default(),
            rarely_used: FrameExtras::default(),
        }
    }

    pub fn place(&self, pixels: FrameShape, rotated: bool) {
        self.pixels.set(pixels);
        self.points.set(pixels.scaled(content_scale().recip()));
        self.rotated.set(rotated);
    }

    /// Fails in 3.x if there is no such file. 2.x does not look until the texture is needed.
    pub fn set_file(&self, name: &[u8]) -> bool {
        if let (Dialect::V3, Err(error)) = (dialect(), files::locate(name)) {
            log::error!("{error}");
            return false;
        }
        self.texture.replace(None);
        self.rarely_used.file.replace(name.into());
        true
    }

    pub fn load_texture(&self, cx: &mut Cx) -> Option<Pinned<Texture>> {
        self.texture.get().or_else(|| {
            let file = self.rarely_used.file.borrow();
            if file.is_empty() { None } else { texture::load(cx, &*file) }
        })
    }

    pub fn mesh(&self) -> Option<Rc<Mesh>> {
        self.rarely_used.mesh.borrow().clone()
    }

    pub fn set_mesh(&self, mesh: Mesh) {
        self.rarely_used.mesh.replace((!mesh.vertices.is_empty()).then(|| Rc::new(mesh)));
    }

    pub fn copy_from(&self, other: &Self) {
        self.points.set(other.points.get());
        self.pixels.set(other.pixels.get());
        self.rotated.set(other.rotated.get());
        self.is_nine_patch.set(other.is_nine_patch.get());
        self.texture.replace(other.texture.get().map(|texture| texture.retain()));
        self.rarely_used.file.replace(other.rarely_used.file.borrow().clone());
        self.rarely_used.mesh.replace(other.mesh());
    }
}
