//! A view for unit tests, which writes down the calls that it gets.

use std::cell::RefCell;
use std::ffi::c_void;
use std::ptr;

use super::{MouseReport, View, ViewClass, ViewHandle, Views};
use crate::geometry::Vec2;
use crate::host::testing::probe;
use crate::host::{Cx, Embedded, Object, Slot, enter};

thread_local!(static CALLS: RefCell<Vec<String>> = RefCell::default());

pub fn record(call: String) {
    CALLS.with_borrow_mut(|calls| calls.push(call));
}

/// What was recorded since the last call.
pub fn calls() -> Vec<String> {
    CALLS.take()
}

pub fn install() {
    let handle = ViewHandle { object: ptr::null_mut(), class: &CLASS };
    enter(|cx| cx.state::<Views>().0.push(View { handle, layout: Embedded::default() }));
}

static CLASS: ViewClass = ViewClass {
    handle_touch: [handle_touch::<0>, handle_touch::<1>, handle_touch::<2>, handle_touch::<3>],
    new_touch,
    place_touch,
    deliver_touches,
    mouse: Some(mouse),
    key: Some(key),
    keypad: None,
    focused: None,
    resized: None,
    announce_resize: None,
    poll_events,
    should_close: None,
    is_ready,
};

extern "C-unwind" fn handle_touch<const PHASE: u32>(_: &mut Cx, _: *mut c_void, id: isize, _: Vec2) {
    record(format!("handle {PHASE} for {id}"));
}

extern "C-unwind" fn new_touch(slot: &Slot<Object>) {
    slot.replace(Some(probe("touch").into_object()));
}

extern "C-unwind" fn place_touch(_: &Object, index: i32, _: Vec2, _: f32, _: f32) {
    record(format!("touch {index}"));
}

extern "C-unwind" fn deliver_touches(_: &mut Cx, _: *mut c_void, phase: u32, _: *const &Object, count: usize) {
    record(format!("phase {phase} with {count}"));
}

extern "C-unwind" fn mouse(_: &mut Cx, report: MouseReport) {
    record(format!("{:?} {}", report.action, report.button));
}

extern "C-unwind" fn key(_: &mut Cx, code: i32, pressed: bool) {
    record(format!("key {code} {pressed}"));
}

extern "C-unwind" fn poll_events(_: &mut Cx, _: *mut c_void) {
    record("poll".into());
}

extern "C-unwind" fn is_ready(_: &mut Cx, _: *mut c_void) -> bool {
    true
}
