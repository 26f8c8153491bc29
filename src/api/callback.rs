//! A game's closure, as the engine holds it.

use std::cell::RefCell;

use crate::host::{Cx, Deferred};

/// It is dropped only where the game may run, and is never entered twice at once.
pub(crate) struct Callback<F: 'static>(Deferred<RefCell<F>>);

impl<F> Callback<F> {
    pub fn new(closure: F) -> Self {
        Self(Deferred::new(RefCell::new(closure)))
    }

    /// Taking the token shows that no engine state is borrowed. A closure that is already running is skipped.
    pub fn call<R>(&self, _: &mut Cx, call: impl FnOnce(&mut F) -> R) -> Option<R> {
        let closure = self.0.try_borrow_mut();
        let skipped = |_: &_| log::warn!("a callback set itself off while it was running, and that call is skipped");
        closure.inspect_err(skipped).ok().map(|mut closure| call(&mut closure))
    }
}
