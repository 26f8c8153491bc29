//! Lists and page views.

use super::{
    ListGravity, Magnet, Margin, PageIndicatorStyle, ScrollDirection, ScrollView, Widget, edit, make, subscribe,
};
use crate::api::{Node, Result, Size, Vec2};
use crate::host::Cx;
use crate::ui::{self, ListKind, ListWidget, PagesKind, PagesWidget, SELECTION_ENDS, WidgetSignal};

widget_handle! {
    /// A row or a column of widgets that scrolls. Take an item out through the list: one that removes itself leaves its
    /// room empty.
    ListView(ListKind): ScrollView
}

widget_handle! {
    /// A list whose items are made as large as it, and which rests on one at a time.
    PageView(PagesKind): ListView
}

/// An index that is too large for the engine names no item either.
fn signed(index: usize) -> isize {
    index.try_into().unwrap_or(isize::MAX)
}

impl ListView {
    /// Its first item is at the top.
    pub fn column(size: impl Into<Size>) -> Result<Self> {
        let list = make::<ListKind, Self>()?;
        list.set_size(size);
        Ok(list)
    }

    /// Its first item is at the left.
    pub fn row(size: impl Into<Size>) -> Result<Self> {
        let list = Self::column(size)?;
        list.set_direction(ScrollDirection::Horizontal);
        Ok(list)
    }

    fn list<R>(&self, body: impl FnOnce(&mut Cx, &ListWidget<'_>) -> R) -> R {
        edit(self, |cx, widget| body(cx, &ListWidget::of(widget.node).expect("a list has been initialised")))
    }

    /// The items as they are now.
    pub fn items(&self) -> Vec<Widget> {
        self.list(|_, list| {
            list.snapshot_items().iter().filter_map(|item| Node::from_engine(item)?.downcast()).collect()
        })
    }

    /// Adds an item at the end.
    pub fn push(&self, item: &Widget) {
        self.insert(usize::MAX, item);
    }

    /// An index past the end means the end. An item that has a parent leaves it.
    pub fn insert(&self, index: usize, item: &Widget) {
        let (list, node) = (self.engine(), item.engine());
        if std::ptr::eq(list, node) || list.ancestors().any(|above| std::ptr::eq(&*above, node)) {
            return log::error!("a list cannot be inside one of its own items");
        }
        self.list(|cx, list| list.forget(cx, node));
        item.detach();
        self.list(|cx, list| ui::Widget::of(node).map(|item| list.insert(cx, signed(index), item)));
    }

    /// Removes the item at an index, if there is one.
    pub fn remove_item(&self, index: usize) {
        self.list(|cx, list| list.remove(cx, signed(index)));
    }

    /// Removes every item.
    pub fn clear(&self) {
        (0..self.list(|_, list| list.items().len())).rev().for_each(|index| self.remove_item(index));
    }

    /// The room between items, and that around them all.
    pub fn set_spacing(&self, gap: f32, padding: Margin) {
        self.list(|cx, list| {
            list.gap.set(gap);
            list.padding.set(padding);
            list.scroll.layout.request_layout(cx);
        });
    }

    /// Where items lie across it.
    pub fn set_gravity(&self, gravity: ListGravity) {
        self.list(|cx, list| {
            list.gravity.set(gravity as i32);
            list.scroll.layout.request_layout(cx);
        });
    }

    /// Has it come to rest with an item at a point of its view.
    pub fn set_magnet(&self, magnet: Magnet) {
        self.list(|cx, list| {
            list.scroll.layout.do_layout(cx);
            list.set_magnet(cx, magnet);
        });
    }

    /// Puts the same point of an item and of the view together at once, such as [`Vec2::MIDDLE`].
    pub fn jump_to_item(&self, index: usize, point: Vec2) {
        self.list(|cx, list| list.jump_to_item(cx, signed(index), point, point));
    }

    /// The same, over this many seconds.
    pub fn glide_to_item(&self, index: usize, point: Vec2, seconds: f32) {
        self.list(|cx, list| {
            list.scroll.layout.do_layout(cx);
            list.glide_to_item(cx, signed(index), point, point, seconds);
        });
    }

    /// The index of the item whose middle is nearest to a point of the view, as a fraction of its size.
    pub fn item_near(&self, point: Vec2) -> Option<usize> {
        self.list(|cx, list| {
            list.scroll.layout.do_layout(cx);
            list.closest_in_view(cx, point, Vec2::MIDDLE)
        })
    }

    /// The index of the item that was last touched. Only a touchable widget, or one with such inside, is.
    pub fn selected(&self) -> Option<usize> {
        self.list(|_, list| list.selected.get().try_into().ok())
    }

    /// Calls the closure with an item's index when a touch on it ends without having become a drag.
    pub fn on_select(&self, mut selected: impl FnMut(&Self, usize) + 'static) {
        subscribe(self, WidgetSignal::List, move |list, code| {
            list.selected().filter(|_| code == SELECTION_ENDS).into_iter().for_each(|index| selected(list, index));
        });
    }
}

impl PageView {
    /// Its pages lie from left to right. Add them with [`ListView::push`].
    pub fn new(size: impl Into<Size>) -> Result<Self> {
        let pages = make::<PagesKind, Self>()?;
        pages.set_size(size);
        Ok(pages)
    }

    fn pages<R>(&self, body: impl FnOnce(&mut Cx, &PagesWidget<'_>) -> R) -> R {
        edit(self, |cx, widget| body(cx, &PagesWidget::of(widget.node).expect("a page view has been initialised")))
    }

    /// The index of the page in the middle of the view.
    pub fn page(&self) -> Option<usize> {
        self.item_near(Vec2::MIDDLE)
    }

    /// Shows a page at once.
    pub fn set_page(&self, index: usize) {
        self.pages(|cx, pages| pages.jump_to(cx, signed(index)));
    }

    /// Glides to a page over this many seconds.
    pub fn turn_to(&self, index: usize, seconds: f32) {
        self.pages(|cx, pages| pages.glide_to(cx, signed(index), seconds));
    }

    /// How its row of dots looks, or `None` for none.
    pub fn set_indicator(&self, style: Option<PageIndicatorStyle>) {
        self.pages(|cx, pages| {
            pages.set_has_indicator(cx, false);
            pages.set_has_indicator(cx, style.is_some());
            pages.style.set(style.unwrap_or_default());
            pages.count_dots(cx);
            pages.list.scroll.layout.request_layout(cx);
        });
    }

    /// Calls the closure with a page's index when it comes to rest on another page than the one that a drag began on.
    pub fn on_turn(&self, mut turned: impl FnMut(&Self, usize) + 'static) {
        subscribe(self, WidgetSignal::Page, move |pages, _| {
            pages.page().into_iter().for_each(|page| turned(pages, page))
        });
    }
}
