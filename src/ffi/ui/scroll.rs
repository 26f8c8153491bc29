//! Scroll views.

use super::{drop_kind, embed_kind, with_widget};
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Size, Vec2};
use crate::host::{Counted, Cx};
use crate::node::Node;
use crate::ui::{ListKind, ScrollKind, ScrollWidget, Scrolling, WidgetKind};

/// Does nothing to one that has not been initialised.
fn with_scroll<R: Default>(node: &Node, body: impl FnOnce(&mut Cx, &ScrollWidget<'_>) -> R) -> R {
    with_widget(node, |cx, widget| ScrollWidget::of(widget.node).map(|scroll| body(cx, &scroll)).unwrap_or_default())
}

/// A percentage that is not a number leaves its axis alone.
fn given(percent: f32) -> Option<f32> {
    Some(percent).filter(|percent| !percent.is_nan())
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_scroll_construct(node: &Node, kind: *mut ScrollKind) {
    // SAFETY: The block is a member of the node's object.
    unsafe { embed_kind(node, kind) };
    with_widget(node, ScrollKind::prepare);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_ui_scroll_destruct(node: &Node, kind: *mut ScrollKind) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_set_direction(node: &Node, direction: i32) {
    with_scroll(node, |cx, scroll| scroll.top().set_direction(cx, scroll, direction.into()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_set_inner_size(node: &Node, size: Size) {
    with_scroll(node, |cx, scroll| scroll.set_inner_size(cx, size));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_set_offset(node: &Node, offset: Vec2) {
    with_scroll(node, |cx, scroll| scroll.set_offset(cx, offset));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_percent(node: &Node) -> Vec2 {
    with_scroll(node, |_, scroll| scroll.percent())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_flatten(node: &Node, delta: Vec2) -> Vec2 {
    with_scroll(node, |_, scroll| scroll.flatten(delta))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_jump_to_percent(node: &Node, across: f32, down: f32) {
    with_scroll(node, |cx, scroll| scroll.jump_to_percent(cx, given(across), given(down)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_glide_to_percent(
    node: &Node,
    across: f32,
    down: f32,
    seconds: f32,
    eases_out: bool,
) {
    with_scroll(node, |cx, scroll| {
        scroll.offset_at(given(across), given(down)).map(|offset| scroll.glide_to(cx, offset, seconds, eases_out))
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_jump_to(node: &Node, offset: Vec2) {
    with_scroll(node, |cx, scroll| scroll.jump_to(cx, offset));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_glide_by(node: &Node, delta: Vec2, seconds: f32, eases_out: bool) {
    with_scroll(node, |cx, scroll| scroll.glide_by(cx, delta, seconds, eases_out));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_bounce_back(node: &Node) -> bool {
    with_scroll(node, |cx, scroll| scroll.bounce_back(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_stop_drag(node: &Node) {
    with_scroll(node, |cx, scroll| scroll.stop_drag(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_stop_glide(node: &Node) {
    with_scroll(node, |cx, scroll| scroll.stop_glide(cx));
}

/// Does what the given class does, since subclasses of a page view choose among its bases.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_handle_touch(
    node: &Node,
    class: WidgetKind,
    phase: TouchPhase,
    touch: Option<&Touch>,
) {
    with_scroll(node, |cx, scroll| {
        let behaviour: &dyn Scrolling = match (class, scroll.widget.kind::<ListKind>()) {
            (WidgetKind::ScrollView, _) => scroll.kind,
            (WidgetKind::ListView, Some(list)) => list,
            _ => scroll.top(),
        };
        touch.map(|touch| behaviour.handle_touch(cx, scroll, phase, &touch.pin()))
    });
}

/// Says whether the touch's last move lay within the view, and if so gives its ends.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_last_move(node: &Node, touch: &Touch, from: &mut Vec2, to: &mut Vec2) -> bool {
    with_scroll(node, |cx, scroll| scroll.last_move(cx, touch).inspect(|ends| [*from, *to] = *ends).is_some())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_note_move(node: &Node, delta: Vec2) {
    with_scroll(node, |cx, scroll| scroll.note_move(cx, delta));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_velocity(node: &Node) -> Vec2 {
    with_scroll(node, |_, scroll| scroll.velocity())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_drag(node: &Node, delta: Vec2) {
    with_scroll(node, |cx, scroll| scroll.drag(cx, delta));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_move_content(node: &Node, delta: Vec2, may_bounce: bool) {
    with_scroll(node, |cx, scroll| scroll.top().move_content(cx, scroll, delta, may_bounce));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_overshoot(node: &Node, addition: Vec2) -> Vec2 {
    with_scroll(node, |cx, scroll| scroll.top().overshoot(cx, scroll, addition))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_is_outside(node: &Node) -> bool {
    with_scroll(node, |cx, scroll| scroll.is_outside(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_fling(node: &Node, delta: Vec2, velocity: Vec2) {
    with_scroll(node, |cx, scroll| scroll.top().fling(cx, scroll, delta, velocity));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_stop_epsilon(node: &Node) -> f32 {
    with_scroll(node, |cx, scroll| scroll.top().stop_epsilon(cx, scroll))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_set_has_bars(node: &Node, has_bars: bool) {
    with_scroll(node, |cx, scroll| scroll.set_has_bars(cx, has_bars));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_set_bars_hide(node: &Node, hides: bool) {
    with_scroll(node, |cx, scroll| scroll.set_bars_hide(cx, hides));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_restyle_bars(node: &Node) {
    with_scroll(node, |cx, scroll| scroll.restyle_bars(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_ui_scroll_move_bars(node: &Node, overshoot: Vec2) {
    with_scroll(node, |cx, scroll| scroll.move_bars(cx, overshoot));
}
