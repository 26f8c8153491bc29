//! The scroll view of cocos-ext.h. Its block is a member of the object that `node` starts.

mod table;

use super::node::{attach_part, drop_part};
use crate::control::nodes;
use crate::event::{Touch, TouchPhase};
use crate::geometry::{Rect, Size, Vec2};
use crate::host::{Counted, Cx, enter, unpinned};
use crate::node::Node;
use crate::scroller::{ScrollTimer, Scroller, ScrollerClass, ScrollerNode};

fn with_view<R>(node: &Node, body: impl FnOnce(&mut Cx, ScrollerNode<'_>) -> R) -> R {
    enter(|cx| body(cx, ScrollerNode::of(&node.pin()).expect("the constructor attached the part")))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_scroller_construct(node: &Node, block: *mut Scroller, class: &'static ScrollerClass) {
    // SAFETY: The block is a member of the node's object.
    unsafe { attach_part(node, block, Scroller::new(class)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_scroller_destruct(node: &Node, block: *mut Scroller) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_part(node, block) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_init(node: &Node, size: Size, container: &Node) {
    with_view(node, |cx, view| view.init(cx, size, &container.pin()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_set_container(node: &Node, container: Option<&Node>) {
    with_view(node, |cx, view| container.map(Node::pin).into_iter().for_each(|new| view.set_container(cx, &new)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_set_view_size(node: &Node, size: Size) {
    with_view(node, |_, view| view.set_view_size(size));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_set_content_size(node: &Node, size: Size) {
    with_view(node, |cx, view| view.set_content_size(cx, size));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_update_insets(node: &Node) {
    with_view(node, |cx, view| view.update_insets(cx));
}

/// Null if the child is to be the view's own.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_parent_for(node: &Node, child: Option<&Node>) -> *const Node {
    with_view(node, |cx, view| unpinned(child.and_then(|child| view.parent_for(cx, &child.pin()))))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_remove_all_children(node: &Node, cleanup: bool) {
    with_view(node, |cx, view| view.remove_all_children(cx, cleanup));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_set_content_paused(node: &Node, paused: bool) {
    with_view(node, |cx, view| view.set_content_paused(cx, paused));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_offset(node: &Node) -> Vec2 {
    with_view(node, |cx, view| view.offset(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_offset_limit(node: &Node, highest: bool) -> Vec2 {
    with_view(node, |cx, view| view.offset_limits(cx)[usize::from(highest)])
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_set_offset(node: &Node, offset: Vec2, animated: bool) {
    with_view(node, |cx, view| {
        if animated { view.glide_to(cx, offset, ScrollerNode::SPRING_SECONDS) } else { view.set_offset(cx, offset) }
    });
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_glide_to(node: &Node, offset: Vec2, seconds: f32) {
    with_view(node, |cx, view| view.glide_to(cx, offset, seconds));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_stop_glide(node: &Node) {
    with_view(node, |cx, view| view.stop_glide(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_end_glide(node: &Node) {
    with_view(node, |cx, view| view.end_glide(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_settle(node: &Node, animated: bool) {
    with_view(node, |cx, view| view.settle(cx, animated));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_on_timer(node: &Node, timer: ScrollTimer) {
    with_view(node, |cx, view| view.on_timer(cx, timer));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_zoom(node: &Node) -> f32 {
    with_view(node, |cx, view| view.zoom(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_set_zoom(node: &Node, zoom: f32, animated: bool) {
    with_view(node, |cx, view| view.zoom_over(cx, zoom, if animated { ScrollerNode::SPRING_SECONDS } else { 0.0 }));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_zoom_over(node: &Node, zoom: f32, seconds: f32) {
    with_view(node, |cx, view| view.zoom_over(cx, zoom, seconds));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_shows(node: &Node, child: Option<&Node>) -> bool {
    with_view(node, |cx, view| child.is_some_and(|child| view.shows(cx, child)))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_on_screen(node: &Node) -> Rect {
    with_view(node, |cx, view| view.on_screen(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_has_visible_parents(node: &Node) -> bool {
    with_view(node, |cx, view| nodes::has_visible_parents(cx, view.node))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_on_touch(node: &Node, phase: TouchPhase, touch: Option<&Touch>) -> bool {
    with_view(node, |cx, view| touch.is_some_and(|touch| view.on_touch(cx, phase, &touch.pin())))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_scroller_forget_touches(node: &Node) {
    with_view(node, |_, view| view.forget_touches());
}
