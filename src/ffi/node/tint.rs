//! Colour and opacity.

use crate::color::Rgb;
use crate::host::{Counted, enter};
use crate::node::Node;

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_set_opacity(node: &Node, opacity: u8) {
    enter(|cx| node.pin().set_opacity(cx, opacity));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_set_color(node: &Node, color: Rgb) {
    enter(|cx| node.pin().set_color(cx, color));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_update_cascade_opacity(node: &Node) {
    enter(|cx| node.pin().update_cascade_opacity(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_update_cascade_color(node: &Node) {
    enter(|cx| node.pin().update_cascade_color(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_update_displayed_opacity(node: &Node, parent_opacity: u8) {
    enter(|cx| node.pin().update_displayed_opacity(cx, parent_opacity));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_update_displayed_color(node: &Node, parent_color: Rgb) {
    enter(|cx| node.pin().update_displayed_color(cx, parent_color));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_set_cascade_opacity(node: &Node, cascade: bool) {
    enter(|cx| node.pin().set_cascade_opacity(cx, cascade));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_set_cascade_color(node: &Node, cascade: bool) {
    enter(|cx| node.pin().set_cascade_color(cx, cascade));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_stop_cascading_opacity(node: &Node) {
    enter(|cx| node.pin().stop_cascading_opacity(cx));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_hand_down_color(node: &Node, color: Rgb) {
    enter(|cx| node.pin().hand_down_color(cx, color));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_recolor_part(node: &Node) {
    node.recolor_part();
}
