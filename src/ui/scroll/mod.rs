//! A window on a larger layout, its container, which a finger or the game moves about.

mod bar;
mod drag;
mod glide;
mod hooks;

use std::cell::{Cell, RefCell};
use std::ops::Deref;

pub use bar::ScrollBarStyle;
pub use hooks::Scrolling;

use super::{FocusDirection, Kind, LayoutKind, LayoutWidget, Makeable, Widget, WidgetKind, WidgetSignal};
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Cx, Pinned, Retained, Slot};
use crate::node::Node;

const CONTAINER_Z: i32 = 1;
const CONTAINER_TAG: i32 = 1;

numbered! {
    /// The ways in which a scroll view moves.
    #[allow(missing_docs, reason = "the names say it")]
    ScrollDirection { None, Vertical, Horizontal, Both }
}

numbered! {
    /// What has happened to a scroll view.
    #[allow(missing_docs, reason = "the names say it")]
    ScrollEvent {
        ReachedTop, ReachedBottom, ReachedLeft, ReachedRight,
        /// A finger has moved it.
        Dragged,
        BouncingTop, BouncingBottom, BouncingLeft, BouncingRight,
        /// Anything has moved it.
        Moved,
        DragBegan, DragEnded,
        /// It has stopped moving by itself.
        GlideEnded,
    }
}

/// The members of a `ScrollView`.
#[repr(C)]
pub struct ScrollKind {
    container: Slot<Node>,
    internals: Box<ScrollInternals>,
    /// The number of a `ScrollDirection`.
    direction: Cell<i32>,
    /// The container's edges rest on these, or beyond them.
    top: Cell<f32>,
    bottom: Cell<f32>,
    left: Cell<f32>,
    right: Cell<f32>,
    /// A touch on a child becomes a drag once it has moved this many inches.
    pub drag_threshold: Cell<f32>,
    /// A touch whose last moves took longer than this many seconds has no speed.
    pub flick_time: Cell<f32>,
    /// After changing the width or the colour, call `restyle_bars`. The rest shows at the next move.
    pub bar_style: Cell<ScrollBarStyle>,
    pub pressed: Cell<bool>,
    pub dragging: Cell<bool>,
    pub gliding: Cell<bool>,
    pub has_inertia: Cell<bool>,
    pub bounces: Cell<bool>,
    has_bars: Cell<bool>,
}

#[derive(Default)]
pub struct ScrollInternals {
    glide: Cell<glide::Glide>,
    track: RefCell<drag::Track>,
    bars: RefCell<Vec<std::rc::Rc<bar::Bar>>>,
}

impl Default for ScrollKind {
    fn default() -> Self {
        Self {
            container: Slot::default(),
            internals: Box::default(),
            direction: Cell::new(ScrollDirection::Vertical as i32),
            top: Cell::default(),
            bottom: Cell::default(),
            left: Cell::default(),
            right: Cell::default(),
            drag_threshold: Cell::new(7.0 / 160.0),
            flick_time: Cell::new(0.5),
            bar_style: Cell::default(),
            pressed: Cell::default(),
            dragging: Cell::default(),
            gliding: Cell::default(),
            has_inertia: Cell::new(true),
            bounces: Cell::default(),
            has_bars: Cell::new(true),
        }
    }
}

/// A view of a scroll view that has been initialised, or of a class derived from one.
pub struct ScrollWidget<'a> {
    pub widget: Widget<'a>,
    pub layout: LayoutWidget<'a>,
    pub kind: &'a ScrollKind,
    pub inner: Pinned<Node>,
}

impl Deref for ScrollWidget<'_> {
    type Target = ScrollKind;

    fn deref(&self) -> &ScrollKind {
        self.kind
    }
}

impl<'a> ScrollWidget<'a> {
    pub fn of(node: &'a Node) -> Option<Self> {
        let (layout, (widget, kind)) = (LayoutWidget::of(node)?, Widget::with_kind::<ScrollKind>(node)?);
        Some(Self { widget, layout, kind, inner: kind.container.get()? })
    }

    pub fn direction(&self) -> ScrollDirection {
        self.kind.direction.get().into()
    }

