//! A button: a picture for each state, and a title.

use std::cell::Cell;

use super::caption::DEFAULT_FONT_SIZE;
use super::renderer::{RendererField, fit_by_resizing, retint, set_scale, take_touches_from_birth};
use super::skin::{UiSkin, UiSlicing, mark_stale};
use super::{Caption, Skinned, Sliceable, kind_of_font};
use crate::action::{Action, ScaleAction};
use crate::geometry::{Rect, Size, Vec2, Vec3};
use crate::host::{Counted, Cx, Pinned};
use crate::hosting::host;
use crate::label::LabelKind;
use crate::nine_slice::{NineSlice, PictureName};
use crate::node::Node;
use crate::ui::{Kind, Makeable, PressState, Widget, WidgetKind};

const PICTURE_Z: i32 = -2;
const TITLE_Z: i32 = -1;
const ZOOM_SECONDS: f32 = 0.05;

/// A button's virtual functions.
#[repr(C)]
pub struct UiButtonClass {
    pub create_title: extern "C-unwind" fn(&mut Cx, &Node),
    pub place_title: extern "C-unwind" fn(&mut Cx, &Node),
}

#[repr(C)]
pub struct UiButton {
    pub skins: [UiSkin; 3],
    pub title: RendererField,
    pub class: Cell<Option<&'static UiButtonClass>>,
    /// What is added to the scale while it is pressed.
    pub zoom: Cell<f32>,
    pub slicing: UiSlicing,
    /// It zooms even though it has a pressed picture.
    pub pressed_action: Cell<bool>,
}

impl Default for UiButton {
    fn default() -> Self {
        let (skins, title, class, slicing, pressed_action) = Default::default();
        Self { skins, title, class, zoom: Cell::new(0.1), slicing, pressed_action }
    }
}

impl UiButton {
    pub const NORMAL: usize = 0;
    pub const PRESSED: usize = 1;
    pub const DISABLED: usize = 2;

    fn picture(&self, cx: &mut Cx, widget: Widget<'_>, index: usize) -> NineSlice {
        self.skins[index].renderer.get(cx, widget, PICTURE_Z)
    }

    fn pictures(&self, cx: &mut Cx, widget: Widget<'_>) -> [NineSlice; 3] {
        std::array::from_fn(|index| self.picture(cx, widget, index))
    }

    pub fn existing_title(&self, widget: Widget<'_>) -> Option<Caption> {
        self.title.find(widget)
    }

    /// It is made on first use.
    pub fn title(&self, cx: &mut Cx, widget: Widget<'_>) -> Caption {
        match (self.existing_title(widget), self.class.get()) {
            (Some(title), _) => return title,
            (None, Some(class)) => (class.create_title)(cx, widget.node),
            (None, None) => {
                let label = Caption::create(cx);
                self.set_title_label(cx, widget, &label);
            }
        }
        self.title.get(cx, widget, TITLE_Z)
    }

    pub fn set_title_label(&self, cx: &mut Cx, widget: Widget<'_>, label: &Node) {
        match self.existing_title(widget) {
            Some(old) if old.0.is(label) => return,
            Some(old) => widget.remove_renderer(cx, &old.0),
            None => {}
        }
        self.title.set(label);
        widget.add_renderer(cx, label, TITLE_Z);
        self.place_title(cx, widget);
    }

    fn place_title(&self, cx: &mut Cx, widget: Widget<'_>) {
        match (self.existing_title(widget), self.class.get()) {
            (Some(_), Some(class)) => (class.place_title)(cx, widget.node),
            (Some(title), None) => title.center_in(cx, widget.size()),
            (None, _) => {}
        }
    }

    pub fn set_title_text(&self, cx: &mut Cx, widget: Widget<'_>, text: &[u8]) {
        if text.is_empty() && self.existing_title(widget).is_none() {
            return;
        }
        let title = self.title(cx, widget);
        if title.font_size().is_some_and(|size| size <= 0.0) {
            title.set_font_size(cx, DEFAULT_FONT_SIZE);
        }
        if title.set_text(cx, text) {
            self.update_size(cx, widget);
            self.place_title(cx, widget);
        }
    }

    pub fn set_title_font_size(&self, cx: &mut Cx, widget: Widget<'_>, size: f32) {
        self.title(cx, widget).set_font_size(cx, size);
        self.update_size(cx, widget);
    }

