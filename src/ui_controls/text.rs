//! Widgets that show a label: in a font with outlines, in a bitmap font, or from a grid of characters.

use std::cell::Cell;

use super::renderer::{RendererField, fit_by_scaling, retint, set_scale};
use super::{Caption, kind_of_font};
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, HeapText, Pinned, Slot, Str};
use crate::hosting::host;
use crate::label::LabelKind;
use crate::node::Node;
use crate::texture;
use crate::ui::{Kind, Makeable, PressState, Widget, WidgetKind};

/// The kind that they and text fields derive from.
#[repr(C)]
#[derive(Default)]
pub struct Lettering {
    pub label: RendererField,
    font: Box<LetteringFont>,
    pub is_stale: Cell<bool>,
}

/// The name that the game gave.
#[derive(Default)]
pub struct LetteringFont(HeapText);

impl Lettering {
    /// # Panics
    /// If the widget is not of one of the kinds that derive from this.
    pub fn of<'a>(widget: Widget<'a>) -> &'a Self {
        widget.kind().expect("the constructor of a widget with text adds this kind")
    }

    pub fn caption(&self, cx: &mut Cx, widget: Widget<'_>) -> Caption {
        self.label.get(cx, widget, -1)
    }

    /// It is lent until the next is set.
    pub fn font(&self) -> Str<'_> {
        self.font.0.lend()
    }

    /// Until it is given a font, a widget reports one that its label does not have.
    pub(super) fn name_usual_font(&self) {
        self.font.0.set(b"Thonburi");
    }

    pub fn set_text(&self, cx: &mut Cx, widget: Widget<'_>, text: &[u8]) {
        if self.caption(cx, widget).set_text(cx, text) {
            self.refit(cx, widget);
        }
    }

    /// For after any change to the label's size.
    pub fn refit(&self, cx: &mut Cx, widget: Widget<'_>) {
        let size = self.caption(cx, widget).size(cx);
        widget.content_resized(cx, size);
        self.is_stale.set(true);
    }

    /// The size that the text needs, whatever the widget has been given.
    pub fn natural_size(&self, cx: &mut Cx, widget: Widget<'_>) -> Size {
        let caption = self.caption(cx, widget);
        if widget.ignore_size.get() { caption.size(cx) } else { caption.unconfined_size(cx, widget.size()) }
    }

    /// A system font that follows another keeps that one's size.
    pub(super) fn set_font(&self, cx: &mut Cx, widget: Widget<'_>, font: &[u8], size: f32) {
        let caption = self.caption(cx, widget);
        let stays_system = kind_of_font(font) == LabelKind::System && caption.kind() == LabelKind::System;
        caption.set_font(cx, font, caption.font_size().filter(|_| stays_system).unwrap_or(size));
        self.font.0.set(font);
        self.refit(cx, widget);
    }

    /// 2.x has a class of labels for each kind of font.
    fn replace_label(&self, cx: &mut Cx, widget: Widget<'_>, new: Slot<Node>) {
        let (Some(new), old) = (new.get(), self.caption(cx, widget)) else { return };
        let text = old.text(cx);
        widget.remove_renderer(cx, &old.0);
        self.label.set(&new);
        widget.add_renderer(cx, &new, -1);
        new.dispatch().set_anchor(cx, Vec2::MIDDLE);
        Caption::of(&new).set_text(cx, &text);
        retint(cx, widget);
    }

    fn copy_text(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        let text = Self::of(model).caption(cx, model).text(cx);
        self.set_text(cx, widget, &text);
    }
}

impl Kind for Lettering {
    fn init_renderer(&self, cx: &mut Cx, widget: Widget<'_>) {
        self.caption(cx, widget);
        self.is_stale.set(true);
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().size_changed(cx, widget);
        self.is_stale.set(true);
    }

    fn renderer(&self, cx: &mut Cx, widget: Widget<'_>) -> Pinned<Node> {
        self.caption(cx, widget).0
    }

    fn renderer_size(&self, cx: &mut Cx, widget: Widget<'_>) -> Size {
        self.caption(cx, widget).size(cx)
    }

    fn adapt_renderers(&self, cx: &mut Cx, widget: Widget<'_>) {
        if self.is_stale.take() {
            let caption = self.caption(cx, widget);
            fit_by_scaling(cx, widget, &caption.0);
        }
    }
}

macro_rules! lettered {
    ($kind:ty => $name:ident) => {
        impl Makeable for $kind {
            const KIND: WidgetKind = WidgetKind::$name;

            fn add_kinds(widget: Widget<'_>) {
                widget.add_kind::<Lettering>();
                widget.add_kind::<Self>();
            }
        }
    };
}
pub(super) use lettered;

#[repr(C)]
pub struct UiText {
    pub font_size: Cell<f32>,
    /// What is added to the label's scale while it is pressed.
    pub zoom: Cell<f32>,
    resting_scale: Cell<Vec2>,
    pub zooms: Cell<bool>,
}

lettered!(UiText => Text);

impl Default for UiText {
    fn default() -> Self {
        Self { font_size: 10.0.into(), zoom: 0.5.into(), resting_scale: Vec2::ONE.into(), zooms: false.into() }
    }
}

