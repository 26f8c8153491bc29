//! The controls of cocos-ext.h.

mod button;
mod panel;
mod pickers;
mod values;

use super::pinning::with_pinned;
use crate::control::{self, Control, WatchedTarget, nodes};
use crate::event::Touch;
use crate::geometry::Rect;
use crate::host::{Counted, Object, enter};
use crate::node::Node;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_target_watch(room: *mut WatchedTarget, target: Option<&Object>) {
    // SAFETY: The room is a member of the invocation that is being constructed.
    enter(|cx| unsafe { room.write(WatchedTarget(target.map(|target| target.weak(cx)))) });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_target_is_alive(target: &WatchedTarget) -> bool {
    enter(|cx| target.0.is_some_and(|target| target.upgrade(cx).is_some()))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_control_rect_union(first: Rect, second: Rect) -> Rect {
    first.merged(second)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_set_enabled(view: Control<'_>, enabled: bool) {
    with_pinned(view.node, |cx| view.set_enabled(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_dim(view: Control<'_>, part: Option<&Node>) {
    with_pinned(view.node, |cx| control::dim(cx, part, view.enabled.get()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_deliver(view: Control<'_>, events: u32) {
    with_pinned(view.node, |cx| view.deliver(cx, events));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_covers(view: Control<'_>, touch: Option<&Touch>) -> bool {
    with_pinned(view.node, |cx| touch.is_some_and(|touch| view.covers(cx, touch, 0.0)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_has_visible_parents(view: Control<'_>) -> bool {
    with_pinned(view.node, |cx| nodes::has_visible_parents(cx, view.node))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_control_set_opacity_modifies_rgb(view: Control<'_>, modifies: bool) {
    with_pinned(view.node, |cx| {
        view.node.for_each_child(cx, |cx, child| child.dispatch().set_opacity_modifies_rgb(cx, modifies))
    });
}
