//! Layouts.

use super::{drop_kind, embed_kind, with_kind, with_widget};
use crate::geometry::Rect;
use crate::host::{Cx, StringSink};
use crate::nine_slice::PictureName;
use crate::node::Node;
use crate::ui::{LayoutKind, LayoutWidget};

fn with_layout<R>(node: &Node, body: impl FnOnce(&mut Cx, LayoutWidget<'_>) -> R) -> R {
    with_kind(node, |cx, widget, kind| body(cx, LayoutWidget { widget, kind }))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_layout_construct(node: &Node, kind: *mut LayoutKind) {
    // SAFETY: The block is a member of the node's object.
    unsafe { embed_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_layout_destruct(node: &Node, kind: *mut LayoutKind) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_kind(node, kind) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_set_arrangement(node: &Node, arrangement: i32) {
    with_layout(node, |cx, layout| layout.set_arrangement(cx, arrangement.into()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_request(node: &Node) {
    with_widget(node, |cx, widget| widget.top().request_layout(cx, widget));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_do(node: &Node) {
    with_widget(node, |cx, widget| widget.top().do_layout(cx, widget));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_arrange(node: &Node) {
    with_layout(node, |cx, layout| layout.arrange(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_scissor_area(node: &Node) -> Rect {
    with_layout(node, |cx, layout| layout.scissor_area(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_repaint(node: &Node) {
    with_layout(node, |cx, layout| layout.background.repaint(cx, layout.widget));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_set_image(node: &Node, name: PictureName<'_>) {
    with_layout(node, |cx, layout| layout.background.set_image(cx, layout.widget, name));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_image_name(node: &Node, out: StringSink) {
    with_layout(node, |_, layout| out.put(&*layout.background.image_name.0.borrow()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_remove_image(node: &Node) {
    with_layout(node, |cx, layout| layout.background.remove_image(cx, layout.widget));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_set_sliced(node: &Node, sliced: bool) {
    with_layout(node, |cx, layout| layout.background.set_sliced(cx, layout.widget, sliced));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_set_insets(node: &Node, insets: Rect) {
    with_layout(node, |_, layout| layout.background.set_insets(insets));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_layout_tint_image(node: &Node) {
    with_layout(node, |cx, layout| layout.background.tint_image(cx));
}
