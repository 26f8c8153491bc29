//! A scroll view whose container is a row or a column of items, as long as they need.

mod magnet;

use std::cell::Cell;
use std::ops::Deref;

pub use magnet::Magnet;

use super::{
    Arrangement, Gravity, Kind, LayoutWidget, Makeable, Margin, ParameterKind, ScrollDirection, ScrollKind,
    ScrollWidget, Scrolling, Widget, WidgetKind, WidgetSignal,
};
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Size, Vec2};
use crate::host::{Counted, Cx, HeapList, ObjectList, Pinned, Retained, Slot};
use crate::node::Node;

numbered! {
    /// Where items lie across a list. One that is for the other direction leaves each where it asks to be.
    #[allow(missing_docs, reason = "the names say it")]
    ListGravity { Left, Right, CenterHorizontal, Top, Bottom, CenterVertical }
}

/// The members of a `ListView`. After changing the gravity, the gap or the padding, request a layout.
#[repr(C)]
pub struct ListKind {
    /// What default items are clones of.
    pub model: Slot<Node>,
    own_items: Box<ListItems>,
    /// An index, or negative.
    pub selected: Cell<isize>,
    /// The numbers of a `ListGravity` and of a `Magnet`.
    pub gravity: Cell<i32>,
    magnet: Cell<i32>,
    pub gap: Cell<f32>,
    pub padding: Cell<Margin>,
    pub scroll_seconds: Cell<f32>,
    /// The first and last items may reach the magnet, though that uncovers part of the view.
    pub magnet_passes_bounds: Cell<bool>,
    pub dirty: Cell<bool>,
}

/// For a host that has no list of its own.
#[derive(Default)]
pub struct ListItems(HeapList<Node>);

impl Default for ListKind {
    fn default() -> Self {
        Self {
            model: Slot::default(),
            own_items: Box::default(),
            selected: Cell::new(-1),
            gravity: Cell::new(ListGravity::CenterVertical as i32),
            magnet: Cell::default(),
            gap: Cell::default(),
            padding: Cell::default(),
            scroll_seconds: Cell::new(1.0),
            magnet_passes_bounds: Cell::new(true),
            dirty: Cell::new(true),
        }
    }
}

/// A view of a list that has been initialised, or of a page view.
pub struct ListWidget<'a> {
    pub widget: Widget<'a>,
    pub scroll: ScrollWidget<'a>,
    pub kind: &'a ListKind,
}

impl Deref for ListWidget<'_> {
    type Target = ListKind;

    fn deref(&self) -> &ListKind {
        self.kind
    }
}

impl<'a> ListWidget<'a> {
    pub fn of(node: &'a Node) -> Option<Self> {
        let (widget, kind) = Widget::with_kind(node)?;
        Some(Self { widget, scroll: ScrollWidget::of(node)?, kind })
    }

    pub fn items(&self) -> ObjectList<Node> {
        self.widget.container_class().map_or_else(|| self.own_items.0.lend(), |class| (class.items)(self.widget.node))
    }

    pub fn snapshot_items(&self) -> Vec<Pinned<Node>> {
        self.items().as_slice().iter().map(|item| item.pin()).collect()
    }

    pub fn item(&self, index: isize) -> Option<Pinned<Node>> {
        self.items().get(index.try_into().ok()?)
    }

    pub fn index_of(&self, item: &Node) -> Option<usize> {
        // A layout leaves each item's index in its local z.
        let (items, guess) = (self.items(), item.local_z.get() as usize);
        let is_there = items.as_slice().get(guess).is_some_and(|other| other.is(item));
        if is_there { Some(guess) } else { items.as_slice().iter().position(|other| other.is(item)) }
    }

    fn enlist(&self, cx: &mut Cx, index: usize, item: &Node) {
        match self.widget.container_class() {
            Some(class) => (class.push_item)(self.widget.node, item),
            None => self.own_items.0.push(item.retain()),
        }
        self.items().as_mut_slice()[index..].rotate_right(1);
        self.scroll.items_changed(cx);
    }

    fn erase(&self, index: usize) {
        let _alive = self.items().get(index);
        match self.widget.container_class() {
            Some(class) => (class.erase_item)(self.widget.node, index),
            None => self.own_items.0.remove(index),
        }
    }

    /// A widget that is added as a child becomes the last item.
    pub fn child_added(&self, cx: &mut Cx, child: &Node) {
        if Widget::of(child).is_some() && child.parent.points_to(&self.scroll.inner) {
            self.enlist(cx, self.items().len(), child);
        }
    }

    /// For a child that is about to be removed. It is only compared.
    pub fn forget(&self, cx: &mut Cx, child: *const Node) {
        if let Some(index) = self.items().as_slice().iter().position(|item| std::ptr::eq(*item, child)) {
            let removed = index.cast_signed();
            self.selected
                .update(|selected| if selected == removed { -1 } else { selected - isize::from(selected > removed) });
            self.erase(index);
            self.scroll.items_changed(cx);
        }
        self.scroll.layout.request_layout(cx);
    }

