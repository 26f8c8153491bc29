//! Input and custom events, on their way to those who listen.
//!
//! 3.x sends everything through a [`Dispatcher`]. 2.x has [`TouchDelegates`] and [`KeypadDelegates`] instead.

mod claims;
mod delivery;
mod dispatcher;
mod key_code;
mod keypad;
mod layer_input;
mod listener;
mod message;
mod registry;
mod scene_order;
#[cfg(test)]
mod tests;
mod touch;
mod touch_delegates;

pub use claims::share_claims;
pub use dispatcher::Dispatcher;
pub use key_code::KeyCode;
pub use keypad::KeypadDelegates;
pub use layer_input::InputSwitch;
pub use listener::{Handler, Listener};
pub use message::{Event, Message, MouseInput, names};
pub use registry::Registry;
pub use touch::{Touch, TouchPhase, Trail};
pub use touch_delegates::{DelegateKind, TouchDelegates, TouchHandler, TouchReceiver};

use std::cell::Cell;
use std::ptr;

/// Tells an object from others without touching it. Games remove listeners and delegates that are already freed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Address(usize);

impl Address {
    pub fn of<T>(object: &T) -> Self {
        ptr::from_ref(object).into()
    }
}

impl<T> From<*const T> for Address {
    fn from(pointer: *const T) -> Self {
        Self(pointer.addr())
    }
}

/// How many dispatches are under way, one inside another.
#[derive(Default)]
struct Nesting(Cell<u32>);

impl Nesting {
    fn depth(&self) -> u32 {
        self.0.get()
    }

    /// The count comes down again even if a callback throws.
    fn during(&self, dispatch: impl FnOnce()) {
        struct Leave<'a>(&'a Cell<u32>);
        impl Drop for Leave<'_> {
            fn drop(&mut self) {
                self.0.set(self.0.get() - 1);
            }
        }
        self.0.set(self.0.get() + 1);
        let _leave = Leave(&self.0);
        dispatch();
    }
}
