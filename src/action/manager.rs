//! The running actions, by target.

use std::cell::{Cell, RefCell};
use std::{mem, ptr};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::footprint::Footprint;
use super::{Action, is_v2};
use crate::host::{self, Counted, Cx, Object, Pinned, Retained, prefetch};
use crate::node::Node;

/// The start of an `ActionManager` or `CCActionManager`. It retains its actions and their targets, and looks
/// targets up by address, so any pointer may be asked about.
#[repr(C)]
pub struct ActionManager {
    object: Object,
    pub(crate) schedule: Box<ActionSchedule>,
}

/// The virtual functions that 3.x's manager calls on itself.
#[repr(C)]
pub struct ActionManagerClass {
    pub remove: extern "C-unwind" fn(&mut Cx, &ActionManager, action: &Action),
    pub remove_all_from: extern "C-unwind" fn(&mut Cx, &ActionManager, target: &Node),
}

#[derive(Default)]
pub struct ActionSchedule {
    class: Option<&'static ActionManagerClass>,
    /// Never borrowed while game code runs.
    targets: RefCell<Targets>,
    cursor: Cell<Option<Cursor>>,
}

impl ActionSchedule {
    pub fn new(class: Option<&'static ActionManagerClass>) -> Self {
        Self { class, ..Self::default() }
    }
}

/// In the order in which they got their first action. One that leaves makes a gap, which is closed later.
#[derive(Default)]
struct Targets {
    entries: Vec<Option<Entry>>,
    index_of: FxHashMap<*const Object, usize>,
}

struct Entry {
    target: Retained<Node>,
    actions: SmallVec<[Retained<Action>; 2]>,
    paused: bool,
    footprint: Footprint,
}

/// How many targets ahead an update starts loading.
const LOOKAHEAD: usize = 4;

/// How far an update has got.
#[derive(Clone, Copy)]
struct Cursor {
    entry: usize,
    next_action: usize,
    /// The action that is being stepped, or null once it has been removed.
    current: *const Action,
}

impl Targets {
    #[inline]
    fn find(&mut self, target: *const Object) -> Option<(usize, &mut Entry)> {
        let index = *self.index_of.get(&target)?;
        Some((index, self.entries[index].as_mut()?))
    }

    fn take(&mut self, index: usize) -> Option<Entry> {
        let entry = self.entries[index].take()?;
        self.index_of.remove(&ptr::from_ref(entry.target.object()));
        Some(entry)
    }

    /// It waits until a fifth of the list is gaps, so the cost for each target that left is constant.
    fn close_gaps(&mut self) {
        if self.entries.len() * 4 > self.index_of.len() * 5 {
            self.entries.retain(Option::is_some);
            for (index, entry) in self.entries.iter().flatten().enumerate() {
                self.index_of.insert(entry.target.object(), index);
            }
        }
    }
}

fn release_newest_first(cx: &mut Cx, actions: SmallVec<[Retained<Action>; 2]>) {
    actions.into_iter().rev().for_each(|action| action.release(cx));
}

impl Counted for ActionManager {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl ActionManager {
    pub fn new() -> Retained<Self> {
        host::allocate(|object| Self { object, schedule: Box::default() })
    }

    /// `paused` counts only if the target has no actions yet.
    pub fn add(&self, cx: &mut Cx, action: &Action, target: &Node, paused: bool) {
        {
            let targets = &mut *self.schedule.targets.borrow_mut();
            if self.schedule.cursor.get().is_none() {
                targets.close_gaps();
            }
            let index = *targets.index_of.entry(target.object()).or_insert(targets.entries.len());
            if index == targets.entries.len() {
                targets.entries.push(None);
            }
            let (actions, footprint) = Default::default();
            let entry = targets.entries[index].get_or_insert_with(|| Entry {
                target: target.retain(),
                actions,
                paused,
                footprint,
            });
            entry.actions.push(action.retain());
            entry.footprint = Footprint::of(&entry.actions);
        }
        action.start(cx, Some(target));
    }

