//! The functions of a view whose touches no C++ allocates.

use std::ffi::c_void;
use std::ptr;

use smallvec::SmallVec;

use super::{Counted, Cx, Object, Slot, allocate, slice};
use crate::event::{Touch, TouchPhase};
use crate::geometry::Vec2;
use crate::hosting;

pub extern "C-unwind" fn new_touch(slot: &Slot<Object>) {
    slot.replace(Some(allocate(Touch::new).into_object()));
}

pub extern "C-unwind" fn place_touch(touch: &Object, index: i32, point: Vec2, _force: f32, _max_force: f32) {
    as_touch(touch).set_info(index, point);
}

pub extern "C-unwind" fn deliver_touches(cx: &mut Cx, _: *mut c_void, phase: u32, all: *const &Object, count: usize) {
    // SAFETY: The engine lends that many touches.
    let touches: SmallVec<[_; 4]> = unsafe { slice(all, count) }.iter().map(|touch| as_touch(touch).pin()).collect();
    if let Some(phase) = TouchPhase::from_number(phase) {
        hosting::send_touches(cx, phase, &touches);
    }
}

fn as_touch(object: &Object) -> &Touch {
    // SAFETY: A view gets back only the objects that its `new_touch` made.
    unsafe { &*ptr::from_ref(object).cast() }
}
