//! One of a widget's pictures, and what the widgets that have pictures share.

use std::cell::Cell;

use super::renderer::RendererField;
use super::{UiButton, UiCheck, UiImage, UiLoadingBar, UiSlider};
use crate::geometry::{Rect, Size};
use crate::host::{Cx, HeapText};
use crate::nine_slice::{NineSlice, PictureName, restrict_center};
use crate::sprite::SpriteNode;
use crate::ui::Widget;

#[repr(C)]
#[derive(Default)]
pub struct UiSkin {
    pub renderer: RendererField,
    hidden: Box<SkinExtras>,
    /// The part that stretches.
    pub center: Cell<Rect>,
    pub size: Cell<Size>,
    source: Cell<i32>,
    /// It has been given a name, whether or not that found a picture.
    pub is_loaded: Cell<bool>,
    /// The renderer is to be fitted to the widget before it is next drawn.
    pub is_stale: Cell<bool>,
}

#[derive(Default)]
pub struct SkinExtras {
    name: HeapText,
    /// The picture's part of its texture, before any cropping.
    rect: Cell<Rect>,
}

impl UiSkin {
    /// It is lent until the next is set.
    pub fn name(&self) -> PictureName<'_> {
        PictureName { name: self.hidden.name.lend(), source: self.source.get() }
    }

    pub fn set_name(&self, name: PictureName<'_>) {
        self.is_loaded.set(!name.is_empty());
        self.source.set(name.source);
        self.hidden.name.set(name.name.bytes());
    }

    /// For a sprite that has just been given its picture.
    pub fn measure(&self, sprite: SpriteNode<'_>) {
        self.size.set(sprite.node.content_size.get());
        self.hidden.rect.set(sprite.rect.get());
        self.is_stale.set(true);
    }

    /// Undoes any cropping.
    pub fn restore(&self, cx: &mut Cx, sprite: SpriteNode<'_>) {
        let (rect, rotated) = (self.hidden.rect.get(), sprite.rotated.get());
        (sprite.class().set_texture_rect)(cx, sprite.node, rect, rotated, self.size.get());
    }

    /// The renderer gets it only while it is sliced.
    pub fn set_center(&self, renderer: &NineSlice, center: Rect, within: Size) {
        self.center.set(restrict_center(center, within));
        if renderer.is_sliced() {
            renderer.set_center(self.center.get());
        }
    }

    /// All but the renderer.
    pub fn copy_from(&self, model: &Self) {
        self.set_name(model.name());
        self.is_loaded.set(model.is_loaded.get());
        self.center.set(model.center.get());
        self.size.set(model.size.get());
        self.hidden.rect.set(model.hidden.rect.get());
        self.is_stale.set(true);
    }

    /// A widget that obeys its size, but has none yet, takes that of its main picture.
    pub fn size_widget(&self, cx: &mut Cx, widget: Widget<'_>) {
        if !widget.ignore_size.get() && widget.custom_size.get() == Size::ZERO {
            widget.custom_size.set(self.size.get());
        }
        widget.content_resized(cx, self.size.get());
    }
}

pub fn mark_stale(skins: &[UiSkin]) {
    skins.iter().for_each(|skin| skin.is_stale.set(true));
}

/// A sliced widget obeys its size, and goes back to its old ways when it is no longer sliced.
#[repr(C)]
pub struct UiSlicing {
    pub is_on: Cell<bool>,
    pub ignored_size: Cell<bool>,
}

impl Default for UiSlicing {
    fn default() -> Self {
        Self { is_on: Cell::new(false), ignored_size: Cell::new(true) }
    }
}

impl UiSlicing {
    pub fn switch(&self, cx: &mut Cx, widget: Widget<'_>, on: bool) {
        self.is_on.set(on);
        let ignored = if on { widget.ignore_size.get() } else { self.ignored_size.get() };
        widget.virtuals().ignore_content_size(cx, ignored && !on);
        self.ignored_size.set(ignored);
    }

    pub fn ignore_content_size(&self, cx: &mut Cx, widget: Widget<'_>, ignore: bool) {
        if !(self.is_on.get() && ignore) {
            widget.ignore_content_size(cx, ignore);
            self.ignored_size.set(ignore);
        }
    }
}

/// A kind with pictures. Each says what the indices of its skins mean.
pub trait Skinned {
    fn skins(&self) -> &[UiSkin];

    /// A failure is logged.
    fn load(&self, cx: &mut Cx, widget: Widget<'_>, index: usize, name: PictureName<'_>);

    fn sliceable(&self) -> Option<&dyn Sliceable> {
        None
    }
}

pub trait Sliceable {
    fn is_sliced(&self) -> bool;
    fn set_sliced(&self, cx: &mut Cx, widget: Widget<'_>, sliced: bool);
    fn set_center(&self, cx: &mut Cx, widget: Widget<'_>, index: usize, center: Rect);
}

pub fn skinned<'a>(widget: Widget<'a>) -> Option<&'a dyn Skinned> {
    fn as_skinned<K: Skinned + crate::ui::Kind>(widget: Widget<'_>) -> Option<&dyn Skinned> {
        widget.kind::<K>().map(|kind| kind as _)
    }
    as_skinned::<UiButton>(widget)
        .or_else(|| as_skinned::<UiImage>(widget))
        .or_else(|| as_skinned::<UiCheck>(widget))
        .or_else(|| as_skinned::<UiSlider>(widget))
        .or_else(|| as_skinned::<UiLoadingBar>(widget))
}