    pub fn set_paused(&self, target: *const Object, paused: bool) {
        if let Some((_, entry)) = self.schedule.targets.borrow_mut().find(target) {
            entry.paused = paused;
        }
    }

    /// Returns the targets that were not paused already.
    pub fn pause_all(&self) -> Vec<Pinned<Node>> {
        let entries = &mut self.schedule.targets.borrow_mut().entries;
        let pause = |entry: &mut Entry| (!mem::replace(&mut entry.paused, true)).then(|| entry.target.pin());
        entries.iter_mut().flatten().filter_map(pause).collect()
    }

    /// The oldest of the target's actions that has the tag.
    pub fn find_by_tag(&self, target: *const Object, tag: i32) -> Option<Pinned<Action>> {
        let targets = &mut self.schedule.targets.borrow_mut();
        targets.find(target)?.1.actions.iter().find(|action| action.tag.get() == tag).map(|action| action.pin())
    }

    pub fn count(&self, target: *const Object, tag: Option<i32>) -> usize {
        let counts = |action: &&Retained<Action>| tag.is_none_or(|tag| action.tag.get() == tag);
        let targets = &mut self.schedule.targets.borrow_mut();
        targets.find(target).map_or(0, |(_, entry)| entry.actions.iter().filter(counts).count())
    }

    pub fn total(&self) -> usize {
        self.schedule.targets.borrow().entries.iter().flatten().map(|entry| entry.actions.len()).sum()
    }

    pub fn remove(&self, cx: &mut Cx, action: &Action) {
        self.remove_first(cx, action.original_target.get().cast(), |other| other.is(action));
    }

    /// Removes up to `limit` of the target's actions, oldest first.
    pub fn remove_matching(&self, cx: &mut Cx, target: *const Object, limit: usize, matches: impl Fn(&Action) -> bool) {
        for _ in 0..limit.min(self.count(target, None)) {
            if !self.remove_first(cx, target, &matches) {
                break;
            }
        }
    }

    /// Says whether any matched. An action that has since been run on another target belongs to that one.
    fn remove_first(&self, cx: &mut Cx, target: *const Object, matches: impl Fn(&Action) -> bool) -> bool {
        let mut targets = self.schedule.targets.borrow_mut();
        let Some((index, entry)) = targets.find(target) else { return false };
        let is_wanted = |action: &Retained<Action>| matches(action) && action.original_target.get().cast() == target;
        let Some(position) = entry.actions.iter().position(is_wanted) else { return false };
        let action = entry.actions.remove(position);
        let is_being_stepped = self.adjust_cursor(index, |cursor| {
            cursor.next_action -= usize::from(position < cursor.next_action);
            if ptr::eq(cursor.current, &*action) {
                cursor.current = ptr::null();
            }
        });
        let emptied = if entry.actions.is_empty() && !is_being_stepped { targets.take(index) } else { None };
        drop(targets);
        action.release(cx);
        if let Some(entry) = emptied {
            entry.target.release(cx);
        }
        true
    }

    #[inline]
    pub fn remove_all_from(&self, cx: &mut Cx, target: *const Object) {
        let mut targets = self.schedule.targets.borrow_mut();
        let Some((index, entry)) = targets.find(target) else { return };
        let actions = mem::take(&mut entry.actions);
        // The cursor keeps its place, so an action that replaces the current one waits for the next frame.
        let is_being_stepped = self.adjust_cursor(index, |cursor| cursor.current = ptr::null());
        let emptied = if is_being_stepped { None } else { targets.take(index) };
        drop(targets);
        release_newest_first(cx, actions);
        if let Some(entry) = emptied {
            entry.target.release(cx);
        }
    }

