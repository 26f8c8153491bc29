//! `ccArray` and `ccCArray`. Games read and write their fields, so these are C memory and not a `Vec`.
//!
//! An object is released only once the array is whole again, since its destructor may use the array.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::{self, NonNull};

use crate::host::{Object, slice};

type Item = *mut c_void;

/// Whether a call retains what it adds and releases what it removes.
#[repr(u8)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ArrayItems {
    /// The pointers are objects.
    Retained,
    #[expect(dead_code, reason = "only the host names it")]
    Plain,
}

/// All `capacity` slots are initialised, and there is at least one.
#[repr(C)]
pub struct PointerArray {
    length: Cell<u32>,
    capacity: Cell<u32>,
    slots: Cell<*mut *mut c_void>,
    /// How many slots of the allocation lie before `slots`.
    skipped: Cell<usize>,
}

impl ArrayItems {
    /// Says whether the item may go into an array.
    fn retain(self, item: Item) -> bool {
        if self == Self::Retained {
            // SAFETY: The caller has said that the items are objects.
            let Some(object) = (unsafe { item.cast::<Object>().as_ref() }) else {
                log::error!("CCArray: a null object cannot be added");
                return false;
            };
            object.add_reference();
        }
        true
    }

    fn release(self, item: Item) {
        if let Some(object) = NonNull::new(item).filter(|_| self == Self::Retained) {
            // SAFETY: The array owned this reference, and only game code, which borrows no state, edits arrays.
            unsafe { Object::release(object.cast()) }
        }
    }
}

impl PointerArray {
    fn len(&self) -> usize {
        self.length.get() as usize
    }

    /// Not to be kept across a change of capacity or a release.
    fn slots(&self) -> &[Cell<Item>] {
        // SAFETY: That many slots are allocated and initialised.
        unsafe { slice(self.slots.get().cast(), self.capacity.get() as usize) }
    }

    fn items(&self) -> &[Cell<Item>] {
        &self.slots()[..self.len()]
    }

    fn position(&self, item: Item) -> Option<usize> {
        self.items().iter().position(|other| other.get() == item)
    }

    fn has(&self, index: usize) -> bool {
        if index >= self.len() {
            log::error!("CCArray: index {} is out of range for {} elements", index as isize, self.len());
        }
        index < self.len()
    }

    /// Moves the slots back to the start of their allocation.
    fn reclaim_skipped(&self) {
        let (skipped, capacity) = (self.skipped.take(), self.capacity.get() as usize);
        if skipped > 0 {
            // SAFETY: Both ranges lie within the allocation.
            unsafe {
                let start = self.slots.get().sub(skipped);
                ptr::copy(self.slots.replace(start), start, capacity);
                start.add(capacity).write_bytes(0, skipped);
            }
            self.capacity.set((capacity + skipped) as u32);
        }
    }

    fn set_capacity(&self, capacity: usize) {
        self.reclaim_skipped();
        let (old, new) = (self.capacity.get() as usize, capacity.max(1));
        // SAFETY: The slots are null or came from this call, and the added ones are initialised before any use.
        unsafe {
            let slots = libc::realloc(self.slots.get().cast(), new * size_of::<Item>()).cast::<Item>();
            assert!(!slots.is_null(), "CCArray: there is no memory for {new} elements");
            slots.add(old.min(new)).write_bytes(0, new.saturating_sub(old));
            self.slots.set(slots);
        }
        self.capacity.set(new as u32);
    }

    fn reserve(&self, extra: usize) {
        while self.slots().len() < self.len() + extra {
            self.set_capacity(self.slots().len() * 2);
        }
    }

    fn insert(&self, index: usize, item: Item, items: ArrayItems) {
        if (index == self.len() || self.has(index)) && items.retain(item) {
            self.reserve(1);
            // SAFETY: The index is at most the length, and there is room for one more.
            unsafe { ptr::copy(self.slots.get().add(index), self.slots.get().add(index + 1), self.len() - index) };
            self.slots()[index].set(item);
            self.length.set(self.length.get() + 1);
        }
    }

    /// The last slot keeps its pointer, as a loop in cocos2d-x expects. See [`cocos_array_leftover`].
    fn remove(&self, index: usize, keep_order: bool, items: ArrayItems) {
        let (item, last) = (self.items()[index].get(), self.len() - 1);
        if keep_order {
            // SAFETY: Both ranges lie within the length.
            unsafe { ptr::copy(self.slots.get().add(index + 1), self.slots.get().add(index), last - index) };
        } else {
            self.items()[index].set(self.items()[last].get());
        }
        self.length.set(last as u32);
        items.release(item);
    }
}

