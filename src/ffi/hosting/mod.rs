//! The facade as a host of objects that Rust makes.

use crate::event::{Touch, TouchPhase};
use crate::host::{Counted, enter};
use crate::hosting::{self, HostClass};

/// Takes the place of the default host. It comes before any object is made.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_set_host(table: &'static HostClass) {
    hosting::set_facade(table);
}

/// Passes one of 2.x's touches on to Rust's listeners, and says whether one of them follows it.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_host_relay_touch(phase: TouchPhase, touch: &Touch) -> bool {
    enter(|cx| {
        let touches = [touch.pin()];
        hosting::send_touches(cx, phase, &touches);
        hosting::dispatcher(cx).follows(cx, touch)
    })
}
