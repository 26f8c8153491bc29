//! The controls that choose a value: the slider, the switch, the stepper and the potentiometer.

use super::with_pinned;
use crate::control::{self, ControlDial, ControlSlider, ControlStepper, ControlSwitch, SwitchParts};
use crate::event::{Touch, TouchPhase};
use crate::geometry::Vec2;
use crate::host::{Counted, Slot};
use crate::node::Node;

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_slider_assemble(view: ControlSlider<'_>) -> bool {
    with_pinned(view.control.node, |cx| view.assemble(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_slider_set_value(view: ControlSlider<'_>, value: f32) {
    with_pinned(view.control.node, |cx| view.store_value(cx, value));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_slider_set_end(view: ControlSlider<'_>, is_maximum: bool, end: f32) {
    with_pinned(view.control.node, |cx| view.set_end(cx, is_maximum, end));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_slider_lay_out(view: ControlSlider<'_>) {
    with_pinned(view.control.node, |cx| view.lay_out(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_slider_covers(view: ControlSlider<'_>, touch: &Touch) -> bool {
    with_pinned(view.control.node, |cx| view.covers(cx, touch))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_slider_locate(view: ControlSlider<'_>, touch: &Touch) -> Vec2 {
    with_pinned(view.control.node, |cx| view.locate(cx, touch))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_slider_value_at(view: ControlSlider<'_>, point: Vec2) -> f32 {
    with_pinned(view.control.node, |cx| view.value_at(cx, point))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_slider_slide(view: ControlSlider<'_>, phase: TouchPhase, point: Vec2) {
    with_pinned(view.control.node, |cx| view.slide(cx, phase, point));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_slider_on_touch(
    view: ControlSlider<'_>,
    phase: TouchPhase,
    touch: Option<&Touch>,
) -> bool {
    with_pinned(view.control.node, |cx| view.on_touch(cx, phase, touch))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_switch_assemble(view: ControlSwitch<'_>, parts: SwitchParts<'_>) -> bool {
    with_pinned(view.control.node, |cx| view.assemble(cx, parts))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_switch_set_on(view: ControlSwitch<'_>, is_on: bool, animated: bool) {
    with_pinned(view.control.node, |cx| view.set_on(cx, is_on, animated));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_switch_set_enabled(view: ControlSwitch<'_>, enabled: bool) {
    with_pinned(view.control.node, |cx| view.set_enabled(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_switch_on_touch(
    view: ControlSwitch<'_>,
    phase: TouchPhase,
    touch: Option<&Touch>,
) -> bool {
    with_pinned(view.control.node, |cx| touch.is_some_and(|touch| view.on_touch(cx, phase, touch)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_stepper_assemble(view: ControlStepper<'_>) -> bool {
    with_pinned(view.control.node, |cx| view.assemble(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_stepper_set_value(view: ControlStepper<'_>, value: f64, send: bool) {
    with_pinned(view.control.node, |cx| view.store_value(cx, value, send));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_stepper_tick(view: ControlStepper<'_>) {
    with_pinned(view.control.node, |cx| view.tick(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_stepper_press_at(view: ControlStepper<'_>, point: Vec2) {
    with_pinned(view.control.node, |cx| view.press_at(cx, point));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_stepper_on_touch(
    view: ControlStepper<'_>,
    phase: TouchPhase,
    touch: Option<&Touch>,
) -> bool {
    with_pinned(view.control.node, |cx| touch.is_some_and(|touch| view.on_touch(cx, phase, touch)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_dial_assemble(view: ControlDial<'_>, track: Option<&Node>) -> bool {
    with_pinned(view.control.node, |cx| view.assemble(cx, &Slot::from(track.map(Node::retain))))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_dial_set_value(view: ControlDial<'_>, value: f32) {
    with_pinned(view.control.node, |cx| view.set_value(cx, value));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_dial_set_end(view: ControlDial<'_>, is_maximum: bool, end: f32) {
    with_pinned(view.control.node, |cx| view.set_end(cx, is_maximum, end));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_dial_covers(view: ControlDial<'_>, touch: &Touch) -> bool {
    with_pinned(view.control.node, |cx| view.covers(cx, touch))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_dial_turn(view: ControlDial<'_>, phase: TouchPhase, point: Vec2) {
    with_pinned(view.control.node, |cx| view.turn(cx, phase, point));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_dial_on_touch(
    view: ControlDial<'_>,
    phase: TouchPhase,
    touch: Option<&Touch>,
) -> bool {
    with_pinned(view.control.node, |cx| touch.is_some_and(|touch| view.on_touch(cx, phase, touch)))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_control_degrees_between(first: Vec2, second: Vec2) -> f32 {
    control::degrees_between(first, second)
}
