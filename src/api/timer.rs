//! Closures that run in every frame, or after a time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::callback::Callback;
use super::{Node, NodeHandle, Weak, enter};
use crate::host::{Counted, Cx, engine_state};
use crate::hosting::host;
use crate::node::{self, Attachment};
use crate::scheduler::{Target, TimerCallback, TimerName, Timing, UpdateCallback};

/// A closure that a node has scheduled. Dropping this does not cancel it.
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// let spawner = stage.every(1.0, |scene| scene.add_child(&Node::new()));
/// stage.advance(2.5);
/// spawner.cancel();
/// stage.advance(2.5);
/// assert_eq!(stage.children().len(), 2);
/// # Ok(()) });
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Timer {
    node: Weak<Node>,
    number: u64,
}

#[derive(Default)]
struct LastNumber(u64);
engine_state!(LastNumber);

impl Timer {
    fn new(node: &Node) -> Self {
        let number = enter(|cx| {
            cx.state::<LastNumber>().0 += 1;
            cx.state::<LastNumber>().0
        });
        Self { node: node.downgrade(), number }
    }

    fn key(self) -> [u8; 8] {
        self.number.to_be_bytes()
    }

    /// The closure is not called again. It may cancel itself.
    pub fn cancel(self) {
        let Some(node) = self.node.upgrade() else { return };
        enter(|cx| {
            let (node, address) = (node.engine(), Target::object(node.engine()).address);
            let scheduler = (host().scheduler)(cx, node);
            scheduler.unschedule(address, TimerName::Key(&self.key()));
            if node.attachment::<Updates>().is_some_and(|updates| updates.remove_was_last(self.number)) {
                scheduler.unschedule_update(address);
            }
        });
    }
}

type Update = Rc<dyn Fn(&mut Cx, f32)>;

/// A scheduler has one update for each node, so a node's closures share it. They are in order of number.
#[derive(Default)]
struct Updates(RefCell<Vec<(u64, Update)>>);

impl Updates {
    fn remove_was_last(&self, number: u64) -> bool {
        let updates = &mut *self.0.borrow_mut();
        updates.extract_if(.., |(other, _)| *other == number).count() > 0 && updates.is_empty()
    }

    fn next_after(&self, number: u64) -> Option<(u64, Update)> {
        self.0.borrow().iter().find(|(other, _)| *other > number).cloned()
    }

    /// Those that are added meanwhile wait for the next frame.
    fn run(&self, cx: &mut Cx, dt: f32) {
        let (mut done, newest) = (0, cx.state::<LastNumber>().0);
        while let Some((number, update)) = self.next_after(done).filter(|(number, _)| *number <= newest) {
            update(cx, dt);
            done = number;
        }
    }
}

impl Attachment for Updates {
    fn cleaned_up(&self, _: &mut Cx, _: &node::Node) {
        self.0.take();
    }
}

/// What the scheduler calls: the closure, with a handle to its node.
fn bind<H: NodeHandle>(handle: &H, closure: impl FnMut(&H, f32) + 'static) -> impl Fn(&mut Cx, f32) + 'static {
    let (weak, callback) = (handle.downgrade(), Callback::new(closure));
    move |cx, dt| _ = callback.call(cx, |closure| weak.upgrade().map(|handle| closure(&handle, dt)))
}

pub(super) fn on_update<H: NodeHandle>(handle: &H, update: impl FnMut(&H, f32) + 'static) -> Timer {
    let (timer, node) = (Timer::new(handle.node()), handle.node().engine());
    let (updates, update) = (node.attachment_or_default::<Updates>(), Rc::new(bind(handle, update)));
    updates.0.borrow_mut().push((timer.number, update));
    let is_first = updates.0.borrow().len() == 1;
    enter(|cx| {
        let (scheduler, target) = ((host().scheduler)(cx, node).pin(), Target::object(node));
        if is_first {
            scheduler.unschedule_update(target.address);
        }
        let paused = !node.running.get() || scheduler.is_paused(target.address);
        let run = UpdateCallback::Closure(Rc::new(move |cx, dt| updates.run(cx, dt)));
        scheduler.schedule_update(cx, target, run, 0, paused);
    });
    timer
}

pub(super) fn every<H: NodeHandle>(handle: &H, seconds: f32, mut tick: impl FnMut(&H) + 'static) -> Timer {
    schedule(handle, Timing { interval: seconds, repeat: Timing::FOREVER, delay: 0.0 }, move |handle, _| tick(handle))
}

pub(super) fn after<H: NodeHandle>(handle: &H, seconds: f32, ring: impl FnOnce(&H) + 'static) -> Timer {
    let ring = Cell::new(Some(ring));
    let once = move |handle: &H, _| _ = ring.take().map(|ring| ring(handle));
    schedule(handle, Timing { interval: 0.0, repeat: 0, delay: seconds }, once)
}

fn schedule<H: NodeHandle>(handle: &H, timing: Timing, closure: impl FnMut(&H, f32) + 'static) -> Timer {
    let (timer, node) = (Timer::new(handle.node()), handle.node().engine());
    let callback = TimerCallback::keyed(&timer.key(), bind(handle, closure));
    enter(|cx| {
        (host().scheduler)(cx, node).pin().schedule(cx, Target::object(node), callback, timing, !node.running.get())
    });
    timer
}
