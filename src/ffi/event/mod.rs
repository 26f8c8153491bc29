//! Events, their dispatchers in both dialects, and layers' switches for them.

mod delegates;
mod dispatcher;
mod input;

use crate::event::{Touch, TouchPhase};
use crate::host::{self, Counted, Pinned};

/// # Safety
/// Unless it is null, `touches` points to `count` pointers, each null or to a live touch.
unsafe fn pin_touches(touches: *const *const Touch, count: usize) -> smallvec::SmallVec<[Pinned<Touch>; 4]> {
    // SAFETY: The caller promises it, and an `Option` of a reference has a pointer's layout.
    let touches = unsafe { host::slice(touches.cast::<Option<&Touch>>(), count) };
    touches.iter().flatten().map(|touch| touch.pin()).collect()
}

fn touch_phase(number: u32) -> Option<TouchPhase> {
    TouchPhase::from_number(number).or_else(|| {
        log::error!("touches were not dispatched: {number} is not one of the four phases of a touch");
        None
    })
}
