//! A listener's switches, and what it does.

use std::cell::Cell;
use std::ptr;
use std::rc::Rc;

use super::{Event, Message};
use crate::host::{Counted, Cx, Object};
use crate::node::Node;

/// The start of an `EventListener`.
#[repr(C)]
pub struct Listener {
    object: Object,
    /// For the host to read. The engine never follows it.
    pub(super) node: Cell<*const Node>,
    pub(super) priority: Cell<i32>,
    pub enabled: Cell<bool>,
    pub(super) paused: Cell<bool>,
    pub(super) registered: Cell<bool>,
    /// Later listeners do not see the touches that this one follows.
    pub swallows: Cell<bool>,
}

/// A listener's callback. The result counts only for a [`Message::Touch`] that begins: true follows that touch.
pub type Handler = Rc<dyn Fn(&mut Cx, &Listener, &Event, Message<'_>) -> bool>;

impl Counted for Listener {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl Listener {
    pub fn new(object: Object) -> Self {
        Self {
            object,
            node: Cell::new(ptr::null()),
            priority: Cell::default(),
            enabled: Cell::new(true),
            paused: Cell::default(),
            registered: Cell::default(),
            swallows: Cell::default(),
        }
    }

    pub(super) fn is_active(&self) -> bool {
        self.enabled.get() && !self.paused.get() && self.registered.get()
    }
}
