use std::cell::RefCell;
use std::rc::Rc;
use std::{ptr, thread};

use proptest::prelude::*;

use super::*;
use crate::host::testing::{allocate, destroyed, probe};
use crate::host::{Retained, enter};

const EVERY_FRAME: Timing = Timing { interval: 0.0, repeat: Timing::FOREVER, delay: 0.0 };

/// A scheduler whose targets are numbers, and a record of which were called.
#[derive(Clone)]
struct Rig {
    scheduler: Retained<Scheduler>,
    calls: Rc<RefCell<Vec<usize>>>,
}

fn target(number: usize) -> Target<'static> {
    Target { address: ptr::without_provenance_mut(number), object: None }
}

impl Rig {
    fn new(dialect: Dialect) -> Self {
        Self { scheduler: allocate(|object| Scheduler::new(object, dialect)), calls: Rc::default() }
    }

    fn recording(&self, number: usize, then: impl Fn(&Self) + 'static) -> impl Fn(&mut Cx, f32) + 'static {
        let rig = self.clone();
        move |_, _| {
            rig.calls.borrow_mut().push(number);
            then(&rig);
        }
    }

    fn update(&self, number: usize, priority: i32, then: impl Fn(&Self) + 'static) {
        let callback = UpdateCallback::Closure(Rc::new(self.recording(number, then)));
        enter(|cx| self.scheduler.schedule_update(cx, target(number), callback, priority, false));
    }

    fn timer(&self, owner: Target<'_>, number: usize, timing: Timing, then: impl Fn(&Self) + 'static) {
        let callback = TimerCallback::keyed(&[number as u8], self.recording(number, then));
        enter(|cx| self.scheduler.schedule(cx, owner, callback, timing, false));
    }

    fn frame(&self) -> Vec<usize> {
        enter(|cx| self.scheduler.update(cx, 1.0));
        self.calls.take()
    }
}

#[test]
fn timers_run_after_updates_and_are_grouped_by_target() {
    let rig = Rig::new(Dialect::V3);
    for (owner, number) in [(1, 10), (2, 20), (1, 11)] {
        rig.timer(target(owner), number, EVERY_FRAME, |_| {});
    }
    rig.update(3, 5, |_| {});
    assert_eq!(rig.frame(), [3]);
    assert_eq!(rig.frame(), [3, 10, 11, 20]);
}

#[test]
fn an_update_added_by_the_last_of_its_list_waits_a_frame() {
    let rig = Rig::new(Dialect::V3);
    rig.update(1, 0, |rig| {
        rig.update(2, 0, |_| {});
        rig.update(3, 1, |_| {});
    });
    assert_eq!(rig.frame(), [1, 3]);
    assert_eq!(rig.frame(), [1, 2, 3]);
}

#[test]
fn rescheduling_during_a_pass_keeps_the_place_only_in_v2() {
    for (dialect, order) in [(Dialect::V2, [1, 2, 3]), (Dialect::V3, [1, 3, 2])] {
        let rig = Rig::new(dialect);
        rig.update(1, 0, |rig| {
            rig.scheduler.unschedule_update(target(2).address);
            rig.update(2, 0, |_| {});
        });
        rig.update(2, 0, |_| {});
        rig.update(3, 0, |_| {});
        assert_eq!(rig.frame(), order);
    }
}

#[test]
fn a_timer_that_unschedules_itself_stops_catching_up() {
    let rig = Rig::new(Dialect::V3);
    let timing = Timing { interval: 0.25, ..EVERY_FRAME };
    rig.timer(target(1), 10, timing, |rig| rig.scheduler.unschedule(target(1).address, TimerName::Key(&[10])));
    rig.timer(target(1), 11, timing, |_| {});
    rig.frame();
    assert_eq!(rig.frame(), [10, 11, 11, 11, 11]);
}

#[test]
fn a_waiting_timer_keeps_its_time_through_a_pause_a_companion_and_a_sweep() {
    let (rig, every_fourth) = (Rig::new(Dialect::V3), Timing { interval: 4.0, ..EVERY_FRAME });
    (1..=4).for_each(|number| rig.timer(target(number), number, every_fourth, |_| {}));
    assert_eq!([rig.frame(), rig.frame(), rig.frame()].concat(), [0; 0]);
    (1..=3).for_each(|number| rig.scheduler.unschedule_target(target(number).address));
    rig.scheduler.set_paused(target(4).address, true);
    assert_eq!([rig.frame(), rig.frame(), rig.frame()].concat(), [0; 0]);
    rig.scheduler.set_paused(target(4).address, false);
    assert_eq!(rig.frame(), [0; 0]);
    rig.timer(target(4), 5, every_fourth, |_| {});
    assert_eq!(rig.frame(), [4]);
}

#[test]
fn only_v2_retains_its_targets() {
    for (dialect, count) in [(Dialect::V2, 2), (Dialect::V3, 1)] {
        let (rig, owner) = (Rig::new(dialect), probe("owner"));
        rig.timer(Target::object(&*owner), 1, Timing { repeat: 0, ..EVERY_FRAME }, |_| {});
        assert_eq!(owner.object().reference_count(), count);
        assert_eq!([rig.frame(), rig.frame(), rig.frame()].concat(), [1]);
        assert_eq!(owner.object().reference_count(), 1);
    }
}

#[test]
fn a_target_outlives_the_callback_that_releases_it() {
    let (rig, owner) = (Rig::new(Dialect::V3), probe("owner"));
    let pinned = owner.pin();
    let owner = Cell::new(Some(owner));
    rig.timer(Target::object(&*pinned), 1, EVERY_FRAME, move |_| {
        enter(|_| drop(owner.take()));
        assert!(destroyed().is_empty());
    });
    drop(pinned);
    assert_eq!([rig.frame(), rig.frame()].concat(), [1]);
    assert_eq!(destroyed(), ["owner"]);
}

#[test]
fn the_update_of_a_destroyed_target_is_dropped() {
    let (rig, owner) = (Rig::new(Dialect::V3), probe("owner"));
    let callback = UpdateCallback::Closure(Rc::new(rig.recording(1, |_| {})));
    enter(|cx| rig.scheduler.schedule_update(cx, Target::object(&*owner), callback, 0, false));
    enter(|cx| owner.release(cx));
    assert!(rig.frame().is_empty());
    assert!(rig.scheduler.pause_all(Scheduler::SYSTEM_PRIORITY).is_empty());
}

#[test]
fn posted_tasks_run_in_order_unless_cancelled() {
    let rig = Rig::new(Dialect::V3);
    let mailbox = rig.scheduler.mailbox();
    let (sender, receiver) = std::sync::mpsc::channel();
    let post = |number| {
        let sender = sender.clone();
        mailbox.post(move |_| sender.send(number).unwrap());
    };
    post(1);
    mailbox.cancel_all();
    thread::scope(|scope| scope.spawn(|| (2..4).for_each(post)).join().unwrap());
    rig.frame();
    assert_eq!(receiver.try_iter().collect::<Vec<_>>(), [2, 3]);
}

proptest! {
    #![proptest_config(crate::property::seeded(64))]

    #[test]
    fn order_survives_any_churn(changes in prop::collection::vec((1..12_usize, -3..4_i32, any::<bool>()), 0..80)) {
        let rig = Rig::new(Dialect::V3);
        let mut model = Vec::new();
        for (number, priority, add) in changes {
            rig.scheduler.unschedule_target(target(number).address);
            model.retain(|&(other, _)| other != number);
            if add {
                rig.update(number, priority, |_| {});
                rig.timer(target(number), number, EVERY_FRAME, |_| {});
                model.push((number, priority));
            }
        }
        let mut by_priority = model.clone();
        by_priority.sort_by_key(|&(_, priority)| priority);
        let expected: Vec<_> = by_priority.iter().chain(&model).map(|&(number, _)| number).collect();
        rig.frame();
        prop_assert_eq!(rig.frame(), expected);
    }
}
