//! The lists that C++ games read as vectors.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::ptr;

use crate::host::{Counted, Object, Pinned};

/// A container of the host's that is kept equal to one of the engine's lists. Its functions run no game code.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct RosterMirror {
    container: *mut c_void,
    push: extern "C" fn(container: *mut c_void, item: &Object),
    erase: extern "C" fn(container: *mut c_void, index: usize),
}

/// It pins its items, so the only references that a game counts are those of the mirror.
pub struct Roster<T: Counted> {
    items: RefCell<Vec<Pinned<T>>>,
    pub mirror: Cell<Option<RosterMirror>>,
}

impl<T: Counted> Roster<T> {
    pub fn push(&self, item: &T) {
        self.items.borrow_mut().push(item.pin());
        if let Some(mirror) = self.mirror.get() {
            (mirror.push)(mirror.container, item.object());
        }
    }

    /// Says whether it was there.
    pub fn remove(&self, item: &T) -> bool {
        let Some(index) = self.items.borrow().iter().position(|other| other.is(item)) else { return false };
        let _alive = self.items.borrow_mut().remove(index);
        if let Some(mirror) = self.mirror.get() {
            (mirror.erase)(mirror.container, index);
        }
        true
    }

    /// The address need not be that of a live object.
    pub fn at_address(&self, address: *const T) -> Option<Pinned<T>> {
        self.find(|item| ptr::eq(item, address))
    }

    pub fn contains(&self, item: &T) -> bool {
        self.at_address(item).is_some()
    }

    pub fn find(&self, wanted: impl Fn(&T) -> bool) -> Option<Pinned<T>> {
        self.items.borrow().iter().find(|item| wanted(item)).cloned()
    }

    pub fn first(&self) -> Option<Pinned<T>> {
        self.find(|_| true)
    }

    /// `visit` must not change the list.
    pub fn for_each(&self, mut visit: impl FnMut(&T)) {
        self.items.borrow().iter().for_each(|item| visit(item));
    }

    pub fn snapshot(&self) -> Vec<Pinned<T>> {
        self.items.borrow().clone()
    }
}

impl<T: Counted> Default for Roster<T> {
    fn default() -> Self {
        Self { items: RefCell::default(), mirror: Cell::default() }
    }
}
