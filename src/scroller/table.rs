//! A scroll view that has cells only for the rows in sight.

use super::cells::NO_INDEX;
use super::{CellNews, Scroller, TableRows};
use crate::control::nodes::{has_visible_parents, location_in};
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Size, Vec2};
use crate::host::{Counted, Cx, Dialect, Pinned, dialect};
use crate::node::Node;
use crate::ui::touch_location;

impl TableRows<'_> {
    pub fn set_fill_order(self, cx: &mut Cx, order: i32) {
        if self.fill_order.replace(order) != order && !self.in_use().is_empty() {
            self.reload(cx);
        }
    }

    /// Recycles every cell, measures the rows again, and goes back to the start.
    pub fn reload(self, cx: &mut Cx) {
        self.old_direction.set(Scroller::NO_DIRECTION);
        let cells: Vec<_> = self.in_use().as_slice().iter().map(|cell| cell.pin()).collect();
        cells.iter().for_each(|cell| self.recycle(cx, cell));
        self.ledger().shown.borrow_mut().clear();
        self.measure(cx);
        self.fit_content(cx);
        if self.count(cx) > 0 {
            (self.class.did_scroll)(cx, self.node);
        }
    }

    pub fn fit_content(self, cx: &mut Cx) {
        let (scroller, count) = (self.scroller(), self.measured_count(cx));
        let (view, end) = (scroller.view_size.get(), self.distance_of(count));
        let size = match count {
            0 => Size::ZERO,
            _ if self.is_horizontal() => Size::new(end.x, view.height),
            _ => Size::new(view.width, end.y),
        };
        if self.node.is_subclass() {
            self.node.dispatch().set_content_size(cx, size);
        } else {
            scroller.set_content_size(cx, size);
        }
        if self.old_direction.replace(scroller.direction.get()) != scroller.direction.get() {
            let top = if self.is_horizontal() { 0.0 } else { scroller.offset_limits(cx)[0].y };
            scroller.set_offset(cx, Vec2::new(0.0, top));
        }
    }

    /// Asks the data source for a row again, even one that is out of sight.
    pub fn refresh(self, cx: &mut Cx, index: usize) {
        if index < self.measured_count(cx) {
            if let Some(cell) = self.cell(index) {
                self.recycle(cx, &cell);
            }
            self.fetch(cx, index);
        }
    }

    pub fn insert(self, cx: &mut Cx, index: usize) {
        if index < self.count(cx) {
            if let Some(first) = self.cell(index).and_then(|cell| self.position_in_use(&cell)) {
                self.renumber_from(cx, first, 1);
            }
            self.fetch(cx, index);
            self.measure(cx);
            self.fit_content(cx);
        }
    }

    /// As in cocos2d-x, the cell after the removed one keeps its index and its place until the next reload.
    pub fn remove(self, cx: &mut Cx, index: usize) {
        if index < self.count(cx)
            && let Some(cell) = self.cell(index)
            && let Some(position) = self.position_in_use(&cell)
        {
            self.recycle(cx, &cell);
            self.measure(cx);
            self.renumber_from(cx, position + 1, -1);
        }
    }

    fn renumber_from(self, cx: &mut Cx, first: usize, by: isize) {
        let cells: Vec<_> = self.in_use().as_slice().iter().skip(first).map(|cell| cell.pin()).collect();
        for cell in cells {
            if let Ok(index) = usize::try_from(self.index_of(&cell) + by) {
                self.assign(cx, &cell, index);
            }
        }
    }

    /// Recycles the cells that have gone out of sight, and asks for those that have come into it. 2.x tells the
    /// delegate before that, and 3.x after.
    pub fn did_scroll(self, cx: &mut Cx) {
        let Some(last_row) = self.count(cx).checked_sub(1) else { return };
        if dialect() == Dialect::V2 {
            self.class.tell_of_scroll.inspect(|tell| tell(cx, self.node));
        }
        self.sort_cells();
        let [first, last] = self.corners_in_sight(cx).map(|corner| self.index_at(cx, corner).unwrap_or(last_row));
        let row_of = |cell: &Pinned<Node>| self.index_of(cell).cast_unsigned();
        while let Some(cell) = self.in_use().get(0).filter(|cell| row_of(cell) < first) {
            self.recycle(cx, &cell);
        }
        let beyond = last + 1..=last_row;
        while let Some(cell) = self.last_in_use().filter(|cell| beyond.contains(&row_of(cell))) {
            self.recycle(cx, &cell);
        }
        for index in first..=last {
            if !self.ledger().shown.borrow().contains(&index.cast_signed()) {
                self.refresh(cx, index);
            }
        }
        if dialect() == Dialect::V3 {
            self.class.tell_of_scroll.inspect(|tell| tell(cx, self.node));
        }
    }

    fn last_in_use(self) -> Option<Pinned<Node>> {
        self.in_use().as_slice().last().map(|cell| cell.pin())
    }

    /// The corners of the window in the container: the one by the first row in sight, then the opposite one.
    fn corners_in_sight(self, cx: &mut Cx) -> [Vec2; 2] {
        let scroller = self.scroller();
        let (near, view) = (-scroller.offset(cx), scroller.view_size.get());
        let Some(scale) = scroller.container.get().map(|container| container.dispatch().scale(cx)) else {
            return [near; 2];
        };
        let far = near + Vec2::new(view.width / scale.x, view.height / scale.y);
        if self.is_top_down() { [Vec2::new(near.x, far.y), Vec2::new(far.x, near.y)] } else { [near, far] }
    }

    /// For a touch that begins, returns whether the table follows it.
    pub fn on_touch(self, cx: &mut Cx, phase: TouchPhase, touch: &Touch) -> bool {
        let (scroller, is_visible) = (self.scroller(), self.node.dispatch().is_visible(cx));
        if phase == TouchPhase::Ended {
            self.lift(cx, touch, is_visible);
        } else if phase == TouchPhase::Began
            && !(is_visible && (dialect() == Dialect::V2 || has_visible_parents(cx, self.node)))
        {
            return false;
        }
        let follows = scroller.on_touch(cx, phase, touch);
        match phase {
            TouchPhase::Began if scroller.touches().len() == 1 && follows => self.press(cx, touch),
            TouchPhase::Moved if !scroller.moved.get() => {}
            _ => self.tell(cx, self.replace_touched(None), &[CellNews::Unhighlighted]),
        }
        follows
    }

    fn press(self, cx: &mut Cx, touch: &Touch) {
        let Some(container) = self.scroller().container.get() else { return };
        let point = location_in(cx, &container, touch);
        let cell = self.index_at(cx, point).and_then(|index| self.cell(index));
        self.replace_touched(cell.as_deref());
        self.tell(cx, cell, &[CellNews::Highlighted]);
    }

    fn lift(self, cx: &mut Cx, touch: &Touch, is_visible: bool) {
        let (cell, mut area) = (self.touched.get(), self.node.bounding_box(cx));
        if let Some(parent) = self.node.parent.get() {
            area.origin = parent.point_to_world(cx, area.origin);
        }
        if is_visible && area.contains(touch_location(cx, touch)) {
            self.tell(cx, cell, &[CellNews::Unhighlighted, CellNews::Touched]);
        }
        self.replace_touched(None);
    }

    fn replace_touched(self, cell: Option<&Node>) -> Option<Pinned<Node>> {
        let old = self.touched.get();
        self.touched.set(cell);
        self.ledger().touched.replace(cell.map(Node::retain));
        old
    }

    /// A reload may have left the cell without a row, and games index their data with that of a touched one.
    fn tell(self, cx: &mut Cx, cell: Option<Pinned<Node>>, news: &[CellNews]) {
        let Some(cell) = cell else { return };
        for &news in news {
            if news != CellNews::Touched || self.index_of(&cell) != NO_INDEX {
                (self.class.tell_of_cell)(cx, self.node, news, &cell);
            }
        }
    }
}
