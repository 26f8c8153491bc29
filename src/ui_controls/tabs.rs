//! Pages of which one shows at a time, each with a header that selects it.

use std::cell::{Cell, RefCell};

use super::caption::DEFAULT_FONT_SIZE;
use super::renderer::RendererField;
use super::{Caption, UiCheck};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, Pinned, Retained};
use crate::node::Node;
use crate::ui::{Kind, Makeable, Widget, WidgetKind, WidgetSignal};

const PAGE_Z: i32 = -3;
const HEADER_Z: i32 = -2;
const SELECTED_HEADER_Z: i32 = -1;

#[repr(C)]
pub struct UiTabHeader {
    pub label: RendererField,
    pub font_size: Cell<f32>,
}

impl Default for UiTabHeader {
    fn default() -> Self {
        Self { label: RendererField::default(), font_size: Cell::new(DEFAULT_FONT_SIZE) }
    }
}

impl UiTabHeader {
    pub fn title(&self, cx: &mut Cx, widget: Widget<'_>) -> Caption {
        self.label.get(cx, widget, -1)
    }

    /// Lets the title be changed. The header then takes the size that it was given.
    pub fn edit_title(&self, cx: &mut Cx, widget: Widget<'_>, edit: impl FnOnce(&mut Cx, &Caption)) {
        let title = self.title(cx, widget);
        edit(cx, &title);
        widget.node.set_content_size(widget.custom_size.get());
        widget.virtuals().size_changed(cx);
    }

    pub fn index(&self, widget: Widget<'_>) -> Option<usize> {
        widget.with_parent(|parent| parent.kind::<UiTabs>()?.index_of(widget.node))?
    }

    pub(super) fn tell_tabs(&self, cx: &mut Cx, widget: Widget<'_>, selected: bool) {
        widget.with_parent(|parent| {
            let (tabs, index) = (parent.kind::<UiTabs>()?, self.index(widget)?);
            let others = tabs.selected().filter(|other| *other != index);
            tabs.select(cx, parent, if selected { Some(index) } else { others });
            Some(())
        });
    }
}

impl Makeable for UiTabHeader {
    const KIND: WidgetKind = WidgetKind::TabHeader;

    fn add_kinds(widget: Widget<'_>) {
        widget.add_kind::<UiCheck>();
        widget.add_kind::<Self>();
    }
}

impl Kind for UiTabHeader {
    fn init_renderer(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().init_renderer(cx, widget);
        self.title(cx, widget);
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().size_changed(cx, widget);
        self.title(cx, widget).center_in(cx, widget.size());
    }

