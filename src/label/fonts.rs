//! Choosing and resizing a label's font.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Label, LabelEffect, LabelKind};
use crate::font::{self, CharMapFile, Decoration, FontAtlas, SharedAtlas};
use crate::geometry::Vec2;
use crate::host::Cx;
use crate::texture::{self, Texture};

/// In points.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TrueTypeStyle {
    pub size: f32,
    pub outline: i32,
    /// Leaves room for a glow. An outline turns it off.
    pub distance_field: bool,
}

impl Label {
    /// Like the other setters of a font, it logs why if it fails.
    pub fn set_true_type(&self, cx: &mut Cx, file: &str, style: TrueTypeStyle) -> bool {
        let loaded = self.load_true_type(cx, file, style);
        if loaded {
            self.original_font_size.set(style.size);
            self.effect.set(if style.outline > 0 { LabelEffect::Outline } else { LabelEffect::Normal });
        }
        loaded
    }

    /// A size of zero is the font's own.
    pub fn set_bitmap_font(&self, cx: &mut Cx, file: &str, image_offset: Vec2, size: f32) -> bool {
        let Some(atlas) = font::bitmap_atlas(cx, file, image_offset) else { return false };
        let own_size = atlas.borrow().bitmap().map_or(0.0, |font| font.size) / texture::content_scale();
        self.change(&self.bitmap_font_size, if size > 0.0 { size } else { own_size });
        self.use_atlas(LabelKind::Bitmap, atlas);
        true
    }

    pub fn set_char_map(&self, texture: &Texture, item_size: [i32; 2], first: i32) -> bool {
        let Some(atlas) = FontAtlas::of_grid(texture, item_size, first) else { return false };
        self.use_atlas(LabelKind::CharMap, Rc::new(RefCell::new(atlas)));
        true
    }

    pub fn set_char_map_file(&self, cx: &mut Cx, plist: &str) -> bool {
        CharMapFile::load(plist).is_some_and(|map| {
            texture::load(cx, &map.image).is_some_and(|texture| self.set_char_map(&texture, map.item_size, map.first))
        })
    }

    /// Call it when the host's name of the system font has changed.
    pub fn use_system_font(&self) {
        self.kind.set(LabelKind::System);
        self.system_font_dirty.set(true);
    }

    pub fn set_system_font_size(&self, size: f32) {
        if self.system_font_size.replace(size) != size {
            self.original_font_size.set(size);
            self.use_system_font();
        }
    }

    pub fn set_bitmap_font_size(&self, size: f32) {
        self.original_font_size.set(size);
        if self.kind.get() == LabelKind::Bitmap && size > 0.0 {
            self.change(&self.bitmap_font_size, size);
        }
    }

    /// The size in use, after any shrinking.
    pub fn font_size(&self) -> f32 {
        match self.kind.get() {
            LabelKind::TrueType => self.true_type_style().size,
            LabelKind::Bitmap => self.bitmap_font_size.get(),
            LabelKind::CharMap => self.line_height.get(),
            LabelKind::System => self.system_font_size.get(),
        }
    }

    /// `None` with a system font.
    pub fn atlas(&self) -> Option<SharedAtlas> {
        self.engine.content.borrow().atlas.clone().filter(|_| self.kind.get() != LabelKind::System)
    }

    /// Says whether the font could be resized.
    pub(super) fn resize_font(&self, cx: &mut Cx, size: f32) -> bool {
        match self.kind.get() {
            LabelKind::TrueType => self.restyle(cx, TrueTypeStyle { size, ..self.true_type_style() }),
            LabelKind::Bitmap => self.change(&self.bitmap_font_size, size),
            LabelKind::CharMap | LabelKind::System => false,
        }
    }

    /// Undoes any shrinking.
    pub(super) fn restore_font_size(&self, cx: &mut Cx) {
        if self.original_font_size.get() > self.font_size() {
            self.resize_font(cx, self.original_font_size.get());
        }
    }

    pub fn true_type_style(&self) -> TrueTypeStyle {
        self.engine.content.borrow().true_type.1
    }

    pub(super) fn restyle(&self, cx: &mut Cx, style: TrueTypeStyle) -> bool {
        let file = self.engine.content.borrow().true_type.0.clone();
        self.load_true_type(cx, &file, style)
    }

    pub(super) fn load_system_font(&self, cx: &mut Cx) {
        let scale = texture::content_scale();
        let outlined = self.effect.get() == LabelEffect::Outline && self.outline_size.get() > 0.0;
        let decoration =
            if outlined { Decoration::Outline(self.outline_size.get() * scale) } else { Decoration::Plain };
        let size = (self.system_font_size.get().trunc() * scale).trunc();
        let atlas = font::system_atlas(cx, &(self.class().system_font)(&self.node()).text(), size, decoration);
        self.engine.content.borrow_mut().atlas = atlas;
    }

    fn load_true_type(&self, cx: &mut Cx, file: &str, mut style: TrueTypeStyle) -> bool {
        let scale = texture::content_scale();
        style.distance_field &= style.outline <= 0;
        let decoration = match style {
            TrueTypeStyle { outline: 1.., .. } => Decoration::Outline(style.outline as f32 * scale),
            TrueTypeStyle { distance_field: true, .. } => Decoration::Glow,
            _ => Decoration::Plain,
        };
        let Some(atlas) = font::true_type_atlas(cx, file, style.size * scale, decoration) else { return false };
        self.use_atlas(LabelKind::TrueType, atlas);
        self.engine.content.borrow_mut().true_type = (file.to_owned(), style);
        (self.class().store_true_type_style)(&self.node(), style);
        true
    }

    fn use_atlas(&self, kind: LabelKind, atlas: SharedAtlas) {
        let mut content = self.engine.content.borrow_mut();
        let is_same =
            self.kind.replace(kind) == kind && content.atlas.as_ref().is_some_and(|old| Rc::ptr_eq(old, &atlas));
        self.system_font_dirty.set(false);
        if kind != LabelKind::TrueType {
            self.effect.set(LabelEffect::Normal);
        }
        if !is_same {
            self.line_height.set(atlas.borrow().line_height);
            self.content_dirty.set(true);
            (content.atlas, content.atlas_is_new) = (Some(atlas), true);
        }
    }
}
