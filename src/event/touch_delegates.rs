//! 2.x's touch dispatcher.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::mem;

use rustc_hash::FxHashMap;

use super::touch::Claimant;
use super::{Address, Nesting, Touch, TouchPhase};
use crate::host::{Counted, Cx, Object, Pinned, Retained};

/// The start of a `CCTouchHandler`.
#[repr(C)]
pub struct TouchHandler {
    object: Object,
    delegate: Cell<*const c_void>,
    priority: Cell<i32>,
    swallows: Cell<bool>,
}

impl Counted for TouchHandler {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl TouchHandler {
    fn delegate(&self) -> Address {
        self.delegate.get().into()
    }
}

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DelegateKind {
    /// Takes touches one by one.
    Targeted,
    /// Takes together those that are not swallowed.
    Standard,
}

/// The host's side of one dispatch. Claims are the host's too, because games edit a handler's set of them.
pub trait TouchReceiver {
    fn send_touch(&self, cx: &mut Cx, handler: &TouchHandler, phase: TouchPhase, touch: &Touch) -> bool;
    fn has_claim(&self, handler: &TouchHandler, touch: &Touch) -> bool;
    fn set_claim(&self, cx: &mut Cx, handler: &TouchHandler, touch: &Touch, claimed: bool);
    /// Leaves a touch out of those that `send_rest` sends.
    fn withhold(&self, cx: &mut Cx, touch: &Touch);
    fn send_rest(&self, cx: &mut Cx, handler: &TouchHandler, phase: TouchPhase);
}

struct TouchOffer<'a, R> {
    receiver: &'a R,
    handler: &'a TouchHandler,
    touch: &'a Touch,
}

impl<R: TouchReceiver> Claimant for TouchOffer<'_, R> {
    fn deliver(&self, cx: &mut Cx, phase: TouchPhase) -> bool {
        self.receiver.send_touch(cx, self.handler, phase, self.touch)
    }

    fn has_claim(&self, _: &mut Cx) -> bool {
        self.receiver.has_claim(self.handler, self.touch)
    }

    fn set_claim(&self, cx: &mut Cx, claimed: bool) {
        self.receiver.set_claim(cx, self.handler, self.touch, claimed);
    }

    fn swallows(&self) -> bool {
        self.handler.swallows.get()
    }
}

/// A priority, then a number that falls with each handler added.
type Rank = (i32, i64);

/// The handlers of one kind, in the order of their calls.
#[derive(Default)]
struct Queue {
    handlers: BTreeMap<Rank, Retained<TouchHandler>>,
    ranks: FxHashMap<Address, Rank>,
    newest: i64,
}

impl Queue {
    fn insert(&mut self, handler: Retained<TouchHandler>) {
        if self.ranks.contains_key(&handler.delegate()) {
            return log::warn!("CCTouchDispatcher: a delegate was added twice; it keeps its first priority");
        }
        self.newest -= 1;
        let rank = (handler.priority.get(), self.newest);
        self.ranks.insert(handler.delegate(), rank);
        self.handlers.insert(rank, handler);
    }

    fn remove(&mut self, delegate: Address) {
        self.ranks.remove(&delegate).and_then(|rank| self.handlers.remove(&rank));
    }

    fn find(&self, delegate: Address) -> Option<Pinned<TouchHandler>> {
        Some(self.handlers.get(self.ranks.get(&delegate)?)?.pin())
    }

    /// Follows the handlers' present priorities. Equal ones keep their order.
    fn sort(&mut self) {
        mem::take(self).handlers.into_values().rev().for_each(|handler| self.insert(handler));
    }

    fn snapshot(&self) -> Vec<Pinned<TouchHandler>> {
        self.handlers.values().map(|handler| handler.pin()).collect()
    }
}

/// What callbacks have asked for during the dispatch that is under way.
#[derive(Default)]
struct Requests {
    additions: Vec<(DelegateKind, Retained<TouchHandler>)>,
    removals: Vec<Address>,
    remove_all: bool,
}

/// The part of a `CCTouchDispatcher` that only the engine sees.
#[derive(Default)]
pub struct TouchDelegates {
    nesting: Nesting,
    /// One for each `DelegateKind`.
    queues: RefCell<[Queue; 2]>,
    requests: RefCell<Requests>,
}

impl TouchDelegates {
    /// During a dispatch, adding a delegate that was just removed undoes the removal: it keeps its old handler.
    pub fn add(&self, cx: &mut Cx, kind: DelegateKind, handler: &TouchHandler) {
        let mut requests = self.requests.borrow_mut();
        match requests.removals.iter().position(|removed| *removed == handler.delegate()) {
            Some(index) => drop(requests.removals.remove(index)),
            None => requests.additions.push((kind, handler.retain())),
        }
        drop(requests);
        self.settle(cx);
    }

    pub fn remove(&self, cx: &mut Cx, delegate: Address) {
        let mut requests = self.requests.borrow_mut();
        match requests.additions.iter().position(|(_, handler)| handler.delegate() == delegate) {
            Some(index) => drop(requests.additions.remove(index)),
            None => requests.removals.push(delegate),
        }
        drop(requests);
        self.settle(cx);
    }

    pub fn remove_all(&self, cx: &mut Cx) {
        self.requests.borrow_mut().remove_all = true;
        self.settle(cx);
    }

    pub fn find(&self, delegate: Address) -> Option<Pinned<TouchHandler>> {
        self.queues.borrow().iter().find_map(|queue| queue.find(delegate))
    }

    pub fn set_priority(&self, delegate: Address, priority: i32) {
        let waiting = || {
            let additions = &self.requests.borrow().additions;
            additions.iter().find(|(_, handler)| handler.delegate() == delegate).map(|(_, handler)| handler.pin())
        };
        let Some(handler) = self.find(delegate).or_else(waiting) else {
            return log::error!("CCTouchDispatcher::setPriority: the delegate has not been added, or is not running");
        };
        if handler.priority.replace(priority) != priority {
            self.queues.borrow_mut().iter_mut().for_each(Queue::sort);
        }
    }

    /// A delegate that a callback removes is still called for the rest of this event.
    pub fn dispatch(&self, cx: &mut Cx, receiver: &impl TouchReceiver, phase: TouchPhase, touches: &[Pinned<Touch>]) {
        // An exception may have cut the last dispatch short.
        self.settle(cx);
        self.nesting.during(|| {
            let [targeted, standard] = self.queues.borrow().each_ref().map(Queue::snapshot);
            let mut left_over = touches.len();
            for touch in touches {
                if targeted.iter().any(|handler| TouchOffer { receiver, handler, touch }.offer(cx, phase)) {
                    receiver.withhold(cx, touch);
                    left_over -= 1;
                }
            }
            if left_over > 0 {
                standard.iter().for_each(|handler| receiver.send_rest(cx, handler, phase));
            }
        });
        self.settle(cx);
    }

    /// Carries out the requests, unless a dispatch is under way.
    fn settle(&self, cx: &mut Cx) {
        if self.nesting.depth() > 0 {
            return;
        }
        let Requests { additions, removals, remove_all } = self.requests.take();
        let mut queues = self.queues.borrow_mut();
        for delegate in removals {
            queues.iter_mut().rev().for_each(|queue| queue.remove(delegate));
        }
        for (kind, handler) in additions {
            queues[kind as usize].insert(handler);
        }
        if remove_all {
            *queues = Default::default();
        }
        drop(queues);
        cx.collect();
    }
}