    /// The part of a move that its direction allows. As in cocos2d-x, having none allows it all.
    pub fn flatten(&self, delta: Vec2) -> Vec2 {
        match self.direction() {
            ScrollDirection::Vertical => Vec2::new(0.0, delta.y),
            ScrollDirection::Horizontal => Vec2::new(delta.x, 0.0),
            _ => delta,
        }
    }

    pub fn offset(&self) -> Vec2 {
        self.inner.position.get()
    }

    /// The offset at which the container's top right is at the view's. Neither part is positive.
    pub fn slack(&self) -> Vec2 {
        self.widget.size().at(Vec2::ONE) - self.inner.content_size.get().at(Vec2::ONE)
    }

    pub(super) fn emit(&self, cx: &mut Cx, event: ScrollEvent) {
        self.widget.emit(cx, WidgetSignal::Scroll, event as i32);
        if event == ScrollEvent::GlideEnded {
            self.top().glide_ended(cx, self);
        }
    }

    pub fn set_offset(&self, cx: &mut Cx, offset: Vec2) {
        if offset == self.offset() {
            return;
        }
        self.inner.dispatch().set_position(cx, offset);
        if self.bounces.get() {
            // cocos2d-x never reports the right edge.
            let Vec2 { x, y } = self.overshoot(cx, Vec2::ZERO);
            let edges = [ScrollEvent::BouncingTop, ScrollEvent::BouncingBottom, ScrollEvent::BouncingLeft];
            self.emit_those(cx, edges.into_iter().zip([y > 0.0, y < 0.0, x < 0.0]));
        }
        self.emit(cx, ScrollEvent::Moved);
    }

    fn emit_those(&self, cx: &mut Cx, events: impl Iterator<Item = (ScrollEvent, bool)>) {
        events.filter(|(_, happened)| *happened).for_each(|(event, _)| self.emit(cx, event));
    }

    fn grow_container(&self, cx: &mut Cx, Size { width, height }: Size) {
        let view = self.widget.size();
        self.inner.dispatch().set_content_size(cx, Size::new(width.max(view.width), height.max(view.height)));
    }

    /// It is never smaller than the view, and goes back to showing its top left.
    pub fn set_inner_size(&self, cx: &mut Cx, size: Size) {
        self.grow_container(cx, size);
        let (size, anchor) = (self.inner.content_size.get(), self.inner.anchor.get());
        let (area, mut offset) = (self.inner.bounding_box(cx), self.offset());
        if area.origin.x != 0.0 {
            offset.x = anchor.x * size.width;
        }
        if area.max().y != self.widget.size().height {
            offset.y = self.widget.size().height - (1.0 - anchor.y) * size.height;
        }
        self.set_offset(cx, offset);
        self.move_bars(cx, Vec2::ZERO);
    }

    /// The area that the container must cover.
    pub(super) fn bounds(&self) -> [Vec2; 2] {
        [Vec2::new(self.left.get(), self.bottom.get()), Vec2::new(self.right.get(), self.kind.top.get())]
    }

    /// What would bring the container back over an area, if it first moved by `addition`.
    pub(super) fn overshoot_of(&self, cx: &mut Cx, [low, high]: [Vec2; 2], addition: Vec2) -> Vec2 {
        let area: Rect = self.inner.bounding_box(cx);
        let (under, over) = (low - (area.origin + addition), high - (area.max() + addition));
        let x = if under.x < 0.0 { under.x } else { over.x.max(0.0) };
        Vec2::new(x, if over.y > 0.0 { over.y } else { under.y.min(0.0) })
    }
}

impl ScrollKind {
    /// What the constructor does.
    pub fn prepare(cx: &mut Cx, widget: Widget<'_>) {
        widget.set_touch_enabled(cx, true);
        widget.propagates_touches.set(false);
    }
}

impl Makeable for ScrollKind {
    const KIND: WidgetKind = WidgetKind::ScrollView;

    fn add_kinds(widget: Widget<'_>) {
        LayoutKind::add_kinds(widget);
        widget.add_kind::<Self>();
    }
}

impl Kind for ScrollKind {
    fn init(&self, cx: &mut Cx, widget: Widget<'_>) {
        if widget.internals.class.is_none() {
            Self::prepare(cx, widget);
        }
        widget.base_of::<Self>().init(cx, widget);
        if let Some(scroll) = ScrollWidget::of(widget.node) {
            scroll.layout.clips.set(true);
            scroll.rebuild_bars(cx);
        }
    }