impl UiText {
    /// The name of a file, or else of a system font.
    pub fn set_font(&self, cx: &mut Cx, widget: Widget<'_>, font: &[u8]) {
        Lettering::of(widget).set_font(cx, widget, font, self.font_size.get());
    }

    pub fn set_font_size(&self, cx: &mut Cx, widget: Widget<'_>, size: f32) {
        self.font_size.set(size);
        Lettering::of(widget).caption(cx, widget).set_font_size(cx, size);
        Lettering::of(widget).refit(cx, widget);
    }

    /// The text wraps within it.
    pub fn set_area(&self, cx: &mut Cx, widget: Widget<'_>, area: Size) {
        Lettering::of(widget).caption(cx, widget).set_area(cx, area);
        if !widget.ignore_size.get() {
            widget.custom_size.set(area);
        }
        Lettering::of(widget).refit(cx, widget);
    }
}

impl Kind for UiText {
    clones_as_itself!();

    fn init_renderer(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().init_renderer(cx, widget);
        Lettering::of(widget).name_usual_font();
    }

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        let Some(other) = model.kind::<Self>() else { return };
        let (lettering, original) = (Lettering::of(widget), Lettering::of(model).caption(cx, model));
        let font = Lettering::of(model).font().bytes().to_vec();
        self.set_font(cx, widget, &font);
        self.set_font_size(cx, widget, other.font_size.get());
        self.zooms.set(other.zooms.get());
        lettering.caption(cx, widget).copy_style(cx, &original);
        lettering.copy_text(cx, widget, model);
        self.set_area(cx, widget, original.area());
        widget.resize(cx, model.size());
    }

    fn adapt_renderers(&self, cx: &mut Cx, widget: Widget<'_>) {
        let lettering = Lettering::of(widget);
        if lettering.is_stale.take() {
            let caption = lettering.caption(cx, widget);
            if !widget.ignore_size.get() {
                caption.set_area(cx, widget.size());
            }
            self.resting_scale.set(fit_by_scaling(cx, widget, &caption.0));
        }
    }

    fn press_state_changed(&self, cx: &mut Cx, widget: Widget<'_>, state: PressState) {
        if self.zooms.get() && state != PressState::Disabled {
            let growth = if state == PressState::Pressed { self.zoom.get() } else { 0.0 };
            let Caption(label) = Lettering::of(widget).caption(cx, widget);
            set_scale(cx, &label, self.resting_scale.get() + Vec2::ONE * growth);
        }
    }
}

#[derive(Default)]
pub struct UiBitmapText;

lettered!(UiBitmapText => TextBmFont);

impl UiBitmapText {
    pub fn set_font(&self, cx: &mut Cx, widget: Widget<'_>, file: &[u8]) {
        if !file.is_empty() {
            let lettering = Lettering::of(widget);
            let Caption(label) = lettering.caption(cx, widget);
            if host().labels.classic.is_some() {
                let new = (host().labels.new_bitmap)(cx, file.into());
                lettering.replace_label(cx, widget, new);
            } else {
                (host().labels.set_font)(cx, &label, LabelKind::Bitmap, file.into(), 0.0);
            }
            lettering.font.0.set(file);
            lettering.refit(cx, widget);
        }
    }
}

impl Kind for UiBitmapText {
    clones_as_itself!();

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        if model.kind::<Self>().is_some() {
            let file = Lettering::of(model).font().bytes().to_vec();
            self.set_font(cx, widget, &file);
            Lettering::of(widget).copy_text(cx, widget, model);
        }
    }
}

#[derive(Default)]
pub struct UiAtlasText {
    cell_size: Cell<[i32; 2]>,
    first: Cell<u8>,
}

lettered!(UiAtlasText => TextAtlas);

impl UiAtlasText {
    /// The picture has a cell for each character from `first` on, row by row. A failure is logged.
    pub fn set_grid(&self, cx: &mut Cx, widget: Widget<'_>, file: &[u8], cell_size: [i32; 2], first: u8) {
        let lettering = Lettering::of(widget);
        let (caption, picture) = (lettering.caption(cx, widget), texture::load(cx, file));
        match (picture, caption.label(), host().labels.classic) {
            (Some(picture), Some(label), _) => _ = label.set_char_map(&picture, cell_size, first.into()),
            (Some(_), None, Some(class)) => {
                let new = (class.new_atlas)(cx, file.into(), cell_size[0], cell_size[1], first);
                lettering.replace_label(cx, widget, new);
            }
            _ => {}
        }
        lettering.font.0.set(file);
        self.cell_size.set(cell_size);
        self.first.set(first);
        lettering.refit(cx, widget);
    }
}

impl Kind for UiAtlasText {
    clones_as_itself!();

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        let Some(other) = model.kind::<Self>() else { return };
        let file = Lettering::of(model).font().bytes().to_vec();
        if !file.is_empty() {
            self.set_grid(cx, widget, &file, other.cell_size.get(), other.first.get());
        }
        Lettering::of(widget).copy_text(cx, widget, model);
    }
}
