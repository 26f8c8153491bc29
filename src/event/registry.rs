//! The listeners of one dispatcher, filed by name, by listener and by node.

use std::cell::RefCell;
use std::ptr;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use slotmap::SlotMap;
use smallvec::SmallVec;

use super::{Address, Handler, Listener, Nesting};
use crate::host::{Retained, Weak};
use crate::node::Node;

slotmap::new_key_type! {
    pub(super) struct Key;
}

pub(super) type Keys = SmallVec<[Key; 2]>;

/// The part of a dispatcher that only the engine sees.
#[derive(Default)]
pub struct Registry {
    pub(super) nesting: Nesting,
    /// Never borrowed during a call into the game.
    pub(super) index: RefCell<Index>,
    /// Lists that earlier dispatches used, kept so that later ones need not allocate.
    pub(super) spare_lists: RefCell<Vec<Vec<Key>>>,
}

/// One listener's place in a dispatcher.
pub(super) struct Entry {
    pub listener: Retained<Listener>,
    pub handler: Handler,
    pub name: Rc<[u8]>,
    pub node: Option<(Address, Weak<Node>)>,
    /// It is in its channel. One added during a dispatch is not, until that ends.
    pub admitted: bool,
}

/// The listeners of one name. Keys of removed ones linger until the next sweep, so that removal takes constant time.
#[derive(Default)]
pub(super) struct Channel {
    pub fixed: Vec<Key>,
    pub of_nodes: Vec<Key>,
    pub fixed_are_sorted: bool,
    /// The scene and the epoch of its order by which `of_nodes` is sorted.
    pub sorted_for: Option<(Address, u64)>,
    live: usize,
}

impl Channel {
    fn lingering(&self) -> usize {
        self.fixed.len() + self.of_nodes.len() - self.live
    }

    pub fn sweep(&mut self, entries: &SlotMap<Key, Entry>) {
        if self.lingering() > 0 {
            self.fixed.retain(|key| entries.contains_key(*key));
            self.of_nodes.retain(|key| entries.contains_key(*key));
        }
    }
}

#[derive(Default)]
pub(super) struct Index {
    pub entries: SlotMap<Key, Entry>,
    pub channels: FxHashMap<Rc<[u8]>, Channel>,
    /// Each entry, under its listener and under its node.
    by_object: FxHashMap<Address, Keys>,
    /// Entries that wait to be admitted.
    pub arrivals: Vec<Key>,
    /// Entries removed during a dispatch, which keep their listeners alive until it ends.
    pub departures: Vec<Entry>,
}

impl Index {
    pub fn insert(&mut self, entry: Entry) {
        let objects = entry.objects();
        let key = self.entries.insert(entry);
        for object in objects {
            self.by_object.entry(object).or_default().push(key);
        }
        self.arrivals.push(key);
    }

    pub fn admit(&mut self, key: Key) {
        let entry = &mut self.entries[key];
        entry.admitted = true;
        let channel = self.channels.entry(entry.name.clone()).or_default();
        channel.live += 1;
        if entry.node.is_some() {
            channel.of_nodes.push(key);
            channel.sorted_for = None;
        } else {
            channel.fixed.push(key);
            channel.fixed_are_sorted = false;
        }
    }

    /// Moves an entry to `departures`.
    pub fn remove(&mut self, key: Key) {
        let Some(entry) = self.entries.remove(key) else { return };
        entry.listener.registered.set(false);
        entry.listener.node.set(ptr::null());
        for object in entry.objects() {
            let keys = self.by_object.entry(object).or_default();
            keys.retain(|other| *other != key);
            if keys.is_empty() {
                self.by_object.remove(&object);
            }
        }
        if let Some(channel) = self.channels.get_mut(&entry.name).filter(|_| entry.admitted) {
            channel.live -= 1;
            if channel.live == 0 {
                self.channels.remove(&entry.name);
            } else if channel.lingering() > channel.live {
                channel.sweep(&self.entries);
            }
        }
        self.departures.push(entry);
    }

    /// The entries of a listener or of a node.
    #[inline]
    pub fn keys_of(&self, object: Address) -> &[Key] {
        self.by_object.get(&object).map_or(&[], |keys| keys)
    }

    pub fn keys_named(&self, name: &[u8]) -> Vec<Key> {
        let admitted = self.channels.get(name).into_iter().flat_map(|channel| [&channel.of_nodes, &channel.fixed]);
        let is_named = |key: &Key| self.entries.get(*key).is_some_and(|entry| *entry.name == *name);
        admitted.chain([&self.arrivals]).flatten().copied().filter(is_named).collect()
    }
}

impl Entry {
    fn objects(&self) -> impl Iterator<Item = Address> + use<> {
        [Some(Address::of(&*self.listener)), self.node.map(|(address, _)| address)].into_iter().flatten()
    }
}
