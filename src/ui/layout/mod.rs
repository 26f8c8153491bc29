//! Widgets that arrange their children, show a background behind them and may clip them.

mod arrange;
mod background;
mod navigation;

use std::cell::Cell;
use std::ops::Deref;

use background::LayoutBackground;
pub use background::ShadeType;

use super::{FocusDirection, Kind, Makeable, ParameterKind, Widget, WidgetKind};
use crate::clip::{self, StencilMode};
use crate::color::Rgba;
use crate::geometry::{Affine, Mat4, Rect, Size, Vec2};
use crate::host::{Cx, Pinned, Retained};
use crate::node::{Node, VisitFlags};
use crate::render::{self, BlendFunc, Material, TexCoords};

numbered! {
    /// How a layout places the widgets in it.
    Arrangement {
        /// They stay where they are put.
        Absolute,
        /// In a column, from the top.
        Vertical,
        /// In a row, from the left.
        Horizontal,
        /// Each against an edge of the layout or beside a sibling.
        Relative,
    }
}

/// The members of a `Layout`.
#[repr(C)]
pub struct LayoutKind {
    pub background: LayoutBackground,
    /// The number of an `Arrangement`.
    arrangement: Cell<i32>,
    /// Zero for the stencil buffer, which follows a turned layout, and otherwise the scissor box.
    pub clipping_type: Cell<i32>,
    pub clips: Cell<bool>,
    pub dirty: Cell<bool>,
    /// A scroll view is following a touch through one of its children.
    pub intercepting: Cell<bool>,
    pub loops_focus: Cell<bool>,
    pub passes_focus: Cell<bool>,
    focus_is_arriving: Cell<bool>,
    focus_depth: Cell<u8>,
}

impl Default for LayoutKind {
    fn default() -> Self {
        Self {
            background: LayoutBackground::default(),
            arrangement: Cell::default(),
            clipping_type: Cell::default(),
            clips: Cell::default(),
            dirty: Cell::new(true),
            intercepting: Cell::default(),
            loops_focus: Cell::default(),
            passes_focus: Cell::new(true),
            focus_is_arriving: Cell::default(),
            focus_depth: Cell::default(),
        }
    }
}

/// A view of a node that is a layout, or of a class derived from one.
#[derive(Clone, Copy)]
pub struct LayoutWidget<'a> {
    pub widget: Widget<'a>,
    pub kind: &'a LayoutKind,
}

impl Deref for LayoutWidget<'_> {
    type Target = LayoutKind;

    fn deref(&self) -> &LayoutKind {
        self.kind
    }
}

impl<'a> LayoutWidget<'a> {
    pub fn of(node: &'a Node) -> Option<Self> {
        Widget::with_kind(node).map(|(widget, kind)| Self { widget, kind })
    }

    /// In a scroll view, it is that of the container.
    pub fn arrangement(self) -> Arrangement {
        LayoutWidget::of(&self.widget.node.holder()).map(|holder| holder.arrangement.get().into()).unwrap_or_default()
    }

    pub fn set_arrangement(self, cx: &mut Cx, arrangement: Arrangement) {
        if let Some(holder) = LayoutWidget::of(&self.widget.node.holder()) {
            holder.arrangement.set(arrangement as i32);
            holder.widget.for_each_widget(cx, |cx, child| holder.supply_parameter(cx, child));
            holder.dirty.set(true);
        }
    }

    fn supply_parameter(self, cx: &mut Cx, child: Widget<'_>) {
        match self.arrangement.get().into() {
            Arrangement::Absolute => {}
            Arrangement::Relative => _ = child.require_parameter(cx, ParameterKind::Relative),
            Arrangement::Vertical | Arrangement::Horizontal => _ = child.require_parameter(cx, ParameterKind::Linear),
        }
    }

    /// Calls the virtual `requestDoLayout`.
    pub fn request_layout(self, cx: &mut Cx) {
        match self.widget.container_class() {
            Some(class) => (class.request_layout)(cx, self.widget.node),
            None => self.widget.top().request_layout(cx, self.widget),
        }
    }

    /// Calls the virtual `doLayout`, which does nothing unless it has been requested.
    pub fn do_layout(self, cx: &mut Cx) {
        match self.widget.container_class() {
            Some(class) => (class.do_layout)(cx, self.widget.node),
            None => self.widget.top().do_layout(cx, self.widget),
        }
    }

    pub fn force_layout(self, cx: &mut Cx) {
        self.request_layout(cx);
        self.do_layout(cx);
    }