    pub fn remove_all(&self, cx: &mut Cx) {
        let pin = |entry: &Entry| entry.target.pin();
        let targets: Vec<_> = self.schedule.targets.borrow().entries.iter().flatten().map(pin).collect();
        for target in targets {
            match self.schedule.class {
                Some(class) => (class.remove_all_from)(cx, self, &target),
                None => self.remove_all_from(cx, target.object()),
            }
            drop(target);
            cx.collect();
        }
    }

    /// Changes the cursor if it is on that entry, and says whether it was.
    fn adjust_cursor(&self, entry: usize, change: impl FnOnce(&mut Cursor)) -> bool {
        let Some(mut cursor) = self.schedule.cursor.get().filter(|cursor| cursor.entry == entry) else { return false };
        change(&mut cursor);
        self.schedule.cursor.set(Some(cursor));
        true
    }

    /// Steps every action once, including those of targets that join meanwhile.
    pub fn update(&self, cx: &mut Cx, dt: f32) {
        let schedule = &*self.schedule;
        let outer = RestoreCursor { slot: &schedule.cursor, cursor: schedule.cursor.get() };
        if outer.cursor.is_none() {
            schedule.targets.borrow_mut().close_gaps();
        }
        let mut index = 0;
        while let Some(paused) = self.begin_entry(index) {
            while let Some(action) = self.advance(cx, paused) {
                self.step(cx, &action, dt);
                drop(action);
                cx.collect();
            }
            index += 1;
        }
    }

    /// Moves the cursor to an entry, and says whether that is paused. `None` is the end of the list.
    #[inline(always)]
    fn begin_entry(&self, index: usize) -> Option<bool> {
        let entries = &self.schedule.targets.borrow().entries;
        if let Some(Some(later)) = entries.get(index + LOOKAHEAD) {
            prefetch(later.target.address(), Node::HOT_BYTES);
            later.footprint.prefetch();
        }
        self.schedule.cursor.set(Some(Cursor { entry: index, next_action: 0, current: ptr::null() }));
        Some(entries.get(index)?.as_ref().is_some_and(|entry| entry.paused))
    }

    /// Moves the cursor to the next action of its entry. After the last, it drops an entry that has nothing left to do.
    #[inline(always)]
    fn advance(&self, cx: &mut Cx, paused: bool) -> Option<Pinned<Action>> {
        let Cursor { entry: index, next_action, .. } = self.schedule.cursor.get()?;
        let targets = self.schedule.targets.borrow();
        let entry = targets.entries[index].as_ref()?;
        if let Some(action) = entry.actions.get(next_action).filter(|_| !paused) {
            self.schedule.cursor.set(Some(Cursor { entry: index, next_action: next_action + 1, current: &**action }));
            return Some(action.pin());
        }
        // 3.x lets go of a target that nobody else holds.
        if entry.actions.is_empty() || (entry.target.object().reference_count() == 1 && !is_v2()) {
            drop(targets);
            self.drop_entry(cx, index);
        }
        None
    }

    #[inline(never)]
    fn drop_entry(&self, cx: &mut Cx, index: usize) {
        let Some(entry) = self.schedule.targets.borrow_mut().take(index) else { return };
        release_newest_first(cx, entry.actions);
        entry.target.release(cx);
    }

    #[inline(always)]
    fn step(&self, cx: &mut Cx, action: &Action, dt: f32) {
        let was_removed = || self.schedule.cursor.get().is_none_or(|cursor| cursor.current.is_null());
        if action.step_and_check(cx, dt, was_removed) {
            action.stop(cx);
            match self.schedule.class {
                Some(class) => (class.remove)(cx, self, action),
                None => self.remove(cx, action),
            }
        }
    }
}

/// Ends an update, even one that a game's exception cuts short.
struct RestoreCursor<'a> {
    slot: &'a Cell<Option<Cursor>>,
    cursor: Option<Cursor>,
}

impl Drop for RestoreCursor<'_> {
    fn drop(&mut self) {
        self.slot.set(self.cursor);
    }
}