    fn released(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.base_of::<Self>().released(cx, widget);
        UiCheck::select_by_tap(cx, widget);
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TabStyle {
    pub header_size: Size,
    /// `TabControl::Dock`: the top, the left, the bottom or the right.
    pub dock: i32,
    /// What is added to the scale of the selected header.
    pub zoom: f32,
    /// Headers are scaled to `header_size`, whatever the size of their pictures.
    pub scales_headers: bool,
}

impl Default for TabStyle {
    fn default() -> Self {
        Self { header_size: Size::new(50.0, 20.0), dock: 0, zoom: 0.1, scales_headers: true }
    }
}

impl TabStyle {
    fn page_area(self, Size { width, height }: Size) -> Rect {
        let header = self.header_size;
        match self.dock {
            1 => Rect::new(header.width, 0.0, width - header.width, height),
            2 => Rect::new(0.0, header.height, width, height - header.height),
            3 => Rect::new(0.0, 0.0, width - header.width, height),
            _ => Rect::new(0.0, 0.0, width, height - header.height),
        }
    }

    /// A header's anchor and position. It is held by the middle of the side that touches the page.
    fn header_place(self, whole: Size, index: usize) -> [Vec2; 2] {
        let (page, middle) = (self.page_area(whole), self.header_size * (index as f32 + 0.5));
        match self.dock {
            1 => [Vec2::new(1.0, 0.5), Vec2::new(page.origin.x, whole.height - middle.height)],
            2 => [Vec2::new(0.5, 1.0), Vec2::new(middle.width, page.origin.y)],
            3 => [Vec2::new(0.0, 0.5), Vec2::new(page.max().x, whole.height - middle.height)],
            _ => [Vec2::new(0.5, 0.0), Vec2::new(middle.width, page.max().y)],
        }
    }
}

#[derive(Default)]
pub struct UiTabs {
    /// Each is a header and a page.
    tabs: RefCell<Vec<[Retained<Node>; 2]>>,
    selected: Cell<Option<usize>>,
    style: Cell<TabStyle>,
}

impl UiTabs {
    pub fn count(&self) -> usize {
        self.tabs.borrow().len()
    }

    /// Its header and its page.
    pub fn tab(&self, index: usize) -> Option<[Pinned<Node>; 2]> {
        self.tabs.borrow().get(index).map(|tab| tab.each_ref().map(|node| node.pin()))
    }

    pub fn index_of(&self, header: *const Node) -> Option<usize> {
        self.tabs.borrow().iter().position(|[other, _]| std::ptr::eq(&**other, header))
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected.get()
    }

    pub fn style(&self) -> TabStyle {
        self.style.get()
    }

    pub fn set_style(&self, cx: &mut Cx, widget: Widget<'_>, style: TabStyle) {
        let old = self.style.replace(style);
        if old.scales_headers != style.scales_headers {
            (0..).map_while(|index| self.tab(index)).for_each(|[header, _]| self.size_header(cx, &header));
        }
        self.selected().inspect(|index| self.show(cx, widget, *index, true));
        self.arrange(cx, widget);
    }

    pub fn insert(&self, cx: &mut Cx, widget: Widget<'_>, index: usize, header: &Node, page: &Node) {
        if index > self.count() || header.parent.is_set() || page.parent.is_set() {
            return log::error!("TabControl::insertTab: the index is past the end, or a part already has a parent");
        }
        self.tabs.borrow_mut().insert(index, [header.retain(), page.retain()]);
        self.selected.update(|selected| selected.map(|selected| selected + usize::from(selected >= index)));
        widget.add_renderer(cx, page, PAGE_Z);
        widget.add_renderer(cx, header, HEADER_Z);
        if self.count() == 1 {
            self.select(cx, widget, Some(0))
        } else {
            self.show(cx, widget, index, false)
        }
        self.size_header(cx, header);
        self.arrange(cx, widget);
    }

    pub fn remove(&self, cx: &mut Cx, widget: Widget<'_>, index: usize) {
        let Some(tab) = self.tab(index) else {
            return log::error!("TabControl::removeTab: there is no such tab among {}", self.count());
        };
        self.tabs.borrow_mut().remove(index);
        let others = self.selected().filter(|selected| *selected != index);
        self.selected.set(others.map(|selected| selected - usize::from(selected > index)));
        tab.iter().for_each(|node| widget.remove_renderer(cx, node));
        self.arrange(cx, widget);
    }

    /// An index past the end selects none. Listeners hear of it even if nothing has changed.
    pub fn select(&self, cx: &mut Cx, widget: Widget<'_>, index: Option<usize>) {
        let index = index.filter(|index| *index < self.count());
        self.selected.replace(index).inspect(|old| self.show(cx, widget, *old, false));
        index.inspect(|index| self.show(cx, widget, *index, true));
        widget.emit(cx, WidgetSignal::Own, 0);
    }

    fn show(&self, cx: &mut Cx, widget: Widget<'_>, index: usize, selected: bool) {
        let Some([header, page]) = self.tab(index) else { return };
        widget.node.reorder_protected_child(cx, &header, if selected { SELECTED_HEADER_Z } else { HEADER_Z });
        header.dispatch().set_uniform_scale(cx, if selected { 1.0 + self.style().zoom } else { 1.0 });
        UiCheck::change(cx, &header, selected, false);
        page.dispatch().set_visible(cx, selected);
    }

    fn size_header(&self, cx: &mut Cx, header: &Node) {
        if let Some(header) = Widget::of(header) {
            header.virtuals().ignore_content_size(cx, !self.style().scales_headers);
            header.resize(cx, self.style().header_size);
        }
    }

    fn arrange(&self, cx: &mut Cx, widget: Widget<'_>) {
        for (index, [header, page]) in (0..).map_while(|index| self.tab(index)).enumerate() {
            let [anchor, position] = self.style().header_place(widget.size(), index);
            header.dispatch().set_anchor(cx, anchor);
            header.dispatch().set_position(cx, position);
            let area = self.style().page_area(widget.size());
            page.dispatch().set_position(cx, area.origin);
            page.dispatch().set_content_size(cx, area.size);
        }
    }
}

impl Makeable for UiTabs {
    const KIND: WidgetKind = WidgetKind::TabControl;
}

impl Kind for UiTabs {
    fn init_renderer(&self, cx: &mut Cx, widget: Widget<'_>) {
        widget.resize(cx, Size::new(200.0, 200.0));
    }

    fn size_changed(&self, cx: &mut Cx, widget: Widget<'_>) {
        self.arrange(cx, widget);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_line_the_side_that_the_page_leaves_free() {
        let whole = Size::new(200.0, 100.0);
        let second = [0, 1, 2, 3].map(|dock| TabStyle { dock, ..Default::default() }.header_place(whole, 1)[1]);
        assert_eq!(second.map(|at| (at.x, at.y)), [(75.0, 80.0), (50.0, 70.0), (75.0, 20.0), (150.0, 70.0)]);
    }
}