/// A negative capacity, which is a huge one in 2.x's unsigned type, gives the smallest.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_array_new(capacity: i32) -> Box<PointerArray> {
    let (length, capacity_so_far, skipped) = Default::default();
    let array = PointerArray { length, capacity: capacity_so_far, slots: Cell::new(ptr::null_mut()), skipped };
    array.set_capacity(capacity.max(1) as usize);
    Box::new(array)
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_array_free(array: *mut PointerArray, items: ArrayItems) {
    // SAFETY: It is null or came from `cocos_array_new`, and it is taken back only after the destructors have run.
    unsafe {
        if !array.is_null() {
            cocos_array_clear(&*array, items);
            (*array).reclaim_skipped();
            libc::free(Box::from_raw(array).slots.get().cast());
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_array_reserve(array: &PointerArray, extra: i32) {
    array.reserve(extra.max(0) as usize);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_array_shrink(array: &PointerArray) {
    array.set_capacity(array.len());
}

/// Null if the index is out of range.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_array_get(array: &PointerArray, index: usize) -> *mut c_void {
    if array.has(index) { array.items()[index].get() } else { ptr::null_mut() }
}

/// What a loop finds in a slot past the end after removals: the pointer left there if it is still in the array, or null.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_array_leftover(array: &PointerArray, index: usize) -> *mut c_void {
    let item = array.slots().get(index).map(Cell::get);
    item.filter(|item| array.items().iter().rev().any(|other| other.get() == *item)).unwrap_or_default()
}

/// The index of the first occurrence, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_array_find(array: &PointerArray, item: *mut c_void) -> isize {
    array.position(item).map_or(-1, |index| index as isize)
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_array_insert(
    array: &PointerArray,
    index: usize,
    item: *mut c_void,
    items: ArrayItems,
) {
    array.insert(index, item, items);
}

/// The two may be one array.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_array_append(
    array: &PointerArray,
    added: Option<&PointerArray>,
    items: ArrayItems,
) {
    let Some(added) = added else { return log::error!("CCArray: the array to add is null") };
    for index in 0..added.len() {
        array.insert(array.len(), added.items()[index].get(), items);
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_array_replace(array: &PointerArray, index: usize, object: *mut c_void) {
    if array.has(index) && ArrayItems::Retained.retain(object) {
        let replaced = array.items()[index].replace(object);
        ArrayItems::Retained.release(replaced);
    }
}

/// Without `keep_order`, the last item fills the gap.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_array_remove_at(
    array: &PointerArray,
    index: usize,
    keep_order: bool,
    items: ArrayItems,
) {
    if array.has(index) {
        array.remove(index, keep_order, items);
    }
}

/// Removes the first of several objects, and leaves the others where they are.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_array_skip_first(array: &PointerArray) {
    let [first, _, ..] = array.items() else { return };
    let first = first.get();
    array.slots.set(array.slots.get().wrapping_add(1));
    array.skipped.set(array.skipped.get() + 1);
    array.length.set(array.length.get() - 1);
    array.capacity.set(array.capacity.get() - 1);
    ArrayItems::Retained.release(first);
}

/// Removes the first occurrence, if there is one.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_array_remove(
    array: &PointerArray,
    item: *mut c_void,
    keep_order: bool,
    items: ArrayItems,
) {
    if let Some(index) = array.position(item) {
        array.remove(index, keep_order, items);
    }
}

/// Removes one occurrence, or every one, of each item of another array.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_array_subtract(
    array: &PointerArray,
    removed: Option<&PointerArray>,
    every: bool,
    items: ArrayItems,
) {
    let Some(removed) = removed else { return log::error!("CCArray: the array to remove is null") };
    for item in removed.items().iter().map(Cell::get).collect::<Vec<_>>() {
        while let Some(index) = array.position(item) {
            array.remove(index, true, items);
            if !every {
                break;
            }
        }
    }
}

/// Releases from the back.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_array_clear(array: &PointerArray, items: ArrayItems) {
    while let Some(last) = array.len().checked_sub(1) {
        array.remove(last, false, items);
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_array_swap(array: &PointerArray, first: usize, second: usize) {
    if array.has(first) && array.has(second) {
        array.items()[first].swap(&array.items()[second]);
    }
}

/// Does nothing unless the array has both.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_array_swap_items(array: &PointerArray, first: *mut c_void, second: *mut c_void) {
    if let (Some(first), Some(second)) = (array.position(first), array.position(second)) {
        array.items()[first].swap(&array.items()[second]);
    }
}
