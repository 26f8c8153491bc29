//! A list whose items are as large as its view, and which rests on one at a time.

mod indicator;

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

pub use indicator::PageIndicatorStyle;

use super::{
    Kind, ListKind, ListWidget, Magnet, Makeable, ScrollDirection, ScrollWidget, Scrolling, Widget, WidgetKind,
    WidgetSignal,
};
use crate::event::{Touch, TouchPhase};
use crate::geometry::Vec2;
use crate::host::{Cx, Dialect, Retained, dialect};
use crate::node::Node;

/// A flick of at least this many points a second turns a page, however short it is.
const FLICK_SPEED: f32 = 500.0;

/// The members of a `PageView`.
#[repr(C)]
pub struct PagesKind {
    indicator: Box<PageIndicator>,
    /// These two are indexes, or negative.
    current: Cell<isize>,
    /// The page that showed when the finger came down.
    previous: Cell<isize>,
    pub stop_epsilon: Cell<f32>,
    /// After changing it, call `restyle_indicator`.
    pub style: Cell<PageIndicatorStyle>,
    is_turning: Cell<bool>,
}

#[derive(Default)]
pub struct PageIndicator(RefCell<Option<Rc<indicator::Dots>>>);

impl Default for PagesKind {
    fn default() -> Self {
        Self {
            indicator: Box::default(),
            current: Cell::new(-1),
            previous: Cell::new(-1),
            stop_epsilon: Cell::new(0.001),
            style: Cell::default(),
            is_turning: Cell::default(),
        }
    }
}

/// A view of a page view that has been initialised.
pub struct PagesWidget<'a> {
    pub widget: Widget<'a>,
    pub list: ListWidget<'a>,
    pub kind: &'a PagesKind,
}

impl Deref for PagesWidget<'_> {
    type Target = PagesKind;

    fn deref(&self) -> &PagesKind {
        self.kind
    }
}

impl<'a> PagesWidget<'a> {
    pub fn of(node: &'a Node) -> Option<Self> {
        let (widget, kind) = Widget::with_kind(node)?;
        Some(Self { widget, list: ListWidget::of(node)?, kind })
    }

    fn find_current(&self, cx: &mut Cx) {
        self.kind.current.set(self.list.closest_in_view(cx, Vec2::MIDDLE, Vec2::MIDDLE).map_or(-1, usize::cast_signed));
    }

    /// The index of the page in the middle of the view, or a negative one before anything has moved.
    pub fn current(&self, cx: &mut Cx) -> isize {
        if self.list.dirty.get() {
            self.find_current(cx);
        }
        self.kind.current.get()
    }

    pub fn jump_to(&self, cx: &mut Cx, index: isize) {
        self.list.jump_to_item(cx, index, Vec2::MIDDLE, Vec2::MIDDLE);
    }

    /// With a negative time, it takes the list's own.
    pub fn glide_to(&self, cx: &mut Cx, index: isize, seconds: f32) {
        self.list.scroll.layout.do_layout(cx);
        let seconds = if seconds >= 0.0 { seconds } else { self.list.scroll_seconds.get() };
        self.list.glide_to_item(cx, index, Vec2::MIDDLE, Vec2::MIDDLE, seconds);
    }

    /// In 3.x a quick flick away from the page in the middle goes on to the next. Anything else settles on the nearest.
    fn settle(&self, cx: &mut Cx) {
        let (scroll, current) = (&self.list.scroll, self.kind.current.get());
        let velocity = scroll.flatten(scroll.velocity());
        let is_flick = dialect() == Dialect::V3 && velocity.length() >= FLICK_SPEED;
        let Some(page) = self.list.item(current).filter(|_| is_flick) else {
            return self.list.snap(cx);
        };
        let way = scroll.flatten(self.list.offset_for(cx, &page, Vec2::MIDDLE, Vec2::MIDDLE) - scroll.offset());
        if velocity.x * way.x > 0.0 || velocity.y * way.y > 0.0 {
            return self.list.snap(cx);
        }
        let step = if velocity.x < 0.0 || velocity.y > 0.0 { 1 } else { -1 };
        self.kind.current.set((current + step).min(self.list.items().len().cast_signed() - 1).max(0));
        self.glide_to(cx, self.kind.current.get(), -1.0);
    }
}

