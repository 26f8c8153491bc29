//! A scheduler's timers. They run target by target, in the order in which the targets got their first.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::timer::{AfterTick, Nap, Tick};
use super::{Address, Selector, Target, Timer, TimerCallback, TimerName, Timing};
use crate::host::{Counted, Cx, Dialect, Object, Retained, Weak};

pub(super) struct Timers {
    dialect: Dialect,
    /// A removed group stays, empty, until enough have gathered to be worth a sweep.
    groups: Vec<Group>,
    /// One for each group. Only a running group with a single timer naps, and it is woken for any change.
    naps: Vec<Nap>,
    group_of: FxHashMap<Address, usize>,
    last_id: u32,
    /// Set while the timers run. The group there is not removed, and no group moves.
    cursor: Option<Cursor>,
}

struct Group {
    paused: bool,
    removed: bool,
    entries: SmallVec<[Entry; 1]>,
    target: Address,
    object: Option<Weak<Object>>,
    retained: Option<Retained<Object>>,
}

struct Entry {
    timer: Timer,
    id: u32,
    callback: TimerCallback,
}

#[derive(Clone, Copy, Default)]
struct Cursor {
    group: usize,
    /// The next entry to look at. `None` until the group has been reached.
    next: Option<usize>,
}

/// A timer that is due, with all that its call needs should it be removed meanwhile.
struct Due {
    entry: Entry,
    tick: Tick,
    target: Address,
    object: Option<Weak<Object>>,
}

enum Step {
    Call(Due),
    /// A target was released, and its destructor should run before the next timer.
    Collect,
    Done,
}

impl Timers {
    pub fn new(dialect: Dialect) -> Self {
        let (groups, naps, group_of) = Default::default();
        Self { dialect, groups, naps, group_of, last_id: 0, cursor: None }
    }

    pub fn add(&mut self, cx: &mut Cx, target: Target<'_>, callback: TimerCallback, timing: Timing, paused: bool) {
        if let TimerName::Selector(selector) = callback.name()
            && (selector == Selector::default() || target.address.is_null())
        {
            return log::error!("schedule: the selector or its target is null");
        }
        let index = *self.group_of.entry(target.address).or_insert(self.groups.len());
        if index == self.groups.len() {
            let retained = target.object.filter(|_| self.dialect == Dialect::V2).map(Object::retain);
            let entries = SmallVec::new();
            self.groups.push(Group { paused, removed: false, entries, target: target.address, object: None, retained });
            self.naps.push(Nap::NONE);
        }
        self.wake(index);
        let group = &mut self.groups[index];
        group.object = target.weak(cx).or(group.object);
        match (group.entries.iter_mut().find(|entry| entry.is_pending(callback.name())), self.dialect) {
            (Some(entry), Dialect::V2) => entry.timer.interval = timing.interval,
            (Some(entry), Dialect::V3) => entry.timer.restart(timing),
            (None, _) => {
                self.last_id = self.last_id.wrapping_add(1);
                group.entries.push(Entry { timer: Timer::new(timing), id: self.last_id, callback });
            }
        }
    }

    pub fn contains(&self, target: Address, name: TimerName<'_>) -> bool {
        self.group(target).is_some_and(|group| group.entries.iter().any(|entry| entry.is_pending(name)))
    }

    pub fn remove(&mut self, target: Address, name: TimerName<'_>) {
        let Some(&group) = self.group_of.get(&target) else { return };
        self.wake(group);
        let entries = &mut self.groups[group].entries;
        let Some(index) = entries.iter().position(|entry| entry.callback.name() == name) else { return };
        entries.remove(index);
        if let Some(Cursor { group: running, next: Some(next) }) = &mut self.cursor
            && *running == group
        {
            if index < *next {
                *next -= 1;
            } else if *next == 0 && self.dialect == Dialect::V2 {
                // Once 2.x has removed a target's first timer while it ran, one more removal ends the target's turn.
                *next = usize::MAX;
            }
        }
        self.remove_if_idle_and_empty(group);
    }

    pub fn remove_target(&mut self, target: Address) {
        if let Some(&group) = self.group_of.get(&target) {
            self.wake(group);
            self.groups[group].entries.clear();
            self.remove_if_idle_and_empty(group);
        }
    }

    pub fn set_paused(&mut self, target: Address, paused: bool) {
        if let Some(&group) = self.group_of.get(&target) {
            self.wake(group);
            self.groups[group].paused = paused;
        }
    }

    pub fn is_paused(&self, target: Address) -> Option<bool> {
        self.group(target).map(|group| group.paused)
    }

    pub fn targets(&self) -> Vec<Address> {
        self.groups.iter().filter(|group| !group.removed).map(|group| group.target).collect()
    }

    fn group(&self, target: Address) -> Option<&Group> {
        self.group_of.get(&target).map(|&index| &self.groups[index])
    }

