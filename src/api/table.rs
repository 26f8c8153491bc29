//! Long lists.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::callback::Callback;
use super::{Node, NodeHandle, Size, Vec2, enter, input};
use crate::event::{Message, names};
use crate::host::{Counted, Cx, HeapList, Link, ObjectList, Slot};
use crate::hosting::host;
use crate::node::{self, Attachment};
use crate::scheduler::{Target, TimerCallback, TimerName, Timing};
use crate::scroller::{
    CellList, CellNews, ScrollNews, ScrollTimer, Scroller, ScrollerClass, ScrollerNode, TableClass, TableRows,
};

node_handle! {
    /// A list that has nodes only for the cells in sight, so that a million cost no more to draw than ten. It moves as
    /// C++'s `TableView` does. Its anchor is at its bottom left.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let scores = TableView::column((200.0, 100.0), |index, spare| {
    ///     let label = spare.and_then(Label::from_node).unwrap_or_else(|| Label::system("", "DejaVu Sans", 20.0));
    ///     label.set_text(&format!("Player {index}"));
    ///     label.into()
    /// });
    /// scores.set_cells([40.0; 1000]);
    /// scores.on_select(|table, index| table.scroll_to(index + 500));
    /// stage.add_child(&scores);
    /// stage.tap((100.0, 50.0));
    /// assert!(scores.cell(1).is_none() && scores.cell(501).is_some() && scores.cell(505).is_none());
    /// # Ok(()) });
    /// ```
    TableView if |node| node.attachment::<Table>().is_some()
}

type Fill = Box<dyn FnMut(usize, Option<Node>) -> Node>;
type Watch = Box<dyn FnMut(&TableView, usize, CellNews)>;

struct Table {
    lengths: RefCell<Vec<f32>>,
    fill: Callback<Fill>,
    watchers: RefCell<Vec<Rc<Callback<Watch>>>>,
    cells: [HeapList<node::Node>; 2],
    fill_order: Cell<i32>,
    old_direction: Cell<i32>,
    touched: Link<node::Node>,
}

impl Attachment for Table {}

struct CellIndex(Cell<isize>);

impl Attachment for CellIndex {}

impl Default for CellIndex {
    fn default() -> Self {
        Self(Cell::new(-1))
    }
}

impl TableView {
    /// A list that runs from the top down. `fill` gives the node for a cell that comes into sight. It is offered one
    /// that has gone out of sight, to change and give back.
    pub fn column(size: impl Into<Size>, fill: impl FnMut(usize, Option<Node>) -> Node + 'static) -> Self {
        Self::new(size.into(), Scroller::VERTICAL, TableRows::TOP_DOWN, Box::new(fill))
    }

    /// The same, from left to right.
    pub fn row(size: impl Into<Size>, fill: impl FnMut(usize, Option<Node>) -> Node + 'static) -> Self {
        Self::new(size.into(), Scroller::HORIZONTAL, TableRows::BOTTOM_UP, Box::new(fill))
    }

    fn new(size: Size, direction: i32, fill_order: i32, fill: Fill) -> Self {
        let (table, container) = (Self(Node::with_part(Scroller::new(&SCROLLER_CLASS))), Node::new());
        table.engine().attach(Table {
            lengths: RefCell::default(),
            fill: Callback::new(fill),
            watchers: RefCell::default(),
            cells: Default::default(),
            fill_order: fill_order.into(),
            old_direction: Scroller::NO_DIRECTION.into(),
            touched: Link::default(),
        });
        table.with_rows(|cx, rows| {
            rows.scroller().init(cx, size, container.engine());
            rows.scroller().direction.set(direction);
        });
        let read = |_: &mut Cx, message: Message<'_>| match message {
            Message::Touch(phase, touch) => Some((phase, touch.pin())),
            _ => None,
        };
        input::listen(&table, names::TOUCH_ONE_BY_ONE, read, |table, (phase, touch)| {
            table.with_rows(|cx, rows| rows.on_touch(cx, phase, &touch))
        });
        table
    }

    fn with_rows<R>(&self, body: impl FnOnce(&mut Cx, TableRows<'_>) -> R) -> R {
        enter(|cx| with_rows(self.engine(), |rows| body(cx, rows)))
    }

    /// Replaces the cells, and goes back to the first. Each number is a cell's height, or its width in a row.
    pub fn set_cells(&self, lengths: impl IntoIterator<Item = f32>) {
        table(self.engine()).lengths.replace(lengths.into_iter().collect());
        self.with_rows(|cx, rows| rows.reload(cx));
    }

    /// Has a cell filled again, if it is in sight.
    pub fn refresh(&self, index: usize) {
        self.with_rows(|cx, rows| rows.cell(index).map(|_| rows.refresh(cx, index)));
    }

    /// A cell's node, while it is in sight.
    pub fn cell(&self, index: usize) -> Option<Node> {
        self.with_rows(|_, rows| Node::from_engine(&*rows.cell(index)?))
    }

    /// Brings a cell to the top or the left, or as near as the end of the list allows.
    pub fn scroll_to(&self, index: usize) {
        self.with_rows(|cx, rows| {
            let (view, distance) = (rows.scroller(), rows.distance_of(index));
            let [min, _] = view.offset_limits(cx);
            view.halt(cx);
            view.set_offset(cx, Vec2::new((-distance.x).max(min.x).min(0.0), (min.y + distance.y).min(0.0).max(min.y)));
        });
    }

    /// Whether it can be pulled past its ends, as it can at first.
    pub fn set_bounces(&self, bounces: bool) {
        self.with_rows(|_, rows| rows.scroller().bounces.set(bounces));
    }

    /// Calls the closure with the index of a cell that has been tapped.
    pub fn on_select(&self, mut selected: impl FnMut(&Self, usize) + 'static) {
        self.watch(move |table, index, news| {
            if news == CellNews::Touched {
                selected(table, index);
            }
        });
    }

    /// Calls the closure with true when a finger lands on a cell, and with false when it lifts or starts to drag.
    pub fn on_highlight(&self, mut changed: impl FnMut(&Self, usize, bool) + 'static) {
        self.watch(move |table, index, news| {
            if news != CellNews::Touched {
                changed(table, index, news == CellNews::Highlighted);
            }
        });
    }

    fn watch(&self, watcher: impl FnMut(&Self, usize, CellNews) + 'static) {
        table(self.engine()).watchers.borrow_mut().push(Rc::new(Callback::new(Box::new(watcher))));
    }
}

