//! Sprites with caps. Each `node` is a sprite.

use crate::geometry::{Rect, Size};
use crate::host::{Cx, enter};
use crate::nine_slice::{self, Caps, NineSlice, NineSliceHost};
use crate::node::Node;

fn with_slices<R>(node: &Node, body: impl FnOnce(&mut Cx, &NineSlice) -> R) -> R {
    enter(|cx| body(cx, &NineSlice::of(node).expect("only a sprite makes these calls")))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_nine_slice_set_host(host: &'static NineSliceHost) {
    nine_slice::set_host(host);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_nine_slice_restrict_center(center: Rect, picture: Size) -> Rect {
    nine_slice::restrict_center(center, picture)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_nine_slice_cut_new_picture(node: &Node, center: Rect) {
    with_slices(node, |cx, slices| slices.cut_new_picture(cx, center));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_nine_slice_caps(node: &Node) -> Caps {
    with_slices(node, |_, slices| slices.caps())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_nine_slice_set_caps(node: &Node, caps: Caps) {
    with_slices(node, |_, slices| slices.set_caps(caps));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_nine_slice_center(node: &Node) -> Rect {
    with_slices(node, |_, slices| slices.center())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_nine_slice_set_center(node: &Node, center: Rect) {
    with_slices(node, |_, slices| slices.set_center(center));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_nine_slice_is_sliced(node: &Node) -> bool {
    with_slices(node, |_, slices| slices.is_sliced())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_nine_slice_set_sliced(node: &Node, sliced: bool) {
    with_slices(node, |_, slices| slices.set_sliced(sliced));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_nine_slice_set_enabled(node: &Node, enabled: bool) {
    with_slices(node, |cx, slices| slices.set_enabled(cx, enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_nine_slice_is_grey(node: &Node) -> bool {
    with_slices(node, |_, slices| slices.is_grey())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_nine_slice_set_grey(node: &Node, grey: bool) {
    with_slices(node, |cx, slices| slices.set_grey(cx, grey));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_nine_slice_copy(node: &Node, model: &Node) {
    with_slices(node, |cx, slices| NineSlice::of(model).inspect(|model| slices.copy_from(cx, model)).is_some());
}
