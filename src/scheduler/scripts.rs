//! The functions that a script engine has scheduled. They have no target, and run after the timers, newest first.

use std::cell::RefCell;

use crate::host::{Counted, Cx, Object, Retained};

pub type ScriptUpdate = extern "C-unwind" fn(cx: &mut Cx, entry: &Object, dt: f32);

struct ScriptTimer {
    /// The host's object that keeps the time and owns the script's function.
    entry: Retained<Object>,
    update: ScriptUpdate,
    id: u32,
    paused: bool,
    cancelled: bool,
}

/// In order of id.
#[derive(Default)]
pub struct ScriptTimers(RefCell<Vec<ScriptTimer>>);

impl ScriptTimers {
    /// The id is greater than any before it.
    pub fn add(&self, id: u32, entry: &Object, update: ScriptUpdate, paused: bool) {
        self.0.borrow_mut().push(ScriptTimer { entry: entry.retain(), update, id, paused, cancelled: false });
    }

    /// The entry is released at its next turn.
    pub fn cancel(&self, id: u32) {
        self.0.borrow_mut().iter_mut().filter(|timer| timer.id == id).for_each(|timer| timer.cancelled = true);
    }

    pub(super) fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    /// A call may add and remove timers, so each next one is found by its id.
    pub(super) fn run(&self, cx: &mut Cx, dt: f32) {
        let mut last_id = u32::MAX;
        loop {
            let mut timers = self.0.borrow_mut();
            let Some(index) = timers.partition_point(|timer| timer.id < last_id).checked_sub(1) else { return };
            let ScriptTimer { ref entry, update, id, paused, cancelled } = timers[index];
            let entry = entry.pin();
            last_id = id;
            if cancelled {
                timers.remove(index);
            }
            drop(timers);
            if !cancelled && !paused {
                update(cx, &entry, dt);
            }
            drop(entry);
            cx.collect();
        }
    }
}
