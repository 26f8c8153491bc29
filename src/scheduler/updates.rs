//! A scheduler's per-frame updates: three lists, of negative, zero and positive priority, linked through one array.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::{iter, mem};

use rustc_hash::FxHashMap;

use super::{Address, Target, UpdateCallback};
use crate::host::{Counted, Cx, Dialect, Object, Pinned, Retained, Weak, prefetch};

type Index = u32;
/// The link at the end of a list. No entry has this index.
const END: Index = Index::MAX;

pub(super) struct Updates {
    dialect: Dialect,
    entries: Vec<Entry>,
    vacant: Vec<Index>,
    entry_of: FxHashMap<Address, Index>,
    heads: [Index; 3],
    last_of_priority: BTreeMap<i32, Index>,
    last_arrival: u64,
    /// How many passes are in progress. During one, no entry is reused.
    passes: u32,
    /// Unscheduled during a pass. 3.x has unlinked these. 2.x has not, and rescheduling revives them.
    leaving: Vec<Index>,
}

struct Entry {
    next: Index,
    previous: Index,
    priority: i32,
    paused: bool,
    arrival: u64,
    unscheduled: bool,
    target: Address,
    hold: Hold,
    /// `None` in a vacant entry.
    callback: Option<UpdateCallback>,
}

enum Hold {
    Nothing,
    Weak(Weak<Object>),
    Retained(Retained<Object>),
}

impl Hold {
    /// `None` if the target has been destroyed. Otherwise, a pin on it if it is an object.
    #[inline]
    fn pin(&self, cx: &mut Cx) -> Option<Option<Pinned<Object>>> {
        match self {
            Self::Nothing => Some(None),
            Self::Weak(object) => object.upgrade(cx).map(Some),
            Self::Retained(object) => Some(Some(object.pin())),
        }
    }
}

fn list_of(priority: i32) -> usize {
    (priority.signum() + 1) as usize
}