    /// From 3.17 on, a title that changes between a system font and a file does not keep its size.
    pub fn set_title_font(&self, cx: &mut Cx, widget: Widget<'_>, font: &[u8], keeps_size: bool) {
        let title = self.title(cx, widget);
        let kept = title.font_size().filter(|_| keeps_size && title.kind() != LabelKind::Bitmap);
        title.set_font(cx, font, kept.unwrap_or_else(|| title.font_size_as(kind_of_font(font))));
        self.update_size(cx, widget);
    }

    /// The size that holds both the picture and the title.
    pub fn unified_size(&self, cx: &mut Cx, widget: Widget<'_>) -> Size {
        let title = self.existing_title(widget).map_or(Size::ZERO, |title| title.size(cx));
        let picture = self.picture(cx, widget, Self::NORMAL).node.content_size.get();
        Size::new(title.width.max(picture.width), title.height.max(picture.height))
    }

    pub fn update_size(&self, cx: &mut Cx, widget: Widget<'_>) {
        if widget.unify_size.get() {
            let size = if self.is_sliced() { widget.custom_size.get() } else { self.unified_size(cx, widget) };
            widget.node.set_content_size(size);
            widget.virtuals().size_changed(cx);
        } else if widget.ignore_size.get() {
            let size = widget.virtuals().renderer_size(cx);
            widget.resize(cx, size);
        }
    }

    /// The button forgets the picture, though its renderer still has it.
    pub fn forget_picture(&self, index: usize) {
        let skin = &self.skins[index];
        skin.set_name(PictureName::new("", Default::default()));
        skin.size.set(Size::ZERO);
        skin.is_stale.set(false);
    }

    fn take_size_of_picture(&self, cx: &mut Cx, widget: Widget<'_>) {
        if !widget.unify_size.get() {
            self.skins[Self::NORMAL].size_widget(cx, widget);
        } else if !self.is_sliced() {
            let size = self.unified_size(cx, widget);
            widget.content_resized(cx, size);
        }
    }

    fn zoom(&self, cx: &mut Cx, widget: Widget<'_>, [normal, pressed]: [&Node; 2], is_pressed: bool) {
        let has_picture = self.skins[Self::PRESSED].is_loaded.get();
        if has_picture && !self.pressed_action.get() {
            return;
        }
        let scale = if is_pressed { 1.0 + self.zoom.get() } else { 1.0 };
        zoom_to(cx, normal, scale, false);
        if has_picture {
            zoom_to(cx, pressed, scale, is_pressed);
        }
        if let Some(title) = self.existing_title(widget) {
            zoom_to(cx, &title.0, scale, has_picture && (is_pressed || widget.unify_size.get()));
        }
    }
}

fn zoom_to(cx: &mut Cx, node: &Node, scale: f32, gradually: bool) {
    let actions = (host().action_manager)(cx, node).pin();
    actions.remove_all_from(cx, node.object());
    if !gradually {
        return set_scale(cx, node, Vec2::ONE * scale);
    }
    let action = Action::build(|zoom: &ScaleAction, action| {
        action.init_duration(ZOOM_SECONDS);
        zoom.end.set(Vec3 { x: scale, y: scale, z: 1.0 });
        zoom.has_goal.set(true);
    });
    actions.add(cx, &action, node, !node.running.get());
}

impl Skinned for UiButton {
    fn skins(&self) -> &[UiSkin] {
        &self.skins
    }

    fn load(&self, cx: &mut Cx, widget: Widget<'_>, index: usize, name: PictureName<'_>) {
        let (skin, picture) = (&self.skins[index], self.picture(cx, widget, index));
        picture.load(cx, name);
        skin.set_name(name);
        skin.measure(picture.sprite());
        retint(cx, widget);
        if index == Self::NORMAL {
            self.take_size_of_picture(cx, widget);
        }
    }

    fn sliceable(&self) -> Option<&dyn Sliceable> {
        Some(self)
    }
}

impl Sliceable for UiButton {
    fn is_sliced(&self) -> bool {
        self.slicing.is_on.get()
    }

