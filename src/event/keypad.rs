//! 2.x's keypad dispatcher.

use std::cell::RefCell;

use super::{Address, Nesting};
use crate::host::{Counted, Cx, Object, Pinned, Retained};

/// The part of a `CCKeypadDispatcher` that only the engine sees: each delegate's handler, the oldest first.
#[derive(Default)]
pub struct KeypadDelegates {
    nesting: Nesting,
    handlers: RefCell<Vec<(Address, Retained<Object>)>>,
    additions: RefCell<Vec<(Address, Retained<Object>)>>,
    removals: RefCell<Vec<Address>>,
}

impl KeypadDelegates {
    /// Unless `at_once`, a change made by a callback waits for the end of the dispatch.
    pub fn add(&self, delegate: Address, handler: &Object, at_once: bool) {
        let list = if self.must_wait(at_once) { &self.additions } else { &self.handlers };
        list.borrow_mut().push((delegate, handler.retain()));
    }

    pub fn remove(&self, delegate: Address, at_once: bool) {
        if !self.must_wait(at_once) {
            remove_first(&self.handlers, delegate);
        } else if !remove_first(&self.additions, delegate) {
            self.removals.borrow_mut().push(delegate);
        }
    }

    pub fn clear(&self) {
        self.handlers.take();
    }

    pub fn dispatch(&self, cx: &mut Cx, mut send: impl FnMut(&mut Cx, &Object)) {
        self.nesting.during(|| {
            let handlers: Vec<Pinned<Object>> = self.handlers.borrow().iter().map(|(_, it)| it.pin()).collect();
            handlers.iter().for_each(|handler| send(cx, handler));
        });
        if self.nesting.depth() == 0 {
            self.removals.take().into_iter().for_each(|delegate| self.remove(delegate, true));
            self.handlers.borrow_mut().extend(self.additions.take());
        }
    }

    fn must_wait(&self, at_once: bool) -> bool {
        !at_once && self.nesting.depth() > 0
    }
}

fn remove_first(list: &RefCell<Vec<(Address, Retained<Object>)>>, delegate: Address) -> bool {
    let mut list = list.borrow_mut();
    list.iter().position(|(other, _)| *other == delegate).map(|index| list.remove(index)).is_some()
}
