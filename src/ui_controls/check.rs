//! A box with a mark that shows while it is selected, and the check box that a tap turns on and off.

use std::cell::Cell;

use super::renderer::{PlainSprite, fit_by_scaling, retint, set_scale, show_picture, take_touches_from_birth};
use super::skin::{UiSkin, mark_stale};
use super::{Skinned, UiRadio, UiTabHeader};
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Size, Vec2};
use crate::host::{Cx, Pinned};
use crate::nine_slice::{Picture, PictureName, set_grey};
use crate::node::Node;
use crate::ui::{Kind, Makeable, PressState, Widget, WidgetKind, WidgetSignal};

/// The virtual functions of an `AbstractCheckButton`.
#[repr(C)]
pub struct UiCheckClass {
    pub set_selected: extern "C-unwind" fn(&mut Cx, &Node, selected: bool),
    pub announce: extern "C-unwind" fn(&mut Cx, &Node, selected: bool),
}

/// What check boxes, radio buttons and tab headers share.
#[repr(C)]
pub struct UiCheck {
    pub skins: [UiSkin; 5],
    pub class: Cell<Option<&'static UiCheckClass>>,
    /// What is added to the scale while it is pressed, if it has no picture for that.
    pub zoom: Cell<f32>,
    box_scale: Cell<Vec2>,
    pub selected: Cell<bool>,
}

impl Default for UiCheck {
    fn default() -> Self {
        let (skins, class, selected) = Default::default();
        Self { skins, class, zoom: Cell::new(0.1), box_scale: Cell::new(Vec2::ONE), selected }
    }
}

impl UiCheck {
    pub const BOX: usize = 0;
    pub const PRESSED_BOX: usize = 1;
    pub const MARK: usize = 2;
    pub const DISABLED_BOX: usize = 3;
    pub const DISABLED_MARK: usize = 4;

    fn picture(&self, cx: &mut Cx, widget: Widget<'_>, index: usize) -> PlainSprite {
        self.skins[index].renderer.get(cx, widget, -1)
    }

    fn pictures(&self, cx: &mut Cx, widget: Widget<'_>) -> [Pinned<Node>; 5] {
        std::array::from_fn(|index| self.picture(cx, widget, index).0)
    }

    /// No listener hears of it.
    pub fn set_selected(&self, cx: &mut Cx, widget: Widget<'_>, selected: bool) {
        if self.selected.replace(selected) != selected {
            self.picture(cx, widget, Self::MARK).0.dispatch().set_visible(cx, selected);
        }
    }

    /// Calls the virtual `setSelected`, and then perhaps the one that tells the listeners.
    pub fn change(cx: &mut Cx, node: &Node, selected: bool, announces: bool) {
        let Some((widget, check)) = Widget::with_kind::<Self>(node) else { return };
        match check.class.get() {
            Some(class) => (class.set_selected)(cx, node, selected),
            None => check.set_selected(cx, widget, selected),
        }
        match check.class.get() {
            _ if !announces => {}
            Some(class) => (class.announce)(cx, node, selected),
            None => Self::announce(cx, widget, selected),
        }
    }

    pub fn announce(cx: &mut Cx, widget: Widget<'_>, selected: bool) {
        if let Some(header) = widget.kind::<UiTabHeader>() {
            header.tell_tabs(cx, widget, selected);
        }
        widget.emit(cx, WidgetSignal::Own, (!selected).into());
        if let Some(radio) = widget.kind::<UiRadio>().filter(|_| selected) {
            radio.tell_group(cx, widget);
        }
    }

    /// For a widget that a tap selects, but never deselects.
    pub(super) fn select_by_tap(cx: &mut Cx, widget: Widget<'_>) {
        if widget.kind::<Self>().is_some_and(|check| !check.selected.get()) {
            Self::change(cx, widget.node, true, true);
        }
    }

    fn take_new_picture(&self, cx: &mut Cx, widget: Widget<'_>, index: usize, picture: &PlainSprite) {
        self.skins[index].measure(picture.sprite());
        retint(cx, widget);
        if index == Self::BOX {
            widget.content_resized(cx, self.skins[index].size.get());
        }
    }
}

impl Skinned for UiCheck {
    fn skins(&self) -> &[UiSkin] {
        &self.skins
    }

