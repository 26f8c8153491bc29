//! A bar with a ball that is dragged along it.

use std::cell::Cell;

use super::renderer::{self, PlainSprite, RendererField, retint, scale_to_cover, set_scale, show_picture};
use super::skin::{UiSkin, UiSlicing, mark_stale};
use super::{Skinned, Sliceable};
use crate::camera;
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Cx, Pinned};
use crate::nine_slice::{NineSlice, Picture, PictureName, set_grey};
use crate::node::Node;
use crate::ui::{self, Kind, Makeable, PressState, Widget, WidgetKind, WidgetSignal};

#[repr(C)]
pub struct UiSlider {
    pub skins: [UiSkin; 5],
    /// The parent of the ball's three pictures.
    pub ball: RendererField,
    pub length: Cell<f32>,
    pub value: Cell<i32>,
    pub maximum: Cell<i32>,
    /// What is added to the ball's scale while it is pressed, if it has no picture for that.
    pub zoom: Cell<f32>,
    pub slicing: UiSlicing,
}

impl Default for UiSlider {
    fn default() -> Self {
        let (skins, ball, length, value, slicing) = Default::default();
        Self { skins, ball, length, value, maximum: Cell::new(100), zoom: Cell::new(0.1), slicing }
    }
}

impl UiSlider {
    pub const TRACK: usize = 0;
    pub const FILL: usize = 1;
    pub const BALL: usize = 2;
    pub const PRESSED_BALL: usize = 3;
    pub const DISABLED_BALL: usize = 4;

    // The values of `Slider::EventType`.
    pub const CHANGED: i32 = 0;
    const GRABBED: i32 = 1;
    const RELEASED: i32 = 2;
    const CANCELLED: i32 = 3;

    fn bar(&self, cx: &mut Cx, widget: Widget<'_>, index: usize) -> NineSlice {
        self.skins[index].renderer.get(cx, widget, -2)
    }

    fn ball(&self, cx: &mut Cx, widget: Widget<'_>) -> Pinned<Node> {
        self.ball.get(cx, widget, -1)
    }

    fn ball_picture(&self, cx: &mut Cx, widget: Widget<'_>, index: usize) -> PlainSprite {
        let ball = self.ball(cx, widget);
        self.skins[index].renderer.get_within(cx, &ball)
    }

    pub fn set_value(&self, cx: &mut Cx, widget: Widget<'_>, value: i32, tells_listeners: bool) {
        let value = value.min(self.maximum.get()).max(0);
        if self.value.replace(value) != value {
            self.show_value(cx, widget);
            if tells_listeners {
                widget.emit(cx, WidgetSignal::Own, Self::CHANGED);
            }
        }
    }

    pub fn show_value(&self, cx: &mut Cx, widget: Widget<'_>) {
        let fraction = (f64::from(self.value.get()) / f64::from(self.maximum.get().max(1))) as f32;
        let (reach, height) = (self.length.get() * fraction, widget.size().height);
        self.ball(cx, widget).dispatch().set_position(cx, Vec2::new(reach, height / 2.0));
        let fill = self.bar(cx, widget, Self::FILL);
        if self.is_sliced() {
            fill.node.dispatch().set_content_size(cx, Size::new(reach, height));
        } else {
            renderer::crop_to_width(cx, fill.sprite(), self.skins[Self::FILL].size.get().width * fraction);
        }
    }

    /// The value under a point of the window, which may be out of range.
    pub fn value_at(&self, cx: &mut Cx, widget: Widget<'_>, point: Vec2) -> f32 {
        let mut x = 0.0;
        widget.through_hit_camera(cx, |cx| camera::point_in_node(cx, widget.node, point).map(|at| x = at.x).is_some());
        // In 2.x the origin of a widget's space is its anchor.
        let left = widget.node.anchor_in_points.get().x - widget.size().at(widget.node.anchor.get()).x;
        (x - left) / self.length.get() * self.maximum.get() as f32
    }

    fn drag_to(&self, cx: &mut Cx, widget: Widget<'_>, point: Vec2) {
        let value = self.value_at(cx, widget, point);
        self.set_value(cx, widget, value as i32, true);
    }

    fn fit(&self, cx: &mut Cx, widget: Widget<'_>, index: usize) {
        let bar = self.bar(cx, widget, index);
        let is_resized = widget.unify_size.get() || self.is_sliced();
        if is_resized {
            bar.node.dispatch().set_content_size(cx, widget.size());
        }
        let scale = if is_resized { Vec2::ONE } else { scale_to_cover(widget, self.skins[index].size.get()) };
        set_scale(cx, &bar.node, scale);
        let place = if index == Self::TRACK { Vec2::MIDDLE } else { Vec2::new(0.0, 0.5) };
        bar.node.dispatch().set_anchor(cx, place);
        bar.node.dispatch().set_position(cx, widget.size().at(place));
        self.length.set(widget.size().width);
        self.show_value(cx, widget);
    }
}

impl Skinned for UiSlider {
    fn skins(&self) -> &[UiSkin] {
        &self.skins
    }

    fn load(&self, cx: &mut Cx, widget: Widget<'_>, index: usize, name: PictureName<'_>) {
        let skin = &self.skins[index];
        if index >= Self::BALL {
            let picture = self.ball_picture(cx, widget, index);
            show_picture(cx, picture.sprite(), name);
        } else if !name.is_empty() {
            let bar = self.bar(cx, widget, index);
            show_picture(cx, bar.sprite(), name);
            skin.measure(bar.sprite());
        }
        skin.set_name(name);
        retint(cx, widget);
        if index == Self::TRACK {
            mark_stale(&self.skins);
            skin.size_widget(cx, widget);
        }
    }

