//! Choosing what a sprite shows.

use super::state::OutlineKind;
use super::{Batch, Sprite, SpriteNode};
use crate::animation::AnimationCache;
use crate::color::Rgba;
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Dialect, Pinned, Retained, dialect};
use crate::image_file::{Bitmap, PixelFormat};
use crate::node::Node;
use crate::render::BlendFunc;
use crate::sheet::{self, FrameShape, SpriteFrame};
use crate::texture::{self, Texture, content_scale};

impl SpriteNode<'_> {
    /// Games also call this on a sprite in use, to change its picture.
    pub fn init(self, cx: &mut Cx, texture: Option<&Texture>, rect: Rect, rotated: bool) {
        if dialect() == Dialect::V2 {
            self.node.reset_tint();
        }
        self.batch.set(None);
        self.opacity_modifies_rgb.set(true);
        self.set_blend(BlendFunc::PREMULTIPLIED);
        self.flipped_x.set(false);
        self.flipped_y.set(false);
        self.drop_polygon();
        self.paint(Rgba::WHITE);
        self.node.dispatch().set_anchor(cx, Vec2::MIDDLE);
        (self.class().set_texture)(cx, self.node, texture);
        (self.class().set_texture_rect)(cx, self.node, rect, rotated, rect.size);
        if let Some(parent) = self.node.parent.get() {
            self.set_batch(Batch::around(&parent).as_deref());
        }
    }

    /// With no texture, a sprite is a block of its colour. One in a batch node keeps the batch's texture.
    pub fn set_texture(self, cx: &mut Cx, texture: Option<&Texture>) {
        if self.batch.is_set() {
            return;
        }
        let texture = texture.map(Texture::pin).or_else(|| white_texture(cx));
        let changed = self.texture.as_ptr() != texture.as_deref().map_or(std::ptr::null(), std::ptr::from_ref);
        self.change_texture(cx, self.node, texture.as_deref());
        if changed || dialect() == Dialect::V3 {
            (self.class().update_blend)(cx, self.node);
        }
    }

    pub fn set_blend(self, blend: BlendFunc) {
        self.change_blend(self.node, blend);
    }

    pub fn update_blend(self, cx: &mut Cx) {
        let premultiplied = self.texture.read(|texture| texture.premultiplied.get()).unwrap_or_default();
        self.set_blend(if premultiplied { BlendFunc::PREMULTIPLIED } else { BlendFunc::STRAIGHT });
        match dialect() {
            // Reaching the virtual function would cost a `dynamic_cast` for every new sprite.
            Dialect::V2 if !self.node.is_subclass() => self.set_opacity_modifies_rgb(cx, premultiplied),
            _ => self.node.dispatch().set_opacity_modifies_rgb(cx, premultiplied),
        }
    }

    pub fn set_opacity_modifies_rgb(self, cx: &mut Cx, modifies: bool) {
        if self.opacity_modifies_rgb.replace(modifies) != modifies {
            self.node.dispatch().update_color(cx);
        }
    }

    pub fn set_texture_rect(self, cx: &mut Cx, rect: Rect, rotated: bool, untrimmed: Size) {
        self.rotated.set(rotated);
        self.original_size.set(untrimmed);
        match dialect() {
            Dialect::V2 => self.node.dispatch().set_content_size(cx, untrimmed),
            Dialect::V3 => self.node.set_content_size(untrimmed),
        }
        (self.class().set_vertex_rect)(cx, self.node, rect);
        (self.class().set_texture_coords)(cx, self.node, rect);
        self.lay_out();
    }

    pub fn set_flipped(self, cx: &mut Cx, x: bool, y: bool) {
        if (self.flipped_x.replace(x), self.flipped_y.replace(y)) == (x, y) {
            return;
        }
        let (rect, size) = (self.rect.get(), self.node.content_size.get());
        match dialect() {
            Dialect::V2 => (self.class().set_texture_rect)(cx, self.node, rect, self.rotated.get(), size),
            Dialect::V3 => self.refresh(cx),
        }
    }

    /// In 3.x the picture follows the content size.
    pub fn resize(self, cx: &mut Cx, size: Size) {
        self.node.set_content_size(size);
        self.refresh(cx);
    }

    /// Has the picture follow the content size in 2.x too, from now on.
    pub fn stretch_to(self, cx: &mut Cx, size: Size) {
        self.outline();
        self.resize(cx, size);
    }

    pub(super) fn refresh(self, cx: &mut Cx) {
        (self.class().set_texture_coords)(cx, self.node, self.rect.get());
        self.lay_out();
    }

    /// Calls the virtual function that shows a frame.
    pub fn dispatch_set_frame(self, cx: &mut Cx, frame: &SpriteFrame) {
        (self.class().set_frame)(cx, self.node, &frame.pin());
    }

    pub fn set_frame(self, cx: &mut Cx, frame: &SpriteFrame) {
        let FrameShape { rect, offset, original_size } = frame.points.get();
        self.unflipped_offset.set(offset);
        let texture = frame.load_texture(cx);
        if !self.shows_texture(texture.as_deref()) {
            (self.class().set_texture)(cx, self.node, texture.as_deref());
        }
        self.drop_polygon();
        (self.class().set_texture_rect)(cx, self.node, rect, frame.rotated.get(), original_size);
        if dialect() == Dialect::V2 {
            return;
        }
        self.frame.set(cx, Some(frame));
        if let Some(mesh) = frame.mesh() {
            self.set_outline(OutlineKind::Polygon(mesh));
        }
        if !frame.anchor.get().x.is_nan() {
            self.node.dispatch().set_anchor(cx, frame.anchor.get());
        }
        if !frame.center_rect.get().origin.x.is_nan() {
            self.set_center_rect(frame.center_rect.get());
        }
    }

    pub fn show_animation_frame(self, cx: &mut Cx, animation: &[u8], index: usize) {
        let found = cx.state::<AnimationCache>().get(animation);
        match found.and_then(|found| found.frames().get(index)?.sprite_frame.get()) {
            Some(frame) => self.dispatch_set_frame(cx, &frame),
            None => log::error!("no cached animation \"{}\" has a frame {index}", String::from_utf8_lossy(animation)),
        }
    }

    pub fn shows(self, cx: &mut Cx, frame: &SpriteFrame) -> bool {
        let FrameShape { rect, offset, .. } = frame.points.get();
        rect == self.rect.get()
            && offset == self.unflipped_offset.get()
            && self.shows_texture(frame.load_texture(cx).as_deref())
    }

    fn shows_texture(self, texture: Option<&Texture>) -> bool {
        texture.is_some_and(|texture| std::ptr::eq(texture, self.texture.as_ptr()))
    }

    /// The frame that the sprite was given, or else a new one of what it shows.
    pub fn current_frame(self, cx: &mut Cx) -> Option<Retained<SpriteFrame>> {
        if let Some(frame) = self.frame.get() {
            return Some(frame.retain());
        }
        let original_size = if dialect() == Dialect::V2 { &self.node.content_size } else { &self.original_size }.get();
        let shape = FrameShape { rect: self.rect.get(), offset: self.unflipped_offset.get(), original_size };
        let frame = sheet::create_frame(cx)?;
        frame.texture.set(cx, self.texture.get().as_deref());
        frame.place(shape.scaled(content_scale()), self.rotated.get());
        Some(frame)
    }

    pub fn set_batch(self, batch: Option<&Node>) {
        let affected = self.batch.get().or(batch.map(Node::pin));
        if let Some(affected) = affected.as_deref().and_then(Node::part::<Batch>) {
            affected.note_change();
        }
        self.batch.set(batch);
        self.atlas.set(batch.and_then(Node::part::<Batch>).and_then(|batch| batch.atlas.get()).as_deref());
        self.atlas_index.set(Sprite::NO_ATLAS_INDEX);
    }
}

fn white_texture(cx: &mut Cx) -> Option<Pinned<Texture>> {
    const KEY: &str = "/cc_2x2_white_image";
    texture::find(cx, KEY)
        .or_else(|| texture::add_bitmap(cx, KEY, &Bitmap::new(2, 2, PixelFormat::Rgba8888, vec![255; 16])))
}