    fn set_sliced(&self, cx: &mut Cx, widget: Widget<'_>, sliced: bool) {
        if sliced == self.is_sliced() {
            return;
        }
        for (index, picture) in self.pictures(cx, widget).iter().enumerate() {
            picture.set_sliced(sliced);
            self.set_center(cx, widget, index, self.skins[index].center.get());
        }
        self.slicing.switch(cx, widget, sliced);
        widget.set_bright(cx, widget.bright.get());
        mark_stale(&self.skins);
    }

    fn set_center(&self, cx: &mut Cx, widget: Widget<'_>, index: usize, center: Rect) {
        self.skins[index].set_center(&self.picture(cx, widget, index), center, self.skins[index].size.get());
    }
}

impl Makeable for UiButton {
    const KIND: WidgetKind = WidgetKind::Button;
}

impl Kind for UiButton {
    clones_as_itself!();

    fn init_renderer(&self, cx: &mut Cx, widget: Widget<'_>) {
        self.pictures(cx, widget).iter().for_each(|picture| picture.set_sliced(false));
        mark_stale(&self.skins);
        take_touches_from_birth(cx, widget);
    }

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        let Some(other) = model.kind::<Self>() else { return };
        self.slicing.ignored_size.set(other.slicing.ignored_size.get());
        self.set_sliced(cx, widget, other.is_sliced());
        for (index, original) in other.pictures(cx, model).iter().enumerate() {
            self.picture(cx, widget, index).copy_from(cx, original);
            self.skins[index].copy_from(&other.skins[index]);
        }
        self.take_size_of_picture(cx, widget);
        if let Some(original) = other.existing_title(model) {
            let (title, font, text) = (self.title(cx, widget), original.font(cx), original.text(cx));
            title.set_font(cx, &font, original.font_size().unwrap_or(DEFAULT_FONT_SIZE));
            title.set_text_color(cx, original.text_color());
            self.set_title_text(cx, widget, &text);
        }
        self.pressed_action.set(other.pressed_action.get());
        self.zoom.set(other.zoom.get());
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().size_changed(cx, widget);
        self.place_title(cx, widget);
        mark_stale(&self.skins);
    }

    fn ignore_content_size(&self, cx: &mut Cx, widget: Widget<'_>, ignore: bool) {
        match widget.unify_size.get() {
            true => self.update_size(cx, widget),
            false => self.slicing.ignore_content_size(cx, widget, ignore),
        }
    }

    fn renderer(&self, cx: &mut Cx, widget: Widget<'_>) -> Pinned<Node> {
        let lit = if widget.highlighted.get() { Self::PRESSED } else { Self::NORMAL };
        self.picture(cx, widget, if widget.bright.get() { lit } else { Self::DISABLED }).node
    }

    fn renderer_size(&self, cx: &mut Cx, widget: Widget<'_>) -> Size {
        let normal = &self.skins[Self::NORMAL];
        match self.existing_title(widget) {
            _ if widget.unify_size.get() => self.unified_size(cx, widget),
            Some(title) if !normal.is_loaded.get() && !title.text(cx).is_empty() => title.size(cx),
            _ => normal.size.get(),
        }
    }

    fn adapt_renderers(&self, cx: &mut Cx, widget: Widget<'_>) {
        for index in (0..self.skins.len()).filter(|index| self.skins[*index].is_stale.take()) {
            let picture = self.picture(cx, widget, index);
            fit_by_resizing(cx, widget, &picture.node);
        }
    }

    fn press_state_changed(&self, cx: &mut Cx, widget: Widget<'_>, state: PressState) {
        let pictures = self.pictures(cx, widget);
        let [normal, pressed, _] = &pictures;
        let [has_normal, has_pressed, has_disabled] = self.skins.each_ref().map(|skin| skin.is_loaded.get());
        let shown = match state {
            PressState::Normal => [true, false, false],
            PressState::Pressed => [!has_pressed, true, false],
            PressState::Disabled => [!has_disabled, false, has_disabled],
        };
        pictures.iter().zip(shown).for_each(|(picture, shown)| picture.node.dispatch().set_visible(cx, shown));
        normal.set_grey(cx, state == PressState::Disabled && has_normal && !has_disabled);
        if state == PressState::Disabled {
            [normal, pressed].into_iter().for_each(|picture| set_scale(cx, &picture.node, Vec2::ONE));
        } else {
            self.zoom(cx, widget, [&normal.node, &pressed.node], state == PressState::Pressed);
        }
    }
}
