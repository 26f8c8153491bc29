//! Touches, the cursor, and a layer's switches.

use std::cell::Cell;

use crate::event::{InputSwitch, Touch, Trail};
use crate::geometry::Vec2;
use crate::host::{Counted, Cx, enter};

#[unsafe(no_mangle)]
pub extern "C" fn cocos_touch_set_info(touch: &Touch, id: i32, point: Vec2) {
    touch.set_info(id, point);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_trail_move_to(trail: &Trail, point: Vec2) {
    trail.move_to(point);
}

fn with_layer_pinned(input: InputSwitch<'_>, body: impl FnOnce(&mut Cx)) {
    enter(|cx| {
        let _layer = input.layer.pin();
        body(cx);
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_input_switch_set(input: InputSwitch<'_>, on: bool) {
    with_layer_pinned(input, |cx| input.set(cx, on));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_input_switch_configure(input: InputSwitch<'_>, setting: &Cell<i32>, value: i32) {
    with_layer_pinned(input, |cx| input.configure(cx, setting, value));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_input_switch_configure_flag(input: InputSwitch<'_>, flag: &Cell<bool>, value: bool) {
    with_layer_pinned(input, |cx| input.configure(cx, flag, value));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_input_switch_follow_layer(input: InputSwitch<'_>, running: bool) {
    with_layer_pinned(input, |cx| input.follow_layer(cx, running));
}