    fn load(&self, cx: &mut Cx, widget: Widget<'_>, index: usize, name: PictureName<'_>) {
        if !name.is_empty() || [Self::BOX, Self::MARK].contains(&index) {
            let picture = self.picture(cx, widget, index);
            show_picture(cx, picture.sprite(), name);
            self.take_new_picture(cx, widget, index, &picture);
        }
        self.skins[index].set_name(name);
    }
}

impl Kind for UiCheck {
    fn init_renderer(&self, cx: &mut Cx, widget: Widget<'_>) {
        self.pictures(cx, widget)[Self::MARK].dispatch().set_visible(cx, false);
        mark_stale(&self.skins);
        take_touches_from_birth(cx, widget);
    }

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        let Some(other) = model.kind::<Self>() else { return };
        for index in 0..self.skins.len() {
            let (picture, original) = (self.picture(cx, widget, index), other.picture(cx, model, index));
            Picture::shown_by(cx, original.sprite()).inspect(|shown| shown.show_in(cx, picture.sprite()));
            self.skins[index].copy_from(&other.skins[index]);
            self.take_new_picture(cx, widget, index, &picture);
        }
        Self::change(cx, widget.node, other.selected.get(), false);
        self.zoom.set(other.zoom.get());
        self.box_scale.set(other.box_scale.get());
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().size_changed(cx, widget);
        mark_stale(&self.skins);
    }

    fn renderer(&self, cx: &mut Cx, widget: Widget<'_>) -> Pinned<Node> {
        self.picture(cx, widget, Self::BOX).0
    }

    fn renderer_size(&self, cx: &mut Cx, widget: Widget<'_>) -> Size {
        self.renderer(cx, widget).content_size.get()
    }

    fn adapt_renderers(&self, cx: &mut Cx, widget: Widget<'_>) {
        for index in (0..self.skins.len()).filter(|index| self.skins[*index].is_stale.take()) {
            let PlainSprite(picture) = self.picture(cx, widget, index);
            let scale = fit_by_scaling(cx, widget, &picture);
            if index == Self::BOX {
                self.box_scale.set(scale);
            }
        }
    }

    fn press_state_changed(&self, cx: &mut Cx, widget: Widget<'_>, state: PressState) {
        let has = |index: usize| self.skins[index].is_loaded.get();
        let shown_box = match state {
            PressState::Pressed if has(Self::PRESSED_BOX) => Self::PRESSED_BOX,
            PressState::Disabled if has(Self::DISABLED_BOX) && has(Self::DISABLED_MARK) => Self::DISABLED_BOX,
            _ => Self::BOX,
        };
        let mark = if state == PressState::Disabled { Self::DISABLED_MARK } else { Self::MARK };
        let pictures = self.pictures(cx, widget);
        for (index, picture) in pictures.iter().enumerate() {
            picture.dispatch().set_visible(cx, index == shown_box || (index == mark && self.selected.get()));
        }
        // The normal pictures stand in for missing ones, grown or grey.
        let growth = if state == PressState::Pressed && shown_box == Self::BOX { self.zoom.get() } else { 0.0 };
        for picture in [&pictures[Self::BOX], &pictures[Self::MARK]] {
            set_grey(cx, picture, state == PressState::Disabled && shown_box == Self::BOX);
            if shown_box != Self::PRESSED_BOX {
                set_scale(cx, picture, self.box_scale.get() + Vec2::ONE * growth);
            }
        }
        if state != PressState::Pressed && self.selected.get() {
            self.skins[mark].is_stale.set(true);
        }
    }
}

#[derive(Default)]
pub struct UiCheckBox;

impl Makeable for UiCheckBox {
    const KIND: WidgetKind = WidgetKind::CheckBox;

    fn add_kinds(widget: Widget<'_>) {
        widget.add_kind::<UiCheck>();
        widget.add_kind::<Self>();
    }
}

impl Kind for UiCheckBox {
    clones_as_itself!();

    /// It changes after the click, and even if a scroll view around it takes that away.
    fn touch(&self, cx: &mut Cx, widget: Widget<'_>, phase: TouchPhase, touch: &Touch) -> bool {
        let is_tap = phase == TouchPhase::Ended && widget.highlighted.get();
        let follows = widget.base_of::<Self>().touch(cx, widget, phase, touch);
        if let Some(check) = widget.kind::<UiCheck>().filter(|_| is_tap) {
            UiCheck::change(cx, widget.node, !check.selected.get(), true);
        }
        follows
    }
}