fn table(node: &node::Node) -> Rc<Table> {
    node.attachment().expect("only a table has these classes")
}

fn with_rows<R>(node: &node::Node, body: impl FnOnce(TableRows<'_>) -> R) -> R {
    let Table { fill_order, old_direction, touched, .. } = &*table(node);
    body(TableRows { class: &TABLE_CLASS, node, fill_order, old_direction, touched })
}

static SCROLLER_CLASS: ScrollerClass = ScrollerClass { tell_delegate, set_timer, touches: None };

static TABLE_CLASS: TableClass = TableClass {
    count,
    cell_size,
    cell_for,
    tell_of_cell,
    tell_of_scroll: None,
    did_scroll,
    cells,
    push_cell,
    erase_cell,
    index_of,
    set_index,
    store_edges: None,
};

extern "C-unwind" fn tell_delegate(cx: &mut Cx, node: &node::Node, _: ScrollNews) {
    did_scroll(cx, node);
}

extern "C-unwind" fn did_scroll(cx: &mut Cx, node: &node::Node) {
    with_rows(node, |rows| rows.did_scroll(cx));
}

extern "C-unwind" fn set_timer(cx: &mut Cx, node: &node::Node, timer: ScrollTimer, running: bool) {
    let (scheduler, target, key) = ((host().scheduler)(cx, node).pin(), Target::object(node), [timer as u8]);
    scheduler.unschedule(target.address, TimerName::Key(&key));
    if running {
        let view = node.weak(cx);
        let tick = TimerCallback::keyed(&key, move |cx, _| {
            view.upgrade(cx).as_deref().and_then(ScrollerNode::of).inspect(|view| view.on_timer(cx, timer));
        });
        let timing = Timing { interval: 0.0, repeat: Timing::FOREVER, delay: 0.0 };
        scheduler.schedule(cx, target, tick, timing, !node.running.get());
    }
}

extern "C-unwind" fn count(_: &mut Cx, node: &node::Node) -> usize {
    table(node).lengths.borrow().len()
}

extern "C-unwind" fn cell_size(_: &mut Cx, node: &node::Node, index: usize) -> Size {
    let length = table(node).lengths.borrow().get(index).copied().unwrap_or(0.0);
    Size::new(length, length)
}

extern "C-unwind" fn cell_for(cx: &mut Cx, node: &node::Node, index: usize) -> Slot<node::Node> {
    let spare = with_rows(node, |rows| rows.dequeue()).and_then(|cell| Node::from_engine(&cell));
    table(node).fill.call(cx, |fill| fill(index, spare)).map(|cell| cell.engine().retain()).into()
}

extern "C-unwind" fn tell_of_cell(cx: &mut Cx, node: &node::Node, news: CellNews, cell: &node::Node) {
    let view = Node::from_engine(node).and_then(TableView::from_node).filter(|_| news != CellNews::Recycled);
    if let (Some(view), Ok(index)) = (view, usize::try_from(index_of(cell))) {
        let watchers = table(node).watchers.borrow().clone();
        for watcher in watchers {
            watcher.call(cx, |watcher| watcher(&view, index, news));
        }
    }
}

extern "C" fn cells(node: &node::Node, list: CellList) -> ObjectList<node::Node> {
    table(node).cells[list as usize].lend()
}

extern "C" fn push_cell(node: &node::Node, list: CellList, cell: &node::Node) {
    table(node).cells[list as usize].push(cell.retain());
}

extern "C" fn erase_cell(node: &node::Node, list: CellList, position: usize) {
    table(node).cells[list as usize].remove(position);
}

extern "C" fn index_of(cell: &node::Node) -> isize {
    cell.attachment_or_default::<CellIndex>().0.get()
}

extern "C" fn set_index(cell: &node::Node, index: isize) {
    cell.attachment_or_default::<CellIndex>().0.set(index);
}