    #[inline]
    fn wake(&mut self, group: usize) {
        if let Some(entry) = self.groups[group].entries.first_mut() {
            entry.timer.wake(&mut self.naps[group]);
        }
    }

    fn remove_if_idle_and_empty(&mut self, index: usize) {
        if self.groups[index].entries.is_empty() && self.cursor.is_none_or(|cursor| cursor.group != index) {
            self.groups[index].remove(&mut self.group_of);
            self.sweep();
        }
    }

    fn sweep(&mut self) {
        if self.cursor.is_none() && self.groups.len() > 2 * self.group_of.len() {
            let mut groups = self.groups.iter();
            self.naps.retain(|_| groups.next().is_some_and(|group| !group.removed));
            self.groups.retain(|group| !group.removed);
            self.group_of.extend(self.groups.iter().enumerate().map(|(index, group)| (group.target, index)));
        }
    }

    /// Advances timers from the cursor up to the first that needs game code.
    #[inline]
    fn step(&mut self, dt: f32) -> Step {
        let Cursor { group: mut index, mut next } = self.cursor.unwrap_or_default();
        loop {
            if next.is_none() {
                let Some(napping) = self.naps[index..].iter_mut().position(|nap| !nap.lasts_through(dt)) else {
                    return Step::Done;
                };
                index += napping;
            }
            self.wake(index);
            let group = &mut self.groups[index];
            let start = next.take().unwrap_or(if group.paused { usize::MAX } else { 0 });
            for (offset, entry) in group.entries.get_mut(start..).into_iter().flatten().enumerate() {
                if let Some(tick) = entry.timer.advance(dt, self.dialect) {
                    self.cursor = Some(Cursor { group: index, next: Some(start + offset + 1) });
                    let entry = Entry { callback: entry.callback.clone(), ..*entry };
                    return Step::Call(Due { entry, tick, target: group.target, object: group.object });
                }
            }
            if group.entries.is_empty() && !group.removed {
                group.remove(&mut self.group_of);
                self.cursor = Some(Cursor { group: index, next: None });
                return Step::Collect;
            }
            if let ([only], false) = (&group.entries[..], group.paused) {
                self.naps[index] = only.timer.nap();
            }
            index += 1;
        }
    }

    /// Accounts for a call that has returned, and says whether another is due in the same frame.
    #[inline]
    fn settle(&mut self, due: &mut Due) -> bool {
        let Cursor { group, next } = self.cursor.unwrap_or_default();
        self.wake(group);
        let entries = &mut self.groups[group].entries;
        let passed = next.unwrap_or_default().min(entries.len());
        let after = match entries[..passed].iter_mut().rfind(|entry| entry.id == due.entry.id) {
            Some(entry) => {
                let after = entry.timer.settle(due.tick, self.dialect);
                due.entry.timer = entry.timer;
                after
            }
            None => {
                due.entry.timer.aborted = true;
                due.entry.timer.settle(due.tick, self.dialect)
            }
        };
        match after {
            AfterTick::Again(tick) => due.tick = tick,
            AfterTick::Wait => {}
            // By name, as cocos2d-x does: if the callback replaced its own timer, the new one goes.
            AfterTick::Expire => self.remove(due.target, due.entry.callback.name()),
        }
        matches!(after, AfterTick::Again(_))
    }
}

impl Group {
    fn remove(&mut self, group_of: &mut FxHashMap<Address, usize>) {
        group_of.remove(&self.target);
        (self.removed, self.retained) = (true, None);
    }
}

impl Entry {
    fn is_pending(&self, name: TimerName<'_>) -> bool {
        self.callback.name() == name && !self.timer.is_exhausted()
    }
}

/// Puts back the cursor of an enclosing run, even if a callback throws.
struct Run<'a> {
    timers: &'a RefCell<Timers>,
    outer: Option<Cursor>,
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        let mut timers = self.timers.borrow_mut();
        timers.cursor = self.outer;
        timers.sweep();
    }
}

pub(super) fn run(cx: &mut Cx, timers: &RefCell<Timers>, dt: f32) {
    let _run = Run { timers, outer: timers.borrow_mut().cursor.replace(Cursor::default()) };
    loop {
        let step = timers.borrow_mut().step(dt);
        match step {
            Step::Call(due) => call(cx, timers, due),
            Step::Collect => {}
            Step::Done => return,
        }
        cx.collect();
    }
}

#[inline]
fn call(cx: &mut Cx, timers: &RefCell<Timers>, mut due: Due) {
    let pinned = due.object.and_then(|object| object.upgrade(cx));
    if pinned.is_none() && matches!(due.entry.callback, TimerCallback::Method(..)) {
        // The target was destroyed without being unscheduled. A closure may not need it, but a method does.
        return timers.borrow_mut().remove(due.target, due.entry.callback.name());
    }
    loop {
        due.entry.callback.call(cx, due.target, due.tick.dt);
        if !timers.borrow_mut().settle(&mut due) {
            break;
        }
    }
}
