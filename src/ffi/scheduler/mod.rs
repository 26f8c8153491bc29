//! Schedulers and timers. A `target` is any address. The `object` beside it is the same target as an object, or null.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr;
use std::rc::Rc;

use crate::host::{Counted, Cx, HostData, Object, Str, dialect, enter};
use crate::scheduler::{
    MethodFunction, Scheduler, ScriptUpdate, Selector, Target, Timer, TimerCallback, TimerName, Timing, UpdateCallback,
    UpdateFunction,
};

/// Fills in the block after its object header.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_scheduler_construct(scheduler: *mut Scheduler) {
    // SAFETY: The object has its header and room for the rest.
    unsafe { scheduler.write(Scheduler::new(scheduler.cast::<Object>().read(), dialect())) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_scheduler_destruct(scheduler: *mut Scheduler) {
    enter(|cx| {
        // SAFETY: It was constructed. Its targets' destructors, which may call it, run before it is dropped.
        unsafe {
            (*scheduler).unschedule_all(Scheduler::SYSTEM_PRIORITY);
            cx.collect();
            ptr::drop_in_place(scheduler);
        }
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_update(scheduler: &Scheduler, dt: f32) {
    enter(|cx| scheduler.pin().update(cx, dt));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_schedule_selector(
    scheduler: &Scheduler,
    object: Option<&Object>,
    selector: Selector,
    call: MethodFunction,
    timing: Timing,
    paused: bool,
) {
    let target = object.map_or(Target { address: ptr::null_mut(), object }, Target::object);
    enter(|cx| scheduler.schedule(cx, target, TimerCallback::Method(call, selector), timing, paused));
}

/// A function, with the data that is its second argument.
#[repr(C)]
pub struct TimerClosure {
    data: HostData,
    call: UpdateFunction,
}

impl TimerClosure {
    fn call(&self, cx: &mut Cx, dt: f32) {
        (self.call)(cx, self.data.pointer(), dt);
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_schedule_keyed(
    scheduler: &Scheduler,
    target: *mut c_void,
    object: Option<&Object>,
    key: Str<'_>,
    closure: TimerClosure,
    timing: Timing,
    paused: bool,
) {
    let callback = TimerCallback::keyed(key.bytes(), move |cx, dt| closure.call(cx, dt));
    enter(|cx| scheduler.schedule(cx, Target { address: target, object }, callback, timing, paused));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_schedule_update(
    scheduler: &Scheduler,
    target: *mut c_void,
    object: Option<&Object>,
    call: UpdateFunction,
    priority: i32,
    paused: bool,
) {
    let target = Target { address: target, object };
    enter(|cx| scheduler.schedule_update(cx, target, UpdateCallback::Method(call), priority, paused));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_schedule_update_closure(
    scheduler: &Scheduler,
    target: *mut c_void,
    closure: TimerClosure,
    priority: i32,
    paused: bool,
) {
    let callback = UpdateCallback::Closure(Rc::new(move |cx, dt| closure.call(cx, dt)));
    enter(|cx| scheduler.schedule_update(cx, Target { address: target, object: None }, callback, priority, paused));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_has_selector(
    scheduler: &Scheduler,
    target: *const c_void,
    selector: Selector,
) -> bool {
    enter(|_| scheduler.is_scheduled(target.cast_mut(), TimerName::Selector(selector)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_has_key(scheduler: &Scheduler, target: *const c_void, key: Str<'_>) -> bool {
    enter(|_| scheduler.is_scheduled(target.cast_mut(), TimerName::Key(key.bytes())))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_unschedule_selector(
    scheduler: &Scheduler,
    target: *const c_void,
    selector: Selector,
) {
    enter(|_| scheduler.unschedule(target.cast_mut(), TimerName::Selector(selector)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_unschedule_key(scheduler: &Scheduler, target: *const c_void, key: Str<'_>) {
    enter(|_| scheduler.unschedule(target.cast_mut(), TimerName::Key(key.bytes())));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_unschedule_update(scheduler: &Scheduler, target: *const c_void) {
    enter(|_| scheduler.unschedule_update(target.cast_mut()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_unschedule_target(scheduler: &Scheduler, target: *const c_void) {
    enter(|_| scheduler.unschedule_target(target.cast_mut()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_unschedule_all(scheduler: &Scheduler, min_priority: i32) {
    enter(|_| scheduler.unschedule_all(min_priority));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_set_paused(scheduler: &Scheduler, target: *const c_void, paused: bool) {
    enter(|_| scheduler.set_paused(target.cast_mut(), paused));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_is_paused(scheduler: &Scheduler, target: *const c_void) -> bool {
    enter(|_| scheduler.is_paused(target.cast_mut()))
}

/// Calls `insert` with each target that it has paused, and twice with some.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_pause_all(
    scheduler: &Scheduler,
    min_priority: i32,
    set: *mut c_void,
    insert: extern "C-unwind" fn(set: *mut c_void, target: *mut c_void),
) {
    enter(|_| scheduler.pause_all(min_priority)).into_iter().for_each(|target| insert(set, target));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_schedule_script(
    scheduler: &Scheduler,
    id: u32,
    entry: &Object,
    update: ScriptUpdate,
    paused: bool,
) {
    enter(|_| scheduler.scripts().add(id, entry, update, paused));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scheduler_unschedule_script(scheduler: &Scheduler, id: u32) {
    enter(|_| scheduler.scripts().cancel(id));
}

/// A function that one thread made for another to run.
pub(super) struct Posted {
    pub data: HostData,
    pub call: extern "C-unwind" fn(&mut Cx, *mut c_void),
}

// SAFETY: The poster gives up the data, and a mailbox runs and drops its tasks only on the engine's thread.
unsafe impl Send for Posted {}

impl Posted {
    pub fn run(self, cx: &mut Cx) {
        (self.call)(cx, self.data.pointer());
    }
}

/// Any thread may call.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_scheduler_post(
    scheduler: &Scheduler,
    data: HostData,
    call: extern "C-unwind" fn(cx: &mut Cx, data: *mut c_void),
) {
    let posted = Posted { data, call };
    scheduler.mailbox().post(move |cx| posted.run(cx));
}

/// Any thread may call.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_scheduler_cancel_posted(scheduler: &Scheduler) {
    scheduler.mailbox().cancel_all();
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_timer_restart(timer: &mut Timer, timing: Timing) {
    timer.restart(timing);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_timer_is_exhausted(timer: &Timer) -> bool {
    timer.is_exhausted()
}

/// Runs one frame of a timer that is a member of `object`. Both functions get that object.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_timer_update(
    object: &Object,
    timer: &Cell<Timer>,
    dt: f32,
    trigger: extern "C-unwind" fn(cx: &mut Cx, object: &Object, dt: f32),
    cancel: extern "C-unwind" fn(cx: &mut Cx, object: &Object),
) {
    enter(|cx| {
        let object = object.pin();
        if Timer::run(timer, cx, dt, dialect(), |cx, dt| trigger(cx, &object, dt)) {
            cancel(cx, &object);
        }
    });
}
