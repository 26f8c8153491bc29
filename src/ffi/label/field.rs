//! Text fields. Each `field` is a block within the object of `node`.

use crate::geometry::Vec2;
use crate::host::{Counted, Str, enter};
use crate::label::{TextField, TextFieldClass};
use crate::node::Node;

/// It needs no destruction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_text_field_construct(field: *mut TextField, class: &'static TextFieldClass) {
    // SAFETY: The block has room.
    unsafe { field.write(TextField::new(class)) }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_text_field_show(field: &TextField, node: &Node) {
    enter(|cx| field.show(cx, &node.pin()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_text_field_insert(field: &TextField, node: &Node, text: Str) {
    enter(|cx| field.insert(cx, &node.pin(), text.bytes()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_text_field_delete_backward(field: &TextField, node: &Node) {
    enter(|cx| field.delete_backward(cx, &node.pin()));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_text_field_control_key(field: &TextField, node: &Node, key: i32) {
    enter(|cx| field.control_key(cx, &node.pin(), key));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_text_field_move_cursor(field: &TextField, position: usize) {
    field.move_cursor(position);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_text_field_set_attached(field: &TextField, node: &Node, attached: bool) {
    enter(|cx| field.set_attached(cx, &node.pin(), attached));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_text_field_update(field: &TextField, node: &Node, dt: f32) {
    enter(|cx| field.update(cx, &node.pin(), dt));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_text_field_point_cursor(field: &TextField, node: &Node, point: Vec2) {
    enter(|cx| field.point_cursor(cx, &node.pin(), point));
}
