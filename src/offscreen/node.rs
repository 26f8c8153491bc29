//! The node that shows what has been drawn into its texture.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::Vec3;

use super::{Surface, View};
use crate::director::DefaultView;
use crate::geometry::{Mat4, Rect, Size, Vec2};
use crate::gl::{BlendFunc, Clearing};
use crate::host::{Counted, Cx, Dialect, Slot, dialect};
use crate::hosting::{NodeKind, host};
use crate::image_file::{Bitmap, PixelFormat};
use crate::matrix_stack::MatrixStacks;
use crate::node::{Node, Part, VisitFlags};
use crate::sprite::SpriteNode;
use crate::texture::content_scale;

/// The members of a `RenderTexture` or `CCRenderTexture`.
#[repr(C)]
#[derive(Default)]
pub struct RenderTexture {
    engine: Box<RenderTextureInternals>,
    /// A child that shows the texture.
    pub sprite: Slot<Node>,
    /// What drawing the children starts with.
    pub clearing: Cell<Clearing>,
    /// The other children are drawn into the texture in every frame.
    pub draws_children: Cell<bool>,
    /// Drawing keeps the matrices that it finds, so the texture takes in what the window would.
    pub keeps_matrices: Cell<bool>,
}

#[derive(Default)]
pub struct RenderTextureInternals {
    surface: RefCell<Option<Rc<Surface>>>,
    viewport: Cell<[i32; 4]>,
}

/// Makes the texture one part of a larger picture.
#[repr(C)]
pub struct VirtualViewport {
    /// Where the texture lies in the whole, in points.
    pub corner: Vec2,
    pub whole: Rect,
    pub whole_in_pixels: Size,
}

impl RenderTexture {
    /// A failure is logged.
    pub fn init(&self, cx: &mut Cx, node: &Node, size: Size, format: PixelFormat, depth_format: u32) -> Option<()> {
        let Size { width, height } = size * content_scale();
        let surface = Surface::new(cx, format, [width as u32, height as u32], depth_format)?;
        let shown = (host().new_node)(cx, NodeKind::Sprite).replace(None)?;
        let (sprite, size) = (SpriteNode::of(&shown)?, surface.texture.content_size());
        sprite.set_texture(cx, Some(&surface.texture));
        sprite.set_texture_rect(cx, Rect::of_size(size), false, size);
        sprite.set_blend(BlendFunc::PREMULTIPLIED);
        // A framebuffer's rows run upwards.
        if dialect() == Dialect::V2 {
            surface.texture.set_antialiased(cx, false);
            shown.dispatch().set_scale(cx, Vec3::new(1.0, -1.0, 1.0).into());
        } else {
            sprite.set_flipped(cx, false, true);
            sprite.set_opacity_modifies_rgb(cx, true);
        }
        self.engine.viewport.set(surface.whole());
        self.engine.surface.replace(Some(surface));
        self.sprite.set(cx, Some(&shown));
        node.dispatch().add_child(cx, &shown, 0, shown.tag.get());
        Some(())
    }

    pub fn surface(&self) -> Option<Rc<Surface>> {
        self.engine.surface.borrow().clone()
    }

    pub fn set_virtual_viewport(
        &self,
        VirtualViewport { corner, whole, whole_in_pixels: Size { width, height } }: VirtualViewport,
    ) {
        let Vec2 { x, y } = whole.origin - corner;
        let viewport = [x * width / whole.size.width, y * height / whole.size.height, width, height];
        self.engine.viewport.set(viewport.map(|number| number as i32));
    }

    /// From here to [`Self::end`], the world's origin is the texture's bottom left corner.
    pub fn begin(&self, cx: &mut Cx, node: &Node) {
        let Some(surface) = self.surface() else { return };
        let stacks = cx.state::<MatrixStacks>();
        let (mut projection, mut model_view) = (stacks.projection.top, stacks.model_view.top);
        if !self.keeps_matrices.get() {
            let (window, own) = (cx.state::<DefaultView>(), surface.texture.content_size());
            let stretch =
                Mat4::from_scale(Vec3::new(window.size.width / own.width, window.size.height / own.height, -1.0));
            (projection, model_view) = match dialect() {
                Dialect::V2 => (window.projection, window.model_view * stretch),
                Dialect::V3 => (window.projection * stretch, window.model_view),
            };
        }
        surface.begin(cx, node.global_z.get(), View { projection, model_view, viewport: self.engine.viewport.get() });
    }

    pub fn end(&self, cx: &mut Cx) {
        self.surface().inspect(|surface| surface.end(cx));
    }

    /// What has been flushed to it, with the top row first.
    pub fn picture(&self, cx: &mut Cx) -> Option<Bitmap> {
        self.surface()?.read(cx).map(Bitmap::flipped)
    }
}

impl Part for RenderTexture {
    fn draw(&self, cx: &mut Cx, node: &Node, transform: &Mat4, flags: VisitFlags) {
        if !self.draws_children.get() || self.surface().is_none() {
            return;
        }
        self.begin(cx, node);
        Surface::clear(cx, self.clearing.get());
        node.dispatch_sort_children(cx);
        // Only 3.x adds the node's own place to its children's.
        let transform = if dialect() == Dialect::V2 { cx.state::<MatrixStacks>().model_view.top } else { *transform };
        node.for_each_child(cx, |cx, child| {
            if !self.sprite.get().is_some_and(|sprite| sprite.is(child)) {
                child.dispatch_visit(cx, &transform, flags);
            }
        });
        self.end(cx);
    }

    fn visit(&self, cx: &mut Cx, node: &Node, parent_transform: &Mat4, flags: VisitFlags) {
        if node.visible.get() {
            let (transform, flags) = node.place(cx, parent_transform, flags);
            self.sprite.get().inspect(|sprite| sprite.dispatch_visit(cx, &transform, flags));
            node.dispatch_draw(cx, &transform, flags, |cx, transform, flags| self.draw(cx, node, transform, flags));
        }
    }
}
