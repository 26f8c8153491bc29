//! Where 2.x's widgets differ from those of 3.x, whose code they share.
//!
//! A layout is the same in both. Any other widget of 2.x has the origin of its space at its anchor, which is where
//! its children are placed from. The kinds go on placing renderers from the corner, and those are shifted here.

use std::cell::Cell;

use crate::event::{Touch, TouchPhase};
use crate::geometry::{Affine, Rect, Size, Vec2};
use crate::host::{Counted, Cx, Pinned};
use crate::hosting::host;
use crate::node::{Attachment, Node};
use crate::sprite::SpriteNode;
use crate::ui::{
    LayoutWidget, ListGravity, ListWidget, PagesKind, PagesWidget, ScrollEvent, ScrollWidget, Widget, WidgetSignal,
};
use crate::ui_controls::{EntryString, Lettering, UiButton, UiCheck, UiSlider, UiTextField, skinned};

const PAGE_TURN_SECONDS: f32 = 0.2;

#[repr(u32)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClassicContents {
    Widgets,
    OtherNodes,
    /// Those of a list, or a page view's pages.
    Items,
}

#[derive(Default)]
struct PageGoal(Cell<Option<isize>>);

impl Attachment for PageGoal {}

/// A view of one of 2.x's widgets.
#[derive(Clone, Copy)]
pub struct ClassicWidget<'a>(pub Widget<'a>);

