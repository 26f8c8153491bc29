//! A widget that shows one picture.

use super::renderer::{fit_by_resizing, retint};
use super::skin::{UiSkin, UiSlicing};
use super::{Skinned, Sliceable};
use crate::geometry::{Rect, Size};
use crate::host::{Cx, Pinned};
use crate::nine_slice::{NineSlice, Picture, PictureName};
use crate::node::Node;
use crate::ui::{Kind, Makeable, Widget, WidgetKind};

#[repr(C)]
#[derive(Default)]
pub struct UiImage {
    pub skin: UiSkin,
    pub slicing: UiSlicing,
}

impl UiImage {
    pub fn picture(&self, cx: &mut Cx, widget: Widget<'_>) -> NineSlice {
        self.skin.renderer.get(cx, widget, -1)
    }

    fn take_new_picture(&self, cx: &mut Cx, widget: Widget<'_>, picture: &NineSlice) {
        self.skin.measure(picture.sprite());
        retint(cx, widget);
        self.skin.size_widget(cx, widget);
    }
}

impl Skinned for UiImage {
    fn skins(&self) -> &[UiSkin] {
        std::slice::from_ref(&self.skin)
    }

    fn load(&self, cx: &mut Cx, widget: Widget<'_>, _: usize, name: PictureName<'_>) {
        if !name.is_empty() {
            let picture = self.picture(cx, widget);
            picture.load(cx, name);
            self.skin.set_name(name);
            self.take_new_picture(cx, widget, &picture);
        }
    }

    fn sliceable(&self) -> Option<&dyn Sliceable> {
        Some(self)
    }
}

impl Sliceable for UiImage {
    fn is_sliced(&self) -> bool {
        self.slicing.is_on.get()
    }

    fn set_sliced(&self, cx: &mut Cx, widget: Widget<'_>, sliced: bool) {
        if sliced != self.is_sliced() {
            self.picture(cx, widget).set_sliced(sliced);
            self.slicing.switch(cx, widget, sliced);
            self.set_center(cx, widget, 0, self.skin.center.get());
            self.skin.is_stale.set(true);
        }
    }

    fn set_center(&self, cx: &mut Cx, widget: Widget<'_>, _: usize, center: Rect) {
        self.skin.set_center(&self.picture(cx, widget), center, self.skin.size.get());
    }
}

impl Makeable for UiImage {
    const KIND: WidgetKind = WidgetKind::ImageView;
}

impl Kind for UiImage {
    clones_as_itself!();

    fn init_renderer(&self, cx: &mut Cx, widget: Widget<'_>) {
        self.picture(cx, widget).set_sliced(false);
        self.skin.is_stale.set(true);
    }

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        let Some(other) = model.kind::<Self>() else { return };
        self.slicing.ignored_size.set(other.slicing.ignored_size.get());
        self.set_sliced(cx, widget, other.is_sliced());
        let (picture, original) = (self.picture(cx, widget), other.picture(cx, model));
        if let Some(shown) = Picture::shown_by(cx, original.sprite()) {
            picture.restart(cx, &shown, original.center());
        }
        self.skin.copy_from(&other.skin);
        self.take_new_picture(cx, widget, &picture);
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().size_changed(cx, widget);
        self.skin.is_stale.set(true);
    }

    fn ignore_content_size(&self, cx: &mut Cx, widget: Widget<'_>, ignore: bool) {
        self.slicing.ignore_content_size(cx, widget, ignore);
    }

    fn renderer(&self, cx: &mut Cx, widget: Widget<'_>) -> Pinned<Node> {
        self.picture(cx, widget).node
    }

    fn renderer_size(&self, _: &mut Cx, _: Widget<'_>) -> Size {
        self.skin.size.get()
    }

    fn adapt_renderers(&self, cx: &mut Cx, widget: Widget<'_>) {
        if self.skin.is_stale.take() {
            let picture = self.picture(cx, widget);
            fit_by_resizing(cx, widget, &picture.node);
        }
    }
}
