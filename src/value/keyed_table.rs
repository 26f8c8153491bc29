//! The index of a `CCDictionary`: keys of two types, in order of insertion.

use std::collections::BTreeMap;
use std::ffi::c_void;

use rustc_hash::FxHashMap;

use crate::host::Str;

/// The host's record of a key and its object. The table never looks inside.
type Element = *mut c_void;

/// The position of a walk that has passed the last element.
const END: u64 = u64::MAX;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct TableKey<'a> {
    pub is_number: bool,
    pub number: isize,
    pub text: Str<'a>,
}

#[derive(Default)]
pub struct KeyedTable {
    by_text: FxHashMap<Box<[u8]>, u64>,
    by_number: FxHashMap<isize, u64>,
    /// Positions only grow, so a walk can go on after any removal.
    by_position: BTreeMap<u64, Element>,
    next_position: u64,
}

impl KeyedTable {
    pub fn count(&self) -> usize {
        self.by_position.len()
    }

    pub fn get(&self, key: TableKey<'_>) -> Option<Element> {
        let position = if key.is_number { self.by_number.get(&key.number) } else { self.by_text.get(key.text.bytes()) };
        self.by_position.get(position?).copied()
    }

    pub fn nth(&self, index: usize) -> Option<Element> {
        self.by_position.values().nth(index).copied()
    }

    /// Puts the element last, and returns the one that had its key.
    pub fn insert(&mut self, key: TableKey<'_>, element: Element) -> Option<Element> {
        let position = self.next_position;
        self.next_position += 1;
        self.by_position.insert(position, element);
        let replaced = match key.is_number {
            true => self.by_number.insert(key.number, position),
            false => self.by_text.insert(key.text.bytes().into(), position),
        };
        self.by_position.remove(&replaced?)
    }

    pub fn remove(&mut self, key: TableKey<'_>) -> Option<Element> {
        let position =
            if key.is_number { self.by_number.remove(&key.number) } else { self.by_text.remove(key.text.bytes()) };
        self.by_position.remove(&position?)
    }

    /// One step of a walk that starts at position zero. As in cocos2d-x, it looks one element ahead, so what is added
    /// during the visit of the last element is not visited.
    pub fn step(&self, position: &mut u64) -> Option<Element> {
        let mut rest = self.by_position.range(*position..);
        let element = rest.next().map(|(_, element)| *element);
        *position = rest.next().map_or(END, |(next, _)| *next);
        element
    }
}

#[cfg(test)]
mod tests {
    use std::{iter, ptr};

    use super::*;

    fn text(text: &str) -> TableKey<'_> {
        TableKey { is_number: false, number: 0, text: text.into() }
    }

    fn table(keys: &[&str]) -> KeyedTable {
        let mut table = KeyedTable::default();
        for (index, key) in keys.iter().enumerate() {
            table.insert(text(key), ptr::without_provenance_mut(index));
        }
        table
    }

    fn rest(table: &KeyedTable, mut position: u64) -> Vec<usize> {
        iter::from_fn(|| table.step(&mut position)).map(|element| element.addr()).collect()
    }

    #[test]
    fn a_replaced_key_moves_to_the_end() {
        assert_eq!(rest(&table(&["z", "a", "m", "z"]), 0), [1, 2, 3]);
    }

    #[test]
    fn a_walk_survives_the_removal_of_the_next_element() {
        let (mut table, mut position) = (table(&["a", "b", "c"]), 0);
        table.step(&mut position);
        table.remove(text("a"));
        table.remove(text("b"));
        assert_eq!(rest(&table, position), [2]);
    }

    #[test]
    fn zero_is_not_the_empty_string() {
        assert_eq!(table(&[""]).get(TableKey { is_number: true, ..text("") }), None);
    }
}