impl ClassicWidget<'_> {
    fn is_layout(self) -> bool {
        self.0.top().clips(self.0).is_some()
    }

    /// 2.x has no keyboard focus and no scroll bars.
    pub fn init(self, cx: &mut Cx) {
        let widget = self.0;
        widget.focus_enabled.set(false);
        widget.top().init(cx, widget);
        let scroll = ScrollWidget::of(widget.node).inspect(|scroll| scroll.set_has_bars(cx, false));
        if let Some(list) = ListWidget::of(widget.node) {
            list.gravity.set(ListGravity::CenterHorizontal as i32);
            list.scroll_seconds.set(PAGE_TURN_SECONDS);
        }
        let is_control = widget.kind::<UiButton>().is_some()
            || widget.kind::<UiCheck>().is_some()
            || widget.kind::<UiSlider>().is_some();
        if is_control || scroll.is_some() {
            widget.virtuals().set_touch_enabled(cx, true);
        }
    }

    /// Must follow any change of its size or anchor.
    pub fn keep_origin(self) {
        if !self.is_layout() {
            self.0.node.anchor_in_points.set(Vec2::ZERO);
            self.0.node.mark_moved();
        }
    }

    /// What it covers, in its own space.
    pub fn area(self) -> Rect {
        let size = self.0.size();
        Rect { origin: self.0.node.anchor_in_points.get() - size.at(self.0.node.anchor.get()), size }
    }

    pub fn hit_test(self, cx: &mut Cx, point: Vec2) -> bool {
        let field = self.0.kind::<UiTextField>().filter(|field| field.uses_touch_size.get());
        let around_anchor = |size: Size| Rect { origin: Vec2::ZERO - size.at(self.0.node.anchor.get()), size };
        let area = field.map_or_else(|| self.area(), |field| around_anchor(field.touch_size.get()));
        area.contains(self.0.node.point_from_world(cx, point))
    }

    /// For a touch that begins, says whether the widget follows it.
    pub fn touch(self, cx: &mut Cx, phase: TouchPhase, touch: &Touch) -> bool {
        if phase == TouchPhase::Began {
            self.0.hit.set(false);
            if !self.0.touch_enabled.get() {
                return false;
            }
            let line = std::iter::once(self.0.node.pin()).chain(self.0.node.ancestors());
            line.filter_map(|node| node.attachment::<PageGoal>()).for_each(|goal| goal.0.set(None));
            // Only one widget gets a touch, so none inside this one has it.
            LayoutWidget::of(self.0.node).inspect(|layout| layout.intercepting.set(false));
        }
        self.0.top().touch(cx, self.0, phase, touch)
    }

    /// 2.x's number for an event, if it has one. A page view reports the end of every glide.
    pub fn event(self, signal: WidgetSignal, code: i32) -> Option<i32> {
        let is = |event: ScrollEvent| code == event as i32;
        match signal {
            WidgetSignal::Scroll if self.0.kind::<PagesKind>().is_some() => is(ScrollEvent::GlideEnded).then_some(0),
            WidgetSignal::Scroll if is(ScrollEvent::Moved) => Some(ScrollEvent::Dragged as i32),
            WidgetSignal::Scroll => (code < ScrollEvent::Moved as i32 && !is(ScrollEvent::Dragged)).then_some(code),
            WidgetSignal::Own if self.0.kind::<UiSlider>().is_some() => (code == UiSlider::CHANGED).then_some(code),
            _ => Some(code),
        }
    }

    /// Runs before each visit. A flip mirrors the renderers in place, and leaves the children alone.
    pub fn adapt_renderers(self, cx: &mut Cx) {
        self.0.top().adapt_renderers(cx, self.0);
        if self.is_layout() {
            return;
        }
        let area = self.area();
        let (a, tx) = if self.0.flipped_x.get() { (-1.0, area.max().x) } else { (1.0, area.origin.x) };
        let (d, ty) = if self.0.flipped_y.get() { (-1.0, area.max().y) } else { (1.0, area.origin.y) };
        self.0.node.for_each_protected(cx, |_, renderer| {
            renderer.additional.set(Affine { a, b: 0.0, c: 0.0, d, tx, ty });
            renderer.additional_dirty.set(true);
            renderer.mark_moved();
        });
    }

    /// Gives its colour and opacity to its pictures, and to its label unless that is a button's title.
    pub fn tint_renderers(self, cx: &mut Cx) {
        let (color, opacity) = (self.0.node.color.get(), self.0.node.opacity.get());
        let tint = |cx: &mut Cx, node: &Node| {
            node.dispatch().set_color(cx, color);
            node.dispatch().set_opacity(cx, opacity);
        };
        if let Some(lettering) = self.0.kind::<Lettering>() {
            let label = lettering.caption(cx, self.0).0;
            tint(cx, &label);
            // A field's label takes the colour of what it shows: its text's, or its placeholder's.
            if let Some(field) = self.0.kind::<UiTextField>() {
                field.entry(cx, self.0).set_color(cx, EntryString::Text, color.with_alpha(u8::MAX));
            }
        } else if skinned(self.0).is_some() {
            self.0.node.for_each_protected(cx, |cx, renderer| match SpriteNode::of(renderer) {
                _ if (host().labels.is_label)(renderer) => {}
                Some(_) => tint(cx, renderer),
                None => renderer.for_each_child(cx, tint),
            });
        }
    }

    pub fn set_enabled(self, cx: &mut Cx, enabled: bool) {
        self.0.enabled.set(enabled);
        self.0.for_each_widget(cx, |cx, child| child.virtuals().set_enabled(cx, enabled));
    }

    pub fn turn_to_page(self, cx: &mut Cx, index: isize) {
        if let Some(pages) = PagesWidget::of(self.0.node).filter(|pages| pages.list.item(index).is_some()) {
            self.0.node.attachment_or_default::<PageGoal>().0.set(Some(index));
            pages.glide_to(cx, index, -1.0);
        }
    }

    /// The page that it has been sent to counts at once, until a finger takes over.
    pub fn current_page(self, cx: &mut Cx) -> isize {
        let Some(pages) = PagesWidget::of(self.0.node) else { return 0 };
        let goal = self.0.node.attachment::<PageGoal>().and_then(|goal| goal.0.get());
        goal.filter(|_| pages.list.scroll.gliding.get()).unwrap_or_else(|| pages.current(cx).max(0))
    }

    pub fn contents(self, which: ClassicContents) -> Vec<Pinned<Node>> {
        if which == ClassicContents::Items {
            return ListWidget::of(self.0.node).map(|list| list.snapshot_items()).unwrap_or_default();
        }
        let children = self.0.node.holder().snapshot_children().into_iter();
        children.filter(|child| Widget::of(child).is_some() == (which == ClassicContents::Widgets)).collect()
    }
}