    /// For when all its children have been removed.
    pub fn forget_all(&self, cx: &mut Cx) {
        self.selected.set(-1);
        (0..self.items().len()).rev().for_each(|index| self.erase(index));
        self.scroll.items_changed(cx);
    }

    pub fn push(&self, cx: &mut Cx, item: Widget<'_>) {
        self.scroll.fit_item(cx, item);
        self.widget.node.dispatch().add_child(cx, item.node, item.node.local_z.get(), item.node.tag.get());
        self.scroll.layout.request_layout(cx);
    }

    /// An index beyond either end means that end.
    pub fn insert(&self, cx: &mut Cx, index: isize, item: Widget<'_>) {
        let index = index.clamp(0, self.items().len().cast_signed());
        self.selected.update(|selected| selected + isize::from(selected >= index));
        self.enlist(cx, index.cast_unsigned(), item.node);
        self.scroll.inner.dispatch().add_child(cx, item.node, item.node.local_z.get(), item.node.tag.get());
        self.scroll.fit_item(cx, item);
        self.scroll.layout.request_layout(cx);
    }

    /// Adds a clone of the model, if there is one: at an index, or else at the end.
    pub fn add_default(&self, cx: &mut Cx, index: Option<isize>) -> Option<Retained<Node>> {
        let copy = Widget::of(&*self.model.get()?)?.duplicate(cx)?;
        match index {
            Some(index) => self.insert(cx, index, Widget::of(&copy)?),
            None => self.push(cx, Widget::of(&copy)?),
        }
        Some(copy)
    }

    pub fn remove(&self, cx: &mut Cx, index: isize) {
        if let Some(item) = self.item(index) {
            self.widget.node.dispatch().remove_child(cx, &item, true);
        }
    }

    /// Tells the game, as the end of a touch on the item would.
    pub fn select(&self, cx: &mut Cx, index: isize) {
        if self.item(index).is_some() {
            self.selected.set(index);
            self.widget.emit(cx, WidgetSignal::List, SELECTION_ENDS);
        }
    }

    fn fit_container(&self, cx: &mut Cx, items: &[Pinned<Node>]) {
        let (view, padding) = (self.widget.size(), self.padding.get());
        let length = |cx: &mut Cx, ends: f32, length_of: fn(Size) -> f32| {
            let spaces = items.len().checked_sub(1).map_or(0.0, |gaps| gaps as f32 * self.gap.get() + ends);
            items.iter().fold(spaces, |sum, item| sum + length_of(item.dispatch().content_size(cx)))
        };
        let size = match self.scroll.direction() {
            ScrollDirection::Vertical => {
                Size { height: length(cx, padding.top + padding.bottom, |size| size.height), ..view }
            }
            ScrollDirection::Horizontal => {
                Size { width: length(cx, padding.left + padding.right, |size| size.width), ..view }
            }
            _ => return,
        };
        self.scroll.set_inner_size(cx, size);
    }
}

// The values of `ListView::EventType`.
pub const SELECTION_STARTS: i32 = 0;
pub const SELECTION_ENDS: i32 = 1;

impl Makeable for ListKind {
    const KIND: WidgetKind = WidgetKind::ListView;

    fn add_kinds(widget: Widget<'_>) {
        ScrollKind::add_kinds(widget);
        widget.add_kind::<Self>();
    }
}

impl Kind for ListKind {
    fn init(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().init(cx, widget);
        if let Some(scroll) = ScrollWidget::of(widget.node) {
            scroll.set_direction(cx, ScrollDirection::Vertical);
        }
    }

    fn new_like(&self, cx: &mut Cx, _: Widget<'_>) -> Option<Retained<Node>> {
        super::create::<Self>(cx)
    }

    fn copy_special(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        widget.base_of::<Self>().copy_special(cx, widget, model);
        if let Some(model) = model.kind::<Self>() {
            self.model.set(cx, model.model.get().as_deref());
            self.gap.set(model.gap.get());
            self.gravity.set(model.gravity.get());
        }
    }

    fn copy_children(&self, cx: &mut Cx, widget: Widget<'_>, model: Widget<'_>) {
        let Some((list, model)) = ListWidget::of(widget.node).zip(ListWidget::of(model.node)) else { return };
        for item in model.snapshot_items() {
            let copy = Widget::of(&item).and_then(|item| item.duplicate(cx));
            if let Some(copy) = copy.as_deref().and_then(Widget::of) {
                list.push(cx, copy);
            }
        }
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().size_changed(cx, widget);
        self.dirty.set(true);
    }