    fn sliceable(&self) -> Option<&dyn Sliceable> {
        Some(self)
    }
}

impl Sliceable for UiSlider {
    fn is_sliced(&self) -> bool {
        self.slicing.is_on.get()
    }

    fn set_sliced(&self, cx: &mut Cx, widget: Widget<'_>, sliced: bool) {
        if sliced == self.is_sliced() {
            return;
        }
        self.slicing.switch(cx, widget, sliced);
        for index in [Self::TRACK, Self::FILL] {
            self.bar(cx, widget, index).set_enabled(cx, sliced);
            self.set_center(cx, widget, index, self.skins[index].center.get());
        }
    }

    fn set_center(&self, cx: &mut Cx, widget: Widget<'_>, index: usize, center: Rect) {
        let (skin, bar) = (&self.skins[index], self.bar(cx, widget, index));
        skin.restore(cx, bar.sprite());
        skin.set_center(&bar, center, skin.size.get());
        skin.is_stale.set(true);
    }
}

impl Makeable for UiSlider {
    const KIND: WidgetKind = WidgetKind::Slider;
}

impl Kind for UiSlider {
    clones_as_itself!();

    fn init_renderer(&self, cx: &mut Cx, widget: Widget<'_>) {
        [Self::TRACK, Self::FILL].into_iter().for_each(|index| self.bar(cx, widget, index).set_enabled(cx, false));
        (Self::BALL..self.skins.len()).for_each(|index| _ = self.ball_picture(cx, widget, index));
        mark_stale(&self.skins);
        renderer::take_touches_from_birth(cx, widget);
    }

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        let Some(other) = model.kind::<Self>() else { return };
        self.slicing.ignored_size.set(other.slicing.ignored_size.get());
        self.set_sliced(cx, widget, other.is_sliced());
        self.skins.iter().zip(&other.skins).for_each(|(skin, original)| skin.copy_from(original));
        for index in [Self::TRACK, Self::FILL] {
            let original = other.bar(cx, model, index);
            self.bar(cx, widget, index).copy_from(cx, &original);
            self.set_center(cx, widget, index, self.skins[index].center.get());
        }
        for index in Self::BALL..self.skins.len() {
            let (picture, original) = (self.ball_picture(cx, widget, index), other.ball_picture(cx, model, index));
            Picture::shown_by(cx, original.sprite()).inspect(|shown| shown.show_in(cx, picture.sprite()));
        }
        self.skins[Self::TRACK].size_widget(cx, widget);
        self.maximum.set(other.maximum.get());
        self.value.set(other.value.get());
        self.zoom.set(other.zoom.get());
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().size_changed(cx, widget);
        mark_stale(&self.skins);
    }

    fn ignore_content_size(&self, cx: &mut Cx, widget: Widget<'_>, ignore: bool) {
        self.slicing.ignore_content_size(cx, widget, ignore);
    }

    fn renderer(&self, cx: &mut Cx, widget: Widget<'_>) -> Pinned<Node> {
        self.bar(cx, widget, Self::TRACK).node
    }

    fn renderer_size(&self, cx: &mut Cx, widget: Widget<'_>) -> Size {
        self.renderer(cx, widget).content_size.get()
    }

    fn adapt_renderers(&self, cx: &mut Cx, widget: Widget<'_>) {
        for index in [Self::TRACK, Self::FILL].into_iter().filter(|index| self.skins[*index].is_stale.take()) {
            self.fit(cx, widget, index);
        }
    }

    fn press_state_changed(&self, cx: &mut Cx, widget: Widget<'_>, state: PressState) {
        let wanted = Self::BALL + state as usize;
        let shown = if self.skins[wanted].is_loaded.get() { wanted } else { Self::BALL };
        for index in Self::BALL..self.skins.len() {
            self.ball_picture(cx, widget, index).0.dispatch().set_visible(cx, index == shown);
        }
        // The normal picture stands in for a missing one, grown or grey.
        let PlainSprite(normal) = self.ball_picture(cx, widget, Self::BALL);
        let stands_in_for = |other: PressState| state == other && shown != wanted;
        set_grey(cx, &normal, stands_in_for(PressState::Disabled));
        set_scale(
            cx,
            &normal,
            Vec2::ONE * if stands_in_for(PressState::Pressed) { 1.0 + self.zoom.get() } else { 1.0 },
        );
    }

    fn hit_test(&self, cx: &mut Cx, widget: Widget<'_>, point: Vec2) -> bool {
        let parts = [self.ball_picture(cx, widget, Self::BALL).0, self.renderer(cx, widget)];
        parts.iter().any(|part| ui::covers(cx, part, Rect::of_size(part.content_size.get()), point))
    }

    /// A move keeps the highlight wherever it goes, and neither touch listeners nor the widgets around hear of it.
    fn touch(&self, cx: &mut Cx, widget: Widget<'_>, phase: TouchPhase, touch: &Touch) -> bool {
        if phase == TouchPhase::Moved {
            widget.touch_moved.set(ui::touch_location(cx, touch));
            self.drag_to(cx, widget, widget.touch_moved.get());
            return true;
        }
        let follows = widget.base_of::<Self>().touch(cx, widget, phase, touch);
        match phase {
            TouchPhase::Ended => widget.emit(cx, WidgetSignal::Own, Self::RELEASED),
            TouchPhase::Cancelled => widget.emit(cx, WidgetSignal::Own, Self::CANCELLED),
            _ if widget.hit.get() => {
                self.drag_to(cx, widget, widget.touch_began.get());
                widget.emit(cx, WidgetSignal::Own, Self::GRABBED);
            }
            _ => {}
        }
        follows
    }
}