    /// In the world's space. As in cocos2d-x, an anchor shifts it off the layout.
    pub fn scissor_area(self, cx: &mut Cx) -> Rect {
        let (node, Size { width, height }) = (self.widget.node, self.widget.size());
        let Affine { a, d, tx, ty, .. } = Mat4::from(node.dispatch().to_world(cx)).into();
        let size = Size::new(width * a, height * d);
        Rect { origin: Vec2::new(tx, ty) - size.at(node.anchor.get()), size }
    }
}

/// What a virtual `setGlobalZOrder` does: it reaches protected children, and all those of a layout.
pub(super) fn spread_global_z(cx: &mut Cx, node: &Node, global_z: f32) {
    node.set_global_z(cx, global_z);
    node.for_each_protected(cx, |cx, child| spread_global_z(cx, child, global_z));
    if LayoutWidget::of(node).is_some() {
        node.for_each_child(cx, |cx, child| spread_global_z(cx, child, global_z));
    }
}

impl Makeable for LayoutKind {
    const KIND: WidgetKind = WidgetKind::Layout;
}

impl Kind for LayoutKind {
    fn init(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().init(cx, widget);
        widget.virtuals().ignore_content_size(cx, false);
        widget.resize(cx, Size::ZERO);
        widget.node.dispatch().set_anchor(cx, Vec2::ZERO);
    }

    fn new_like(&self, cx: &mut Cx, _: Widget<'_>) -> Option<Retained<Node>> {
        super::create::<Self>(cx)
    }

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        let Some(model) = LayoutWidget::of(model.node) else { return };
        self.background.copy_from(cx, widget, &model.background);
        LayoutWidget { widget, kind: self }.set_arrangement(cx, model.arrangement());
        self.clips.set(model.clips.get());
        self.clipping_type.set(model.clipping_type.get());
        self.loops_focus.set(model.loops_focus.get());
        self.passes_focus.set(model.passes_focus.get());
    }

    fn did_enter(&self, _: &mut Cx, _: Widget<'_>) {
        self.dirty.set(true);
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().size_changed(cx, widget);
        self.dirty.set(true);
        self.background.fit(cx, widget);
    }

    fn visit(&self, cx: &mut Cx, widget: Widget<'_>, parent_transform: &Mat4, flags: VisitFlags) {
        let (layout, node) = (LayoutWidget { widget, kind: self }, widget.node);
        layout.do_layout(cx);
        if !self.clips.get() {
            return node.walk_with_protected(cx, parent_transform, flags);
        }
        let (global_z, (transform, flags)) = (node.global_z.get(), node.place(cx, parent_transform, flags));
        let content = |cx: &mut Cx| node.walk_with_protected(cx, parent_transform, flags);
        if self.clipping_type.get() != 0 {
            let area = layout.scissor_area(cx);
            return clip::scissor(cx, global_z, area, content);
        }
        let mask = |cx: &mut Cx| {
            if node.is_seen(cx) {
                let (material, area) = (Material::plain(BlendFunc::STRAIGHT), Rect::of_size(widget.size()));
                render::renderer(cx).add_rect(material, global_z, &transform, area, TexCoords::WHOLE, Rgba::WHITE);
            }
        };
        clip::stencil(cx, global_z, StencilMode::default(), mask, content);
    }

    fn child_added(&self, cx: &mut Cx, widget: Widget<'_>, child: &Node) {
        if let Some(child) = Widget::of(child) {
            LayoutWidget { widget, kind: self }.supply_parameter(cx, child);
        }
        spread_global_z(cx, child, widget.node.global_z.get());
        self.dirty.set(true);
    }

    fn child_removed(&self, _: &mut Cx, _: Widget<'_>, _: &Node) {
        self.dirty.set(true);
    }

    fn request_layout(&self, _: &mut Cx, _: Widget<'_>) {
        self.dirty.set(true);
    }

    fn do_layout(&self, cx: &mut Cx, widget: Widget<'_>) {
        if self.dirty.get() {
            widget.node.dispatch_sort_children(cx);
            match widget.container_class() {
                Some(class) => (class.arrange)(cx, widget.node),
                None => LayoutWidget { widget, kind: self }.arrange(cx),
            }
            self.dirty.set(false);
        }
    }

    fn next_focus(
        &self,
        cx: &mut Cx,
        widget: Widget<'_>,
        direction: FocusDirection,
        current: &Node,
    ) -> Option<Pinned<Node>> {
        LayoutWidget { widget, kind: self }.lead_focus(cx, direction, current)
    }

    fn clips(&self, _: Widget<'_>) -> Option<bool> {
        Some(self.clips.get())
    }
}
