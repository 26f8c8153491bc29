//! Tables. A negative index, or one of all ones, is no row's.

use std::ptr;

use crate::event::{Touch, TouchPhase};
use crate::ffi::pinning::with_pinned;
use crate::geometry::Vec2;
use crate::host::{Counted, pool, unpinned};
use crate::node::Node;
use crate::scroller::TableRows;

fn signed(index: Option<usize>) -> isize {
    index.map_or(-1, usize::cast_signed)
}

/// The cell is autoreleased. Null if none is spare.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_dequeue(table: TableRows<'_>) -> *const Node {
    with_pinned(table.node, |cx| {
        let Some(cell) = table.dequeue() else { return ptr::null() };
        let pointer = ptr::from_ref(&*cell);
        pool::autorelease(cx, cell);
        pointer
    })
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_set_fill_order(table: TableRows<'_>, order: i32) {
    with_pinned(table.node, |cx| table.set_fill_order(cx, order));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_reload(table: TableRows<'_>) {
    with_pinned(table.node, |cx| table.reload(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_measure(table: TableRows<'_>) {
    with_pinned(table.node, |cx| table.measure(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_fit_content(table: TableRows<'_>) {
    with_pinned(table.node, |cx| table.fit_content(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_refresh(table: TableRows<'_>, index: usize) {
    with_pinned(table.node, |cx| table.refresh(cx, index));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_insert(table: TableRows<'_>, index: usize) {
    with_pinned(table.node, |cx| table.insert(cx, index));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_remove(table: TableRows<'_>, index: usize) {
    with_pinned(table.node, |cx| table.remove(cx, index));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_cell(table: TableRows<'_>, index: usize) -> *const Node {
    with_pinned(table.node, |_| unpinned(table.cell(index)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_did_scroll(table: TableRows<'_>) {
    with_pinned(table.node, |cx| table.did_scroll(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_on_touch(table: TableRows<'_>, phase: TouchPhase, touch: Option<&Touch>) -> bool {
    with_pinned(table.node, |cx| touch.is_some_and(|touch| table.on_touch(cx, phase, &touch.pin())))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_index_at(table: TableRows<'_>, point: Vec2) -> isize {
    with_pinned(table.node, |cx| signed(table.index_at(cx, point)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_index_at_distance(table: TableRows<'_>, distance: Vec2) -> isize {
    with_pinned(table.node, |cx| signed(table.index_at_distance(cx, distance)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_position_of(table: TableRows<'_>, index: usize) -> Vec2 {
    with_pinned(table.node, |cx| table.position_of(cx, index))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_distance_of(table: TableRows<'_>, index: usize) -> Vec2 {
    with_pinned(table.node, |_| table.distance_of(index))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_assign(table: TableRows<'_>, cell: &Node, index: usize) {
    with_pinned(table.node, |cx| table.assign(cx, &cell.pin(), index));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_show(table: TableRows<'_>, cell: &Node) {
    with_pinned(table.node, |cx| table.show(cx, &cell.pin()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_table_recycle(table: TableRows<'_>, cell: &Node) {
    with_pinned(table.node, |cx| table.recycle(cx, &cell.pin()));
}
