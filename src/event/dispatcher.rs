//! Adding, removing and pausing the listeners of a 3.x dispatcher.

use std::cell::Cell;
use std::mem;
use std::ptr;

use super::registry::{Entry, Key, Keys};
use super::{Address, Handler, Listener, Registry, names};
use crate::host::{Counted, Cx, Object, Pinned};
use crate::node::Node;

/// The start of an `EventDispatcher`.
#[repr(C)]
pub struct Dispatcher {
    object: Object,
    pub enabled: Cell<bool>,
    pub(super) registry: Box<Registry>,
}

impl Counted for Dispatcher {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl Dispatcher {
    pub fn new(object: Object) -> Self {
        Self { object, enabled: Cell::default(), registry: Box::default() }
    }

    /// The listener is called in the reverse of the order in which nodes are drawn, and only while its node runs.
    pub fn add_for_node(&self, cx: &mut Cx, name: &[u8], listener: &Listener, handler: Handler, node: &Node) {
        listener.priority.set(0);
        self.add(cx, name, listener, handler, Some(node));
    }

    /// A negative priority comes before the listeners of nodes, and a positive one after them.
    pub fn add_with_priority(&self, cx: &mut Cx, name: &[u8], listener: &Listener, handler: Handler, priority: i32) {
        if priority == 0 {
            return log::error!("addEventListenerWithFixedPriority: priority 0 is kept for the listeners of nodes");
        }
        listener.priority.set(priority);
        listener.paused.set(false);
        self.add(cx, name, listener, handler, None);
    }

    fn add(&self, cx: &mut Cx, name: &[u8], listener: &Listener, handler: Handler, node: Option<&Node>) {
        if listener.registered.replace(true) {
            log::warn!("EventDispatcher: a listener was added twice, and will be called twice; add a clone() instead");
        }
        listener.node.set(node.map_or(ptr::null(), ptr::from_ref));
        let node = node.map(|node| (Address::of(node), node.weak(cx)));
        let entry = Entry { listener: listener.retain(), handler, name: name.into(), node, admitted: false };
        self.registry.index.borrow_mut().insert(entry);
        self.settle(cx);
    }

    pub fn listens_to(&self, name: &[u8]) -> bool {
        self.registry.index.borrow().channels.contains_key(name)
    }

    /// It has no effect on the listener of a node.
    pub fn set_priority(&self, listener: Address, priority: i32) {
        let index = &mut *self.registry.index.borrow_mut();
        for key in Keys::from_slice(index.keys_of(listener)) {
            let entry = &index.entries[key];
            if let Some(channel) = index.channels.get_mut(&entry.name).filter(|_| entry.node.is_none()) {
                entry.listener.priority.set(priority);
                channel.fixed_are_sorted = false;
            }
        }
    }

    pub fn set_paused(&self, node: &Node, paused: bool, recursive: bool) {
        let index = self.registry.index.borrow();
        let set_paused = |node: &Node| {
            index.keys_of(Address::of(node)).iter().for_each(|key| index.entries[*key].listener.paused.set(paused));
        };
        if recursive { subtree(node).for_each(|node| set_paused(&node)) } else { set_paused(node) }
    }

    /// Removes a listener, or all those of a node.
    #[inline]
    pub fn remove(&self, cx: &mut Cx, object: Address) {
        let keys = Keys::from_slice(self.registry.index.borrow().keys_of(object));
        if !keys.is_empty() {
            self.remove_entries(cx, &keys);
        }
    }

    pub fn remove_for_subtree(&self, cx: &mut Cx, root: &Node) {
        subtree(root).for_each(|node| self.remove(cx, Address::of(&*node)));
    }

    pub fn remove_named(&self, cx: &mut Cx, name: &[u8]) {
        let keys = self.registry.index.borrow().keys_named(name);
        self.remove_entries(cx, &keys);
    }

    /// Spares the listeners of the application's life cycle. As in cocos2d-x, it also misses one added during this
    /// dispatch under a name that had no listener before.
    pub fn remove_all(&self, cx: &mut Cx) {
        let index = self.registry.index.borrow();
        let doomed = index.channels.keys().filter(|name| !names::LIFE_CYCLE.contains(&&***name));
        let keys: Vec<Key> = doomed.flat_map(|name| index.keys_named(name)).collect();
        drop(index);
        self.remove_entries(cx, &keys);
    }

    /// Removes every listener, as a dispatcher does before it is destroyed.
    pub fn clear(&self, cx: &mut Cx) {
        let keys: Vec<Key> = self.registry.index.borrow().entries.keys().collect();
        self.remove_entries(cx, &keys);
    }

    fn remove_entries(&self, cx: &mut Cx, keys: &[Key]) {
        let mut index = self.registry.index.borrow_mut();
        keys.iter().for_each(|key| index.remove(*key));
        drop(index);
        self.settle(cx);
    }

    /// Admits new listeners and releases removed ones, unless a dispatch is under way.
    pub(super) fn settle(&self, cx: &mut Cx) {
        if self.registry.nesting.depth() > 0 {
            return;
        }
        let mut index = self.registry.index.borrow_mut();
        for key in mem::take(&mut index.arrivals) {
            let Some(entry) = index.entries.get(key) else { continue };
            if let Some((_, node)) = entry.node
                && !node.upgrade(cx).is_some_and(|node| node.running.get())
            {
                entry.listener.paused.set(true);
            }
            index.admit(key);
        }
        let departures = mem::take(&mut index.departures);
        drop(index);
        for entry in departures {
            entry.listener.release(cx);
        }
    }
}

/// A node and all below it, with no recursion, since a tree may be deeper than the stack.
fn subtree(root: &Node) -> impl Iterator<Item = Pinned<Node>> {
    let mut waiting = vec![root.pin()];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        waiting.extend(node.holder().children().as_slice().iter().rev().map(|child| child.pin()));
        Some(node)
    })
}