    fn init_renderer(&self, cx: &mut Cx, widget: Widget<'_>) {
        let Some(inner) = super::create::<LayoutKind>(cx) else { return };
        inner.set_cascade_color(cx, true);
        inner.set_cascade_opacity(cx, true);
        widget.node.add_protected_child(cx, &inner, CONTAINER_Z, CONTAINER_TAG);
        self.container.replace(Some(inner));
    }

    fn new_like(&self, cx: &mut Cx, _: Widget<'_>) -> Option<Retained<Node>> {
        super::create::<Self>(cx)
    }

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        widget.base_of::<Self>().copy_special(cx, widget, model);
        let Some((scroll, model)) = ScrollWidget::of(widget.node).zip(ScrollWidget::of(model.node)) else { return };
        scroll.set_direction(cx, model.direction());
        scroll.set_inner_size(cx, model.inner.content_size.get());
        self.drag_threshold.set(model.drag_threshold.get());
        self.has_inertia.set(model.has_inertia.get());
        self.bounces.set(model.bounces.get());
        scroll.set_has_bars(cx, model.has_bars.get());
        self.bar_style.set(model.bar_style.get());
        scroll.restyle_bars(cx);
        scroll.set_bars_hide(cx, model.bar_style.get().hides);
    }

    fn did_enter(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().did_enter(cx, widget);
        widget.node.dispatch().schedule_update(cx);
    }

    fn did_exit(&self, cx: &mut Cx, widget: Widget<'_>) {
        if let Some(scroll) = ScrollWidget::of(widget.node) {
            scroll.stop_drag(cx);
            scroll.stop_glide(cx);
        }
    }

    fn update(&self, cx: &mut Cx, widget: Widget<'_>, dt: f32) {
        if let Some(scroll) = ScrollWidget::of(widget.node) {
            self.internals.track.borrow_mut().note_frame(dt);
            scroll.fade_bars(cx, dt);
            scroll.glide_on(cx, dt);
        }
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().size_changed(cx, widget);
        self.top.set(widget.size().height);
        self.right.set(widget.size().width);
        if let Some(scroll) = ScrollWidget::of(widget.node) {
            scroll.grow_container(cx, scroll.inner.content_size.get());
            scroll.set_offset(cx, Vec2::new(0.0, scroll.slack().y));
            let overshoot = scroll.overshoot(cx, Vec2::ZERO);
            scroll.move_bars(cx, overshoot);
        }
    }

    fn touch(&self, cx: &mut Cx, widget: Widget<'_>, phase: TouchPhase, touch: &Touch) -> bool {
        let follows = widget.base_of::<Self>().touch(cx, widget, phase, touch);
        if let Some(scroll) = ScrollWidget::of(widget.node).filter(|_| follows) {
            if !scroll.layout.intercepting.get() {
                scroll.handle_touch(cx, phase, touch);
            }
            scroll.layout.intercepting.update(|intercepting| intercepting && !phase.is_last());
        }
        follows
    }

    fn intercept_touch(&self, cx: &mut Cx, widget: Widget<'_>, phase: TouchPhase, sender: Widget<'_>, touch: &Touch) {
        match ScrollWidget::of(widget.node).filter(|_| widget.touch_enabled.get()) {
            Some(scroll) => scroll.follow_through_child(cx, phase, sender, touch),
            None => widget.base_of::<Self>().intercept_touch(cx, widget, phase, sender, touch),
        }
    }

    fn next_focus(
        &self,
        cx: &mut Cx,
        widget: Widget<'_>,
        direction: FocusDirection,
        current: &Node,
    ) -> Option<Pinned<Node>> {
        use super::Arrangement::{Horizontal, Vertical};
        match self.container.get().as_deref().and_then(LayoutWidget::of) {
            Some(inner) if matches!(inner.arrangement(), Horizontal | Vertical) => {
                inner.widget.virtuals().next_focus(cx, direction, current)
            }
            _ => widget.pass_focus_on(cx, direction, current),
        }
    }

    fn container(&self, _: Widget<'_>) -> Option<Pinned<Node>> {
        self.container.get()
    }

    fn scrolling(&self) -> Option<&dyn Scrolling> {
        Some(self)
    }
}
