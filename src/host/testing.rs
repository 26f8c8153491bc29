//! Objects for unit tests, allocated in Rust.

use std::cell::RefCell;

pub use super::allocate;
use super::{Counted, Object, Retained};

thread_local!(static DESTROYED: RefCell<Vec<&'static str>> = RefCell::default());

/// An object that reports its destruction to [`destroyed`].
#[repr(C)]
pub struct Probe {
    object: Object,
    name: &'static str,
}

pub fn probe(name: &'static str) -> Retained<Probe> {
    allocate(|object| Probe { object, name })
}

/// The names of the probes destroyed since the last call.
pub fn destroyed() -> Vec<&'static str> {
    DESTROYED.take()
}

impl Counted for Probe {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        DESTROYED.with_borrow_mut(|names| names.push(self.name));
    }
}
