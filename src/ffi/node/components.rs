//! Components.

use crate::host::{Counted, Object, Str, enter, unpinned};
use crate::node::{ComponentClass, Node};

#[unsafe(no_mangle)]
pub extern "C" fn cocos_node_component(node: &Node, name: Str) -> *const Object {
    unpinned(node.component(name.bytes()))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_add_component(
    node: &Node,
    name: Str,
    component: &Object,
    class: &'static ComponentClass,
) -> bool {
    enter(|cx| node.pin().add_component(cx, name.bytes(), &component.pin(), class))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_remove_component(node: &Node, component: Option<&Object>) -> bool {
    enter(|cx| component.is_some_and(|component| node.pin().remove_component(cx, &component.pin())))
}

/// Says whether there were any.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_remove_all_components(node: &Node) -> bool {
    enter(|cx| node.pin().remove_all_components(cx))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_node_update_components(node: &Node, dt: f32) {
    enter(|cx| node.pin().update_components(cx, dt));
}