impl Updates {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            entries: Vec::new(),
            vacant: Vec::new(),
            entry_of: FxHashMap::default(),
            heads: [END; 3],
            last_of_priority: BTreeMap::new(),
            last_arrival: 0,
            passes: 0,
            leaving: Vec::new(),
        }
    }

    pub fn add(&mut self, cx: &mut Cx, target: Target<'_>, callback: UpdateCallback, priority: i32, paused: bool) {
        if let Some(&index) = self.entry_of.get(&target.address) {
            let entry = &mut self.entries[index as usize];
            match self.dialect {
                Dialect::V2 => return (entry.paused, entry.unscheduled) = (paused, false),
                Dialect::V3 if entry.priority == priority && entry.hold.pin(cx).is_some() => return,
                Dialect::V3 => self.remove(target.address),
            }
        }
        let hold = target.object.map_or(Hold::Nothing, |object| match self.dialect {
            Dialect::V2 => Hold::Retained(object.retain()),
            Dialect::V3 => Hold::Weak(object.weak(cx)),
        });
        self.last_arrival += 1;
        let entry = Entry {
            next: END,
            previous: END,
            priority,
            paused,
            arrival: self.last_arrival,
            unscheduled: false,
            target: target.address,
            hold,
            callback: Some(callback),
        };
        let index = self.vacant.pop().unwrap_or(self.entries.len() as Index);
        match self.entries.get_mut(index as usize) {
            Some(vacant) => *vacant = entry,
            None => self.entries.push(entry),
        }
        self.link(index);
    }

    pub fn remove(&mut self, target: Address) {
        let Some(&index) = self.entry_of.get(&target) else { return };
        self.entries[index as usize].unscheduled = true;
        if self.passes == 0 || self.dialect == Dialect::V3 {
            self.unlink(index);
        }
        if self.passes == 0 { self.vacate(index) } else { self.leaving.push(index) }
    }

    pub fn set_paused(&mut self, target: Address, paused: bool) {
        if let Some(&index) = self.entry_of.get(&target) {
            self.entries[index as usize].paused = paused;
        }
    }

    pub fn is_paused(&self, target: Address) -> Option<bool> {
        self.entry_of.get(&target).map(|&index| self.entries[index as usize].paused)
    }

    /// The targets of at least that priority, in the order in which they run.
    pub fn targets(&self, min_priority: i32) -> Vec<Address> {
        let at = |index: Index| self.entries.get(index as usize);
        let entries = self.heads.iter().flat_map(|&head| iter::successors(at(head), move |entry| at(entry.next)));
        entries.filter(|entry| entry.priority >= min_priority).map(|entry| entry.target).collect()
    }

    fn link(&mut self, index: Index) {
        let Entry { priority, target, .. } = self.entries[index as usize];
        let before = self.last_of_priority.range(..=priority).next_back();
        let previous = before.filter(|(other, _)| list_of(**other) == list_of(priority)).map_or(END, |(_, &last)| last);
        let next = self.entries.get(previous as usize).map_or(self.heads[list_of(priority)], |entry| entry.next);
        self.join(priority, previous, index);
        self.join(priority, index, next);
        self.last_of_priority.insert(priority, index);
        self.entry_of.insert(target, index);
    }

    /// The entry keeps its own links, so a pass that was about to visit it can go on from there.
    fn unlink(&mut self, index: Index) {
        let Entry { priority, target, previous, next, .. } = self.entries[index as usize];
        self.join(priority, previous, next);
        let is_peer = |other: Index| self.entries.get(other as usize).is_some_and(|other| other.priority == priority);
        match (is_peer(next), is_peer(previous)) {
            (true, _) => None,
            (false, true) => self.last_of_priority.insert(priority, previous),
            (false, false) => self.last_of_priority.remove(&priority),
        };
        self.entry_of.remove(&target);
    }

    fn join(&mut self, priority: i32, first: Index, second: Index) {
        match self.entries.get_mut(first as usize) {
            Some(first) => first.next = second,
            None => self.heads[list_of(priority)] = second,
        }
        if let Some(second) = self.entries.get_mut(second as usize) {
            second.previous = first;
        }
    }

    fn vacate(&mut self, index: Index) {
        let entry = &mut self.entries[index as usize];
        (entry.hold, entry.callback) = (Hold::Nothing, None);
        self.vacant.push(index);
    }

    /// Frees what was unscheduled during the pass, in the order in which it ran.
    fn sweep(&mut self) {
        let mut leaving = mem::take(&mut self.leaving);
        leaving.sort_unstable_by_key(|&index| {
            let entry = &self.entries[index as usize];
            (entry.priority, entry.arrival)
        });
        for index in leaving.drain(..) {
            let entry = &self.entries[index as usize];
            if entry.unscheduled && entry.callback.is_some() {
                if self.dialect == Dialect::V2 {
                    self.unlink(index);
                }
                self.vacate(index);
            }
        }
        self.leaving = leaving;
    }
}

/// One update of the scheduler. It ends when dropped, even if a callback throws.
pub(super) struct Pass<'a>(&'a RefCell<Updates>);

impl<'a> Pass<'a> {
    pub fn begin(updates: &'a RefCell<Updates>) -> Self {
        updates.borrow_mut().passes += 1;
        Self(updates)
    }

    /// Each entry's successor is chosen before its call, so what the last of a list appends waits for the next pass.
    pub fn run(&self, cx: &mut Cx, dt: f32) {
        for list in 0..3 {
            let mut index = self.0.borrow().heads[list];
            while index != END {
                index = self.visit(cx, index, dt);
                cx.collect();
            }
        }
    }

    pub fn finish(self, cx: &mut Cx) {
        drop(self);
        cx.collect();
    }

    #[inline]
    fn visit(&self, cx: &mut Cx, index: Index, dt: f32) -> Index {
        let updates = self.0.borrow();
        let entry = &updates.entries[index as usize];
        let Entry { next, target, .. } = *entry;
        // Most lists run through the array in order.
        if let Some(later) = updates.entries.get(index as usize + 8) {
            prefetch(later.target.addr(), 128);
        }
        if let Entry { paused: false, unscheduled: false, callback: Some(callback), .. } = entry {
            let (callback, alive) = (callback.clone(), entry.hold.pin(cx));
            drop(updates);
            match alive {
                Some(_) => callback.call(cx, target, dt),
                None => self.0.borrow_mut().remove(target),
            }
        }
        next
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        let mut updates = self.0.borrow_mut();
        updates.passes -= 1;
        if updates.passes == 0 {
            updates.sweep();
        }
    }
}
