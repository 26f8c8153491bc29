//! A table's cells: asking for them, placing them, and putting them by for reuse.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::edges::Edges;
use super::{Scroller, ScrollerNode};
use crate::control::nodes::{adopt, place, size_of};
use crate::geometry::{Size, Vec2};
use crate::host::{Counted, Cx, Dialect, Link, ObjectList, Pinned, Retained, Slot, dialect};
use crate::node::{Attachment, Node};

/// The index of a cell that shows no row.
pub(super) const NO_INDEX: isize = -1;
/// The most rows that a table measures. A count beyond it is a negative number that has wrapped round.
const MAX_ROWS: usize = 1 << 24;

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellList {
    InUse,
    Spare,
}

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellNews {
    Touched,
    Highlighted,
    Unhighlighted,
    Recycled,
}

/// The functions that take no token run no game code.
#[repr(C)]
pub struct TableClass {
    // The data source. A cell comes with a reference for the caller.
    pub count: extern "C-unwind" fn(&mut Cx, &Node) -> usize,
    pub cell_size: extern "C-unwind" fn(&mut Cx, &Node, index: usize) -> Size,
    pub cell_for: extern "C-unwind" fn(&mut Cx, &Node, index: usize) -> Slot<Node>,

    // The delegate.
    pub tell_of_cell: extern "C-unwind" fn(&mut Cx, &Node, news: CellNews, cell: &Node),
    pub tell_of_scroll: Option<extern "C-unwind" fn(&mut Cx, &Node)>,
    /// The table's own virtual `scrollViewDidScroll`.
    pub did_scroll: extern "C-unwind" fn(&mut Cx, &Node),

    pub cells: extern "C" fn(&Node, list: CellList) -> ObjectList<Node>,
    pub push_cell: extern "C" fn(&Node, list: CellList, cell: &Node),
    /// The engine has the cell pinned.
    pub erase_cell: extern "C" fn(&Node, list: CellList, position: usize),
    pub index_of: extern "C" fn(cell: &Node) -> isize,
    pub set_index: extern "C" fn(cell: &Node, index: isize),
    /// Copies the edges of the rows to where games read them.
    pub store_edges: Option<extern "C" fn(&Node, edges: *const f32, count: usize)>,
}

/// A view of a `TableView` or `CCTableView`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TableRows<'a> {
    pub class: &'a TableClass,
    pub node: &'a Node,
    pub fill_order: &'a Cell<i32>,
    /// The direction for which the table last went to its start.
    pub old_direction: &'a Cell<i32>,
    pub touched: &'a Link<Node>,
}

#[derive(Default)]
pub(super) struct Ledger {
    pub edges: RefCell<Edges>,
    /// The rows that the data source has been asked for, and that have not been recycled since.
    pub shown: RefCell<FxHashSet<isize>>,
    pub touched: Slot<Node>,
}

impl Attachment for Ledger {}

impl<'a> TableRows<'a> {
    pub const TOP_DOWN: i32 = 0;
    pub const BOTTOM_UP: i32 = 1;

