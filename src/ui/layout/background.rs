//! The colour and the picture behind a layout's children.

use std::cell::{Cell, RefCell};

use crate::color::Rgb;
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Cx, Slot, Str};
use crate::hosting::host;
use crate::nine_slice::{NineSlice, PictureName};
use crate::node::Node;
use crate::ui::Widget;

const SHADE_Z: i32 = -2;
const IMAGE_Z: i32 = -1;

numbered! {
    ShadeType { None, Solid, Gradient }
}

/// After changing a colour, an opacity or the direction here, call `repaint` or `tint_image`.
#[repr(C)]
pub struct LayoutBackground {
    image: Slot<Node>,
    shade: Slot<Node>,
    pub image_name: Box<BackgroundName>,
    insets: Cell<Rect>,
    pub picture_size: Cell<Size>,
    pub direction: Cell<Vec2>,
    /// The number of a `ShadeType`.
    pub shade_type: Cell<i32>,
    image_source: Cell<i32>,
    pub color: Cell<Rgb>,
    pub start_color: Cell<Rgb>,
    pub end_color: Cell<Rgb>,
    pub image_color: Cell<Rgb>,
    pub opacity: Cell<u8>,
    pub image_opacity: Cell<u8>,
    sliced: Cell<bool>,
    shade_is_solid: Cell<bool>,
}

#[derive(Default)]
pub struct BackgroundName(pub RefCell<Vec<u8>>);

impl Default for LayoutBackground {
    fn default() -> Self {
        Self {
            image: Slot::default(),
            shade: Slot::default(),
            image_name: Box::default(),
            insets: Cell::default(),
            picture_size: Cell::default(),
            direction: Cell::new(Vec2::new(0.0, -1.0)),
            shade_type: Cell::default(),
            image_source: Cell::default(),
            color: Cell::new(Rgb::WHITE),
            start_color: Cell::new(Rgb::WHITE),
            end_color: Cell::new(Rgb::WHITE),
            image_color: Cell::new(Rgb::WHITE),
            opacity: Cell::new(u8::MAX),
            image_opacity: Cell::new(u8::MAX),
            sliced: Cell::default(),
            shade_is_solid: Cell::default(),
        }
    }
}

impl LayoutBackground {
    /// Shows the present type and colours. Only a solid layer can be changed, and any other is replaced.
    pub fn repaint(&self, cx: &mut Cx, widget: Widget<'_>) {
        let is_solid = ShadeType::from(self.shade_type.get()) == ShadeType::Solid;
        let was_solid = self.shade_is_solid.replace(is_solid);
        if let Some(layer) = self.shade.get().filter(|_| was_solid && is_solid) {
            layer.dispatch().set_color(cx, self.color.get());
            return layer.dispatch().set_opacity(cx, self.opacity.get());
        }
        let opaque = |color: &Cell<Rgb>| color.get().with_alpha(u8::MAX);
        let layer = match self.shade_type.get().into() {
            ShadeType::None => Slot::default(),
            ShadeType::Solid => (host().new_color_layer)(cx, opaque(&self.color), widget.size()),
            ShadeType::Gradient => (host().new_gradient_layer)(
                cx,
                opaque(&self.start_color),
                opaque(&self.end_color),
                self.direction.get(),
            ),
        };
        if let Some(old) = self.shade.replace(layer.replace(None)) {
            widget.remove_renderer(cx, &old);
        }
        if let Some(layer) = self.shade.get() {
            layer.dispatch().set_content_size(cx, widget.size());
            layer.dispatch().set_opacity(cx, self.opacity.get());
            layer.camera_mask.set(widget.node.camera_mask.get());
            widget.add_renderer(cx, &layer, SHADE_Z);
        }
    }

    fn picture(&self) -> Option<NineSlice> {
        NineSlice::of(&*self.image.get()?)
    }

    fn require_picture(&self, cx: &mut Cx, widget: Widget<'_>) -> Option<NineSlice> {
        if self.image.get().is_none() {
            let image = NineSlice::create(cx);
            self.image.set(cx, Some(&image));
            widget.add_renderer(cx, &image, IMAGE_Z);
        }
        self.picture().inspect(|picture| picture.set_sliced(self.sliced.get()))
    }

    /// Says whether the picture was found. An empty name changes nothing.
    pub fn set_image(&self, cx: &mut Cx, widget: Widget<'_>, name: PictureName<'_>) -> bool {
        let Some(picture) = (!name.is_empty()).then(|| self.require_picture(cx, widget)).flatten() else {
            return false;
        };
        self.image_name.0.replace(name.name.bytes().into());
        self.image_source.set(name.source);
        let is_loaded = picture.load(cx, name);
        if is_loaded {
            self.picture_size.set(picture.node.content_size.get());
        }
        self.fit(cx, widget);
        self.tint_image(cx);
        is_loaded
    }

    pub fn remove_image(&self, cx: &mut Cx, widget: Widget<'_>) {
        if let Some(image) = self.image.replace(None) {
            self.image_name.0.take();
            self.picture_size.take();
            widget.remove_renderer(cx, &image);
        }
    }

    /// A sliced picture stretches over the layout. A whole one keeps its size, in the middle.
    pub fn set_sliced(&self, cx: &mut Cx, widget: Widget<'_>, sliced: bool) {
        if self.sliced.replace(sliced) != sliced {
            self.require_picture(cx, widget);
            self.fit(cx, widget);
            self.set_insets(self.insets.get());
        }
    }

    pub fn set_insets(&self, insets: Rect) {
        self.insets.set(insets);
        if let Some(picture) = self.picture().filter(|_| self.sliced.get()) {
            picture.set_center(insets);
        }
    }

    pub fn tint_image(&self, cx: &mut Cx) {
        if let Some(image) = self.image.get() {
            image.dispatch().set_color(cx, self.image_color.get());
            image.dispatch().set_opacity(cx, self.image_opacity.get());
        }
    }

    pub(super) fn fit(&self, cx: &mut Cx, widget: Widget<'_>) {
        let size = widget.size();
        if let Some(image) = self.image.get() {
            image.dispatch().set_position(cx, size.at(Vec2::MIDDLE));
            image.dispatch().set_content_size(cx, if self.sliced.get() { size } else { self.picture_size.get() });
        }
        if let Some(shade) = self.shade.get() {
            shade.dispatch().set_content_size(cx, size);
        }
    }

    pub(super) fn copy_from(&self, cx: &mut Cx, widget: Widget<'_>, model: &Self) {
        self.set_sliced(cx, widget, model.sliced.get());
        let name = model.image_name.0.borrow().clone();
        self.set_image(cx, widget, PictureName { name: Str::from(&name), source: model.image_source.get() });
        self.set_insets(model.insets.get());
        self.shade_type.set(model.shade_type.get());
        self.color.set(model.color.get());
        self.start_color.set(model.start_color.get());
        self.end_color.set(model.end_color.get());
        self.opacity.set(model.opacity.get());
        self.direction.set(model.direction.get());
        self.repaint(cx, widget);
    }
}