    fn request_layout(&self, _: &mut Cx, _: Widget<'_>) {
        self.dirty.set(true);
    }

    fn do_layout(&self, cx: &mut Cx, widget: Widget<'_>) {
        let Some(list) = self.dirty.get().then(|| ListWidget::of(widget.node)).flatten() else { return };
        // Resizing the container tells the game, which may jump, and so ask for a layout within this one.
        self.dirty.set(false);
        let items = list.snapshot_items();
        for (item, index) in items.iter().filter_map(|item| Widget::of(item)).zip(0..) {
            item.node.dispatch().set_local_z(cx, index);
            list.scroll.fit_item(cx, item);
        }
        list.fit_container(cx, &items);
        if let Some(inner) = LayoutWidget::of(&list.scroll.inner) {
            inner.force_layout(cx);
        }
        // Another layout would undo that jump.
        self.dirty.set(false);
    }

    fn intercept_touch(&self, cx: &mut Cx, widget: Widget<'_>, phase: TouchPhase, sender: Widget<'_>, touch: &Touch) {
        widget.base_of::<Self>().intercept_touch(cx, widget, phase, sender, touch);
        let is_selecting = widget.touch_enabled.get() && phase != TouchPhase::Moved;
        let Some(list) = ListWidget::of(widget.node).filter(|_| is_selecting) else { return };
        let mut line = std::iter::once(sender.node.pin()).chain(sender.node.ancestors());
        if let Some(item) = line.find(|node| node.parent.points_to(&list.scroll.inner)) {
            self.selected.set(list.index_of(&item).map_or(-1, usize::cast_signed));
        }
        if sender.highlighted.get() {
            widget.emit(cx, WidgetSignal::List, if phase.is_last() { SELECTION_ENDS } else { SELECTION_STARTS });
        }
    }

    fn scrolling(&self) -> Option<&dyn Scrolling> {
        Some(self)
    }
}

impl Scrolling for ListKind {
    fn set_direction(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, direction: ScrollDirection) {
        match direction {
            ScrollDirection::Vertical => scroll.layout.set_arrangement(cx, Arrangement::Vertical),
            ScrollDirection::Horizontal => scroll.layout.set_arrangement(cx, Arrangement::Horizontal),
            _ => {}
        }
        scroll.base_of::<Self>().set_direction(cx, scroll, direction);
    }

    fn handle_touch(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, phase: TouchPhase, touch: &Touch) {
        scroll.base_of::<Self>().handle_touch(cx, scroll, phase, touch);
        if let Some(list) = ListWidget::of(scroll.widget.node).filter(|_| phase.is_last() && !scroll.gliding.get()) {
            list.snap(cx);
        }
    }

    fn overshoot(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, addition: Vec2) -> Vec2 {
        let bounds = ListWidget::of(scroll.widget.node).map_or(scroll.bounds(), |list| list.bounds());
        scroll.overshoot_of(cx, bounds, addition)
    }

    fn fling(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, delta: Vec2, velocity: Vec2) {
        let aimed = ListWidget::of(scroll.widget.node).and_then(|list| list.aim(cx, scroll.flatten(delta)));
        scroll.base_of::<Self>().fling(cx, scroll, aimed.unwrap_or(delta), velocity);
    }

    fn settle_layout(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>) {
        scroll.layout.do_layout(cx);
    }

    fn fit_item(&self, cx: &mut Cx, scroll: &ScrollWidget<'_>, item: Widget<'_>) {
        let Some(list) = ListWidget::of(scroll.widget.node) else { return };
        let (parameter, padding) = (item.require_parameter(cx, ParameterKind::Linear), self.padding.get());
        let index = list.index_of(item.node);
        let lead = |padding: f32| if index == Some(0) { padding } else { self.gap.get() };
        let is_last = index.is_some_and(|index| index > 0 && index + 1 == list.items().len());
        let is_column = scroll.direction() == ScrollDirection::Vertical;
        parameter.margin.set(match scroll.direction() {
            _ if is_column => {
                Margin { top: lead(padding.top), bottom: if is_last { padding.bottom } else { 0.0 }, ..padding }
            }
            ScrollDirection::Horizontal => Margin { left: lead(padding.left), right: 0.0, ..padding },
            _ => return,
        });
        let gravity = match (is_column, self.gravity.get().into()) {
            (true, ListGravity::Left) => Gravity::Left,
            (true, ListGravity::Right) => Gravity::Right,
            (true, ListGravity::CenterHorizontal) => Gravity::CenterHorizontal,
            (false, ListGravity::Top) => Gravity::Top,
            (false, ListGravity::Bottom) => Gravity::Bottom,
            (false, ListGravity::CenterVertical) => Gravity::CenterVertical,
            _ => return,
        };
        parameter.gravity.set(gravity as i32);
    }
}
