//! The control that is a button.

use super::with_pinned;
use crate::color::Rgb;
use crate::control::{ControlButton, FaceKind};
use crate::event::{Touch, TouchPhase};
use crate::geometry::Size;
use crate::node::Node;

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_button_set_highlighted(view: ControlButton<'_>, highlighted: bool) {
    with_pinned(view.control.node, |cx| view.set_highlighted(cx, highlighted));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_button_set_preferred_size(view: ControlButton<'_>, size: Size) {
    with_pinned(view.control.node, |cx| view.set_preferred_size(cx, size));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_button_set_face(
    view: ControlButton<'_>,
    kind: FaceKind,
    state: u32,
    face: Option<&Node>,
) {
    with_pinned(view.control.node, |cx| view.set_face(cx, kind, state, face));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_button_changed_for(view: ControlButton<'_>, state: u32) {
    with_pinned(view.control.node, |cx| view.changed_for(cx, state));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_button_lay_out(view: ControlButton<'_>) {
    with_pinned(view.control.node, |cx| view.lay_out(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_button_on_touch(
    view: ControlButton<'_>,
    phase: TouchPhase,
    touch: Option<&Touch>,
) -> bool {
    with_pinned(view.control.node, |cx| view.on_touch(cx, phase, touch))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_button_share_opacity(view: ControlButton<'_>, opacity: u8) {
    with_pinned(view.control.node, |cx| view.tinted_faces().for_each(|face| face.dispatch().set_opacity(cx, opacity)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_button_share_color(view: ControlButton<'_>, color: Rgb) {
    with_pinned(view.control.node, |cx| view.tinted_faces().for_each(|face| face.dispatch().set_color(cx, color)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_button_hand_down_opacity(view: ControlButton<'_>, opacity: u8) {
    with_pinned(view.control.node, |cx| {
        view.tinted_faces().for_each(|face| face.dispatch().update_displayed_opacity(cx, opacity))
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_button_hand_down_color(view: ControlButton<'_>, color: Rgb) {
    with_pinned(view.control.node, |cx| {
        view.tinted_faces().for_each(|face| face.dispatch().update_displayed_color(cx, color))
    });
}
