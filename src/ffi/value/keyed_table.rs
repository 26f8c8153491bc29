//! The index of a dictionary. The host owns the elements, and null stands for none.

use std::ffi::c_void;

use crate::value::{KeyedTable, TableKey};

#[unsafe(no_mangle)]
pub extern "C" fn cocos_keyed_table_new() -> Box<KeyedTable> {
    Box::default()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_keyed_table_free(_table: Box<KeyedTable>) {}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_keyed_table_count(table: &KeyedTable) -> usize {
    table.count()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_keyed_table_get(table: &KeyedTable, key: TableKey<'_>) -> *mut c_void {
    table.get(key).unwrap_or_default()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_keyed_table_nth(table: &KeyedTable, index: usize) -> *mut c_void {
    table.nth(index).unwrap_or_default()
}

/// Returns the element that had the key.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_keyed_table_insert(
    table: &mut KeyedTable,
    key: TableKey<'_>,
    element: *mut c_void,
) -> *mut c_void {
    table.insert(key, element).unwrap_or_default()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_keyed_table_remove(table: &mut KeyedTable, key: TableKey<'_>) -> *mut c_void {
    table.remove(key).unwrap_or_default()
}

/// A walk starts with a position of zero.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_keyed_table_step(table: &KeyedTable, position: &mut u64) -> *mut c_void {
    table.step(position).unwrap_or_default()
}
