//! Named notifications, the predecessor of custom events.

use std::ffi::c_void;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::host::{Counted, Cx, Dialect, Object, Weak};

/// Null, or whatever the game posts. It is only compared and passed on, since games also post integers this way.
pub type Sender = *mut c_void;

type Callback = Rc<dyn Fn(&mut Cx, Sender)>;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Interest {
    /// Whose posts are wanted, or null for all.
    pub sender: Sender,
    /// The number of a script's function, or zero.
    pub handler: i32,
}

#[derive(Clone)]
struct Observer {
    target: Weak<Object>,
    sender: Sender,
    handler: i32,
    callback: Callback,
}

impl Observer {
    fn belongs_to(&self, target: &Object) -> bool {
        target.existing_id() == Some(self.target.id())
    }
}

/// Observers are not retained. One that is destroyed without removing itself is no longer called.
#[derive(Default)]
pub struct NotificationCenter {
    observers: FxHashMap<Box<[u8]>, Vec<Observer>>,
}

/// Those who observed a notification when it was posted. Each is called even if an earlier one removes it.
pub struct Delivery {
    observers: SmallVec<[Observer; 8]>,
    sender: Sender,
}

impl NotificationCenter {
    /// A target observes a name once: in 3.x, once for each sender.
    pub fn add(
        &mut self,
        cx: &mut Cx,
        dialect: Dialect,
        target: &Object,
        name: &[u8],
        Interest { sender, handler }: Interest,
        callback: impl Fn(&mut Cx, Sender) + 'static,
    ) {
        let observers = self.observers.entry(name.into()).or_default();
        observers.retain(|observer| observer.target.upgrade(cx).is_some());
        let is_same = |other: &Observer| other.belongs_to(target) && (dialect == Dialect::V2 || other.sender == sender);
        if !observers.iter().any(is_same) {
            observers.push(Observer { target: target.weak(cx), sender, handler, callback: Rc::new(callback) });
        }
    }

    pub fn remove(&mut self, target: &Object, name: &[u8]) {
        if let Some(observers) = self.observers.get_mut(name)
            && let Some(index) = observers.iter().position(|observer| observer.belongs_to(target))
        {
            observers.remove(index);
        }
    }

    /// Returns how many were removed.
    pub fn remove_all(&mut self, target: &Object) -> usize {
        let mut removed = 0;
        self.observers.retain(|_, observers| {
            removed += observers.extract_if(.., |observer| observer.belongs_to(target)).count();
            !observers.is_empty()
        });
        removed
    }

    /// The handler of a name's first observer.
    pub fn first_handler(&self, name: &[u8]) -> Option<i32> {
        Some(self.observers.get(name)?.first()?.handler)
    }

    /// A null sender, on either side, matches every other.
    pub fn post(&self, name: &[u8], sender: Sender) -> Delivery {
        let matches = |observer: &&Observer| sender.is_null() || observer.sender.is_null() || observer.sender == sender;
        Delivery {
            observers: self.observers.get(name).into_iter().flatten().filter(matches).cloned().collect(),
            sender,
        }
    }
}

impl Delivery {
    pub fn run(self, cx: &mut Cx) {
        for observer in self.observers {
            if let Some(_pinned) = observer.target.upgrade(cx) {
                (observer.callback)(cx, self.sender);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::ptr;

    use super::*;
    use crate::host::enter;
    use crate::host::testing::probe;

    fn counter(calls: &Rc<Cell<u32>>) -> impl Fn(&mut Cx, Sender) + 'static {
        let calls = calls.clone();
        move |_, _| calls.set(calls.get() + 1)
    }

    #[test]
    fn only_3x_lets_a_target_observe_two_senders() {
        for (dialect, expected) in [(Dialect::V2, 1), (Dialect::V3, 2)] {
            enter(|cx| {
                let (mut center, target, calls) = (NotificationCenter::default(), probe("target"), Rc::default());
                for sender in [1, 2, 2].map(ptr::without_provenance_mut) {
                    center.add(
                        cx,
                        dialect,
                        target.object(),
                        b"score",
                        Interest { sender, handler: 0 },
                        counter(&calls),
                    );
                }
                center.post(b"score", ptr::null_mut()).run(cx);
                assert_eq!(calls.get(), expected);
            });
        }
    }

    #[test]
    fn a_target_destroyed_during_a_post_is_skipped() {
        enter(|cx| {
            let (mut center, target, calls) = (NotificationCenter::default(), probe("target"), Rc::default());
            center.add(cx, Dialect::V3, target.object(), b"score", Interest::default(), counter(&calls));
            let delivery = center.post(b"score", ptr::null_mut());
            target.release(cx);
            delivery.run(cx);
            assert_eq!(calls.get(), 0);
        });
    }
}
