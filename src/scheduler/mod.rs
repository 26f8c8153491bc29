//! What runs in every frame: updates in order of priority, then timers, then scripts, then work that other threads have posted.

mod callback;
mod mailbox;
mod scripts;
#[cfg(test)]
mod tests;
mod timer;
mod timers;
mod updates;

use std::cell::{Cell, RefCell};

pub use callback::{
    Address, MethodFunction, Selector, Target, TimerCallback, TimerName, UpdateCallback, UpdateFunction,
};
pub use mailbox::Mailbox;
pub use scripts::{ScriptTimers, ScriptUpdate};
pub use timer::{Timer, Timing};

use crate::host::{Counted, Cx, Dialect, Object};
use timers::Timers;
use updates::Updates;

/// The start of a `Scheduler` or `CCScheduler`.
///
/// In 2.x it retains its targets. In 3.x it does not, but keeps each alive until its callback returns.
#[repr(C)]
pub struct Scheduler {
    object: Object,
    pub time_scale: Cell<f32>,
    engine: Box<SchedulerInternals>,
}

pub struct SchedulerInternals {
    updates: RefCell<Updates>,
    timers: RefCell<Timers>,
    scripts: ScriptTimers,
    mailbox: Mailbox,
    stepped: Cell<Option<f32>>,
}

impl Counted for Scheduler {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl Scheduler {
    /// The priority of the action manager, which runs before everything else.
    pub const SYSTEM_PRIORITY: i32 = i32::MIN;

    pub fn new(object: Object, dialect: Dialect) -> Self {
        let engine = SchedulerInternals {
            updates: RefCell::new(Updates::new(dialect)),
            timers: RefCell::new(Timers::new(dialect)),
            scripts: ScriptTimers::default(),
            mailbox: Mailbox::default(),
            stepped: Cell::default(),
        };
        Self { object, time_scale: Cell::new(1.0), engine: Box::new(engine) }
    }

    pub fn update(&self, cx: &mut Cx, dt: f32) {
        self.engine.stepped.set(Some(self.engine.stepped.get().unwrap_or(0.0) + dt));
        let dt = dt * self.time_scale.get();
        let pass = updates::Pass::begin(&self.engine.updates);
        pass.run(cx, dt);
        timers::run(cx, &self.engine.timers, dt);
        self.engine.scripts.run(cx, dt);
        pass.finish(cx);
        self.engine.mailbox.deliver(cx);
    }

    /// If the target already has a timer of that name, 3.x restarts it and 2.x changes its interval. Either way it
    /// keeps its callback. `paused` matters only for a target's first timer.
    pub fn schedule(&self, cx: &mut Cx, target: Target<'_>, callback: TimerCallback, timing: Timing, paused: bool) {
        self.engine.timers.borrow_mut().add(cx, target, callback, timing, paused);
    }

    /// A target has at most one update. Lower priorities run first, and equal ones in the order of scheduling.
    pub fn schedule_update(
        &self,
        cx: &mut Cx,
        target: Target<'_>,
        callback: UpdateCallback,
        priority: i32,
        paused: bool,
    ) {
        if target.address.is_null() {
            return log::error!("scheduleUpdate: the target is null");
        }
        self.engine.updates.borrow_mut().add(cx, target, callback, priority, paused);
    }

    pub fn is_scheduled(&self, target: Address, name: TimerName<'_>) -> bool {
        self.engine.timers.borrow().contains(target, name)
    }

    pub fn unschedule(&self, target: Address, name: TimerName<'_>) {
        self.engine.timers.borrow_mut().remove(target, name);
    }

    pub fn unschedule_update(&self, target: Address) {
        self.engine.updates.borrow_mut().remove(target);
    }

    pub fn unschedule_target(&self, target: Address) {
        self.engine.timers.borrow_mut().remove_target(target);
        self.unschedule_update(target);
    }

    /// Removes every timer, the updates of the timers' targets, and the other updates of at least that priority.
    pub fn unschedule_all(&self, min_priority: i32) {
        let with_timers = self.engine.timers.borrow().targets();
        with_timers.into_iter().for_each(|target| self.unschedule_target(target));
        let with_updates = self.engine.updates.borrow().targets(min_priority);
        with_updates.into_iter().for_each(|target| self.unschedule_update(target));
        self.engine.scripts.clear();
    }

    /// It affects only what the target has scheduled by now.
    pub fn set_paused(&self, target: Address, paused: bool) {
        self.engine.timers.borrow_mut().set_paused(target, paused);
        self.engine.updates.borrow_mut().set_paused(target, paused);
    }

    pub fn is_paused(&self, target: Address) -> bool {
        let timers = self.engine.timers.borrow().is_paused(target);
        timers.or_else(|| self.engine.updates.borrow().is_paused(target)).unwrap_or(false)
    }

    /// Pauses every timer and the updates of at least that priority. A target with both is returned twice.
    pub fn pause_all(&self, min_priority: i32) -> Vec<Address> {
        let (mut timers, mut updates) = (self.engine.timers.borrow_mut(), self.engine.updates.borrow_mut());
        let (with_timers, with_updates) = (timers.targets(), updates.targets(min_priority));
        with_timers.iter().for_each(|&target| timers.set_paused(target, true));
        with_updates.iter().for_each(|&target| updates.set_paused(target, true));
        [with_timers, with_updates].concat()
    }

    /// The sum of the steps since this was last asked, before the time scale, if there were any.
    pub fn take_stepped_time(&self) -> Option<f32> {
        self.engine.stepped.take()
    }

    pub fn scripts(&self) -> &ScriptTimers {
        &self.engine.scripts
    }

    /// The only part that other threads may use.
    pub fn mailbox(&self) -> &Mailbox {
        &self.engine.mailbox
    }
}