    pub fn scroller(self) -> ScrollerNode<'a> {
        ScrollerNode::of(self.node).expect("a table is a scroll view")
    }

    pub(super) fn ledger(self) -> Rc<Ledger> {
        self.node.attachment_or_default()
    }

    pub(super) fn is_top_down(self) -> bool {
        self.fill_order.get() == Self::TOP_DOWN
    }

    pub(super) fn is_horizontal(self) -> bool {
        self.scroller().direction.get() == Scroller::HORIZONTAL
    }

    pub(super) fn count(self, cx: &mut Cx) -> usize {
        let count = (self.class.count)(cx, self.node);
        if count > MAX_ROWS {
            log::error!("TableView: the data source has {} cells, not 0 to {MAX_ROWS}", count.cast_signed());
            return 0;
        }
        count
    }

    pub fn measure(self, cx: &mut Cx) {
        let count = self.count(cx);
        let length = |index| match (self.class.cell_size)(cx, self.node, index) {
            size if self.is_horizontal() => size.width,
            size => size.height,
        };
        let edges: Edges = (0..count).map(length).collect();
        self.class.store_edges.inspect(|store| store(self.node, edges.as_slice().as_ptr(), edges.as_slice().len()));
        self.ledger().edges.replace(edges);
    }

    /// The number of rows. Games add some without reloading, and those are measured now.
    pub(super) fn measured_count(self, cx: &mut Cx) -> usize {
        let count = self.count(cx);
        if count > self.ledger().edges.borrow().count() {
            self.measure(cx);
        }
        count
    }

    fn content_height(self, cx: &mut Cx) -> f32 {
        self.scroller().container.get().map_or(0.0, |container| size_of(cx, &container).height)
    }

    /// Where a row starts, measured from where the first does.
    pub fn distance_of(self, index: usize) -> Vec2 {
        let start = self.ledger().edges.borrow().start(index);
        if self.is_horizontal() { Vec2::new(start, 0.0) } else { Vec2::new(0.0, start) }
    }

    /// The reverse of [`Self::distance_of`].
    pub fn index_at_distance(self, cx: &mut Cx, distance: Vec2) -> Option<usize> {
        let count = self.measured_count(cx);
        self.ledger().edges.borrow().cell_at(if self.is_horizontal() { distance.x } else { distance.y }, count)
    }

    /// A row's bottom left in the container.
    pub fn position_of(self, cx: &mut Cx, index: usize) -> Vec2 {
        let (start, size) = (self.distance_of(index), (self.class.cell_size)(cx, self.node, index));
        if self.is_top_down() { Vec2::new(start.x, self.content_height(cx) - start.y - size.height) } else { start }
    }

    /// The row at a point of the container.
    pub fn index_at(self, cx: &mut Cx, point: Vec2) -> Option<usize> {
        let y = if self.is_top_down() { self.content_height(cx) - point.y } else { point.y };
        self.index_at_distance(cx, Vec2::new(point.x, y))
    }

    pub(super) fn in_use(self) -> ObjectList<Node> {
        (self.class.cells)(self.node, CellList::InUse)
    }

    pub(super) fn position_in_use(self, cell: &Node) -> Option<usize> {
        self.in_use().as_slice().iter().position(|other| other.is(cell))
    }

    pub(super) fn index_of(self, cell: &Node) -> isize {
        (self.class.index_of)(cell)
    }

    pub(super) fn sort_cells(self) {
        self.in_use().as_mut_slice().sort_by_key(|cell| self.index_of(cell));
    }

    pub fn cell(self, index: usize) -> Option<Pinned<Node>> {
        let index = Some(index.cast_signed()).filter(|index| self.ledger().shown.borrow().contains(index))?;
        self.in_use().as_slice().iter().find(|cell| self.index_of(cell) == index).map(|cell| cell.pin())
    }

    /// The cell that has been spare for longest.
    pub fn dequeue(self) -> Option<Retained<Node>> {
        let cell = (self.class.cells)(self.node, CellList::Spare).get(0)?.retain();
        (self.class.erase_cell)(self.node, CellList::Spare, 0);
        Some(cell)
    }

    pub fn assign(self, cx: &mut Cx, cell: &Node, index: usize) {
        let position = self.position_of(cx, index);
        place(cx, cell, Vec2::ZERO, position);
        (self.class.set_index)(cell, index.cast_signed());
    }

    pub fn show(self, cx: &mut Cx, cell: &Node) {
        if let Some(container) = self.scroller().container.get().filter(|container| !cell.parent.points_to(container)) {
            adopt(cx, &container, cell);
        }
        (self.class.push_cell)(self.node, CellList::InUse, cell);
        self.ledger().shown.borrow_mut().insert(self.index_of(cell));
        // 3.x sorts only when it scrolls, which shows in the order in which a reload recycles.
        if dialect() == Dialect::V2 {
            self.sort_cells();
        }
    }

    /// 2.x stops a recycled cell's actions and timers, and 3.x keeps them.
    pub fn recycle(self, cx: &mut Cx, cell: &Node) {
        (self.class.tell_of_cell)(cx, self.node, CellNews::Recycled, cell);
        let Some(position) = self.position_in_use(cell) else { return };
        (self.class.push_cell)(self.node, CellList::Spare, cell);
        (self.class.erase_cell)(self.node, CellList::InUse, position);
        self.ledger().shown.borrow_mut().remove(&self.index_of(cell));
        (self.class.set_index)(cell, NO_INDEX);
        if let Some(container) = self.scroller().container.get().filter(|container| cell.parent.points_to(container)) {
            container.dispatch().remove_child(cx, cell, dialect() == Dialect::V2);
        }
    }

    pub(super) fn fetch(self, cx: &mut Cx, index: usize) {
        let Some(cell) = (self.class.cell_for)(cx, self.node, index).replace(None) else {
            return log::error!("TableView: the data source gave no cell for index {index}");
        };
        self.assign(cx, &cell, index);
        self.show(cx, &cell);
    }
}
