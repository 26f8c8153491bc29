//! A bar that shows a fraction of its picture.

use std::cell::Cell;

use super::renderer::{crop_to_width, retint, scale_to_cover, set_scale, show_picture};
use super::skin::{UiSkin, UiSlicing};
use super::{Skinned, Sliceable};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Cx, Pinned};
use crate::nine_slice::{NineSlice, PictureName};
use crate::node::Node;
use crate::ui::{Kind, Makeable, Widget, WidgetKind};

#[repr(C)]
pub struct UiLoadingBar {
    pub skin: UiSkin,
    pub percent: Cell<f32>,
    /// When it is full.
    pub length: Cell<f32>,
    /// It grows from the left unless this is set.
    pub direction: Cell<i32>,
    pub slicing: UiSlicing,
}

impl Default for UiLoadingBar {
    fn default() -> Self {
        let (skin, length, direction, slicing) = Default::default();
        Self { skin, percent: Cell::new(100.0), length, direction, slicing }
    }
}

impl UiLoadingBar {
    fn bar(&self, cx: &mut Cx, widget: Widget<'_>) -> NineSlice {
        self.skin.renderer.get(cx, widget, -1)
    }

    pub fn set_percent(&self, cx: &mut Cx, widget: Widget<'_>, percent: f32) {
        let percent = if percent.is_nan() { 0.0 } else { percent.clamp(0.0, 100.0) };
        if self.percent.replace(percent) != percent && self.length.get() > 0.0 {
            self.show_percent(cx, widget);
        }
    }

    pub fn set_from_right(&self, cx: &mut Cx, widget: Widget<'_>, from_right: bool) {
        if self.direction.replace(from_right.into()) != i32::from(from_right) {
            self.turn(cx, widget);
        }
    }

    /// Puts the bar at the end that it grows from. A sliced one is not mirrored.
    fn turn(&self, cx: &mut Cx, widget: Widget<'_>) {
        let (bar, from_right) = (self.bar(cx, widget), self.direction.get() != 0);
        bar.node.dispatch().set_anchor(cx, Vec2::new(from_right.into(), 0.5));
        if !self.is_sliced() {
            bar.sprite().set_flipped(cx, from_right, bar.sprite().flipped_y.get());
        }
        self.place(cx, widget, &bar);
    }

    fn place(&self, cx: &mut Cx, widget: Widget<'_>, bar: &NineSlice) {
        let x = if self.direction.get() == 0 { 0.0 } else { self.length.get() };
        bar.node.dispatch().set_position(cx, Vec2::new(x, widget.size().height / 2.0));
    }

    fn show_percent(&self, cx: &mut Cx, widget: Widget<'_>) {
        let (bar, fraction) = (self.bar(cx, widget), self.percent.get() / 100.0);
        if self.is_sliced() {
            bar.node.dispatch().set_content_size(cx, Size::new(fraction * self.length.get(), widget.size().height));
        } else {
            crop_to_width(cx, bar.sprite(), self.skin.size.get().width * fraction);
        }
    }

    fn fit(&self, cx: &mut Cx, widget: Widget<'_>) {
        let (bar, picture) = (self.bar(cx, widget), self.skin.size.get());
        let keeps_own_size = widget.ignore_size.get() && !widget.unify_size.get();
        self.length.set(if keeps_own_size { picture } else { widget.size() }.width);
        if !widget.unify_size.get() {
            let is_scaled = !keeps_own_size && !self.is_sliced();
            set_scale(cx, &bar.node, if is_scaled { scale_to_cover(widget, picture) } else { Vec2::ONE });
        }
        if self.is_sliced() {
            self.show_percent(cx, widget);
        }
        self.place(cx, widget, &bar);
    }

    fn take_new_picture(&self, cx: &mut Cx, widget: Widget<'_>, bar: &NineSlice) {
        self.turn(cx, widget);
        bar.set_center(self.skin.center.get());
        retint(cx, widget);
        self.skin.size_widget(cx, widget);
        self.fit(cx, widget);
        self.show_percent(cx, widget);
    }
}

impl Skinned for UiLoadingBar {
    fn skins(&self) -> &[UiSkin] {
        std::slice::from_ref(&self.skin)
    }

    fn load(&self, cx: &mut Cx, widget: Widget<'_>, _: usize, name: PictureName<'_>) {
        if !name.is_empty() {
            let bar = self.bar(cx, widget);
            show_picture(cx, bar.sprite(), name);
            self.skin.set_name(name);
            self.skin.measure(bar.sprite());
            self.take_new_picture(cx, widget, &bar);
        }
    }

    fn sliceable(&self) -> Option<&dyn Sliceable> {
        Some(self)
    }
}

impl Sliceable for UiLoadingBar {
    fn is_sliced(&self) -> bool {
        self.slicing.is_on.get()
    }

    fn set_sliced(&self, cx: &mut Cx, widget: Widget<'_>, sliced: bool) {
        if sliced != self.is_sliced() {
            self.bar(cx, widget).set_enabled(cx, sliced);
            self.slicing.switch(cx, widget, sliced);
            self.set_center(cx, widget, 0, self.skin.center.get());
            self.show_percent(cx, widget);
            self.skin.is_stale.set(true);
        }
    }

    fn set_center(&self, cx: &mut Cx, widget: Widget<'_>, _: usize, center: Rect) {
        let bar = self.bar(cx, widget);
        if self.is_sliced() {
            self.skin.restore(cx, bar.sprite());
            self.skin.is_stale.set(true);
        }
        self.skin.set_center(&bar, center, self.skin.size.get());
    }
}

impl Makeable for UiLoadingBar {
    const KIND: WidgetKind = WidgetKind::LoadingBar;
}

impl Kind for UiLoadingBar {
    clones_as_itself!();

    fn init_renderer(&self, cx: &mut Cx, widget: Widget<'_>) {
        self.bar(cx, widget).set_enabled(cx, false);
        self.turn(cx, widget);
        self.skin.is_stale.set(true);
    }

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        let Some(other) = model.kind::<Self>() else { return };
        self.slicing.ignored_size.set(other.slicing.ignored_size.get());
        self.set_sliced(cx, widget, other.is_sliced());
        let (bar, original) = (self.bar(cx, widget), other.bar(cx, model));
        bar.copy_from(cx, &original);
        self.skin.copy_from(&other.skin);
        self.skin.restore(cx, bar.sprite());
        self.percent.set(other.percent.get());
        self.direction.set(other.direction.get());
        self.take_new_picture(cx, widget, &bar);
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().size_changed(cx, widget);
        self.skin.is_stale.set(true);
    }

    fn ignore_content_size(&self, cx: &mut Cx, widget: Widget<'_>, ignore: bool) {
        self.slicing.ignore_content_size(cx, widget, ignore);
    }

    fn renderer(&self, cx: &mut Cx, widget: Widget<'_>) -> Pinned<Node> {
        self.bar(cx, widget).node
    }

    fn renderer_size(&self, _: &mut Cx, _: Widget<'_>) -> Size {
        self.skin.size.get()
    }

    fn adapt_renderers(&self, cx: &mut Cx, widget: Widget<'_>) {
        if self.skin.is_stale.take() {
            self.fit(cx, widget);
        }
    }
}
