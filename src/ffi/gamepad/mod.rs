//! Gamepads.

use crate::gamepad::{self, PadClass};
use crate::host::enter;

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_gamepads_start(table: &'static PadClass) {
    enter(|cx| gamepad::start(cx, Some(table)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_gamepads_stop() {
    enter(gamepad::stop);
}