impl Makeable for PagesKind {
    const KIND: WidgetKind = WidgetKind::PageView;

    fn add_kinds(widget: Widget<'_>) {
        ListKind::add_kinds(widget);
        widget.add_kind::<Self>();
    }
}

impl Kind for PagesKind {
    fn init(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().init(cx, widget);
        if let Some(list) = ListWidget::of(widget.node) {
            list.scroll.set_has_bars(cx, false);
            list.scroll.set_direction(cx, ScrollDirection::Horizontal);
            list.set_magnet(cx, Magnet::Center);
        }
    }

    fn new_like(&self, cx: &mut Cx, _: Widget<'_>) -> Option<Retained<Node>> {
        super::create::<Self>(cx)
    }

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        widget.base_of::<Self>().copy_special(cx, widget, model);
        if let Some(model) = model.kind::<Self>() {
            self.current.set(model.current.get());
            self.previous.set(model.previous.get());
            self.stop_epsilon.set(model.stop_epsilon.get());
            self.style.update(|style| PageIndicatorStyle { place: model.style.get().place, ..style });
        }
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().size_changed(cx, widget);
        if let Some(pages) = PagesWidget::of(widget.node) {
            pages.place_indicator(cx);
        }
    }

    fn do_layout(&self, cx: &mut Cx, widget: Widget<'_>) {
        let Some(pages) = PagesWidget::of(widget.node).filter(|pages| pages.list.dirty.get()) else { return };
        widget.base_of::<Self>().do_layout(cx, widget);
        if pages.has_indicator() {
            pages.find_current(cx);
            pages.indicate(cx);
        }
    }

    fn rules_applied(&self, cx: &mut Cx, widget: Widget<'_>) {
        if let Some(list) = ListWidget::of(widget.node) {
            list.scroll.layout.force_layout(cx);
            list.snapshot_items().iter().for_each(|page| super::lay_out_children(cx, page));
        }
    }

    fn scrolling(&self) -> Option<&dyn Scrolling> {
        Some(self)
    }
}

impl Scrolling for PagesKind {
    fn set_direction(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, direction: ScrollDirection) {
        scroll.base_of::<Self>().set_direction(cx, scroll, direction);
        let place = match direction {
            ScrollDirection::Horizontal => Vec2::new(0.5, 0.1),
            ScrollDirection::Vertical => Vec2::new(0.1, 0.5),
            _ => self.style.get().place,
        };
        self.style.update(|style| PageIndicatorStyle { place, ..style });
        if let Some(pages) = PagesWidget::of(scroll.widget.node) {
            pages.restyle_indicator(cx);
        }
    }

    fn handle_touch(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, phase: TouchPhase, touch: &Touch) {
        // The list's own magnet is left out.
        scroll.kind.handle_touch(cx, scroll, phase, touch);
        let Some(pages) = PagesWidget::of(scroll.widget.node) else { return };
        if phase.is_last() {
            pages.settle(cx);
        } else if phase == TouchPhase::Began && !self.is_turning.replace(true) {
            pages.find_current(cx);
            self.previous.set(self.current.get());
        }
    }

    fn move_content(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, delta: Vec2, may_bounce: bool) {
        scroll.base_of::<Self>().move_content(cx, scroll, delta, may_bounce);
        if let Some(pages) = PagesWidget::of(scroll.widget.node) {
            pages.find_current(cx);
            pages.indicate(cx);
        }
    }

    fn stop_epsilon(&self, _: &mut Cx, _: &ScrollWidget<'_>) -> f32 {
        self.stop_epsilon.get()
    }

    fn glide_ended(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>) {
        if self.previous.get() != self.current.get() {
            scroll.widget.emit(cx, WidgetSignal::Page, 0);
            self.is_turning.set(false);
        }
    }

    fn items_changed(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>) {
        if let Some(pages) = PagesWidget::of(scroll.widget.node) {
            pages.count_dots(cx);
        }
    }

    fn fit_item(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, item: Widget<'_>) {
        item.resize(cx, scroll.widget.size());
        scroll.base_of::<Self>().fit_item(cx, scroll, item);
    }
}
