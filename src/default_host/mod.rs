//! The host of programs that have no C++. It behaves as 3.x does, and nothing in it can be overridden.

/// A closure that captures nothing, as the function that a host's table needs.
macro_rules! function {
    (|$($name:tt: $type:ty),*| -> $result:ty $body:block) => {{
        extern "C-unwind" fn function($($name: $type),*) -> $result $body
        function
    }};
    (|$($name:tt: $type:ty),*| $body:expr) => {
        function!(|$($name: $type),*| -> () { $body })
    };
}

/// The same, for a function that takes the token and a node first.
macro_rules! method {
    (|$cx:tt, $node:tt $(, $name:tt: $type:ty)*| -> $result:ty $body:block) => {
        function!(|$cx: &mut Cx, $node: &Node $(, $name: $type)*| -> $result $body)
    };
    (|$cx:tt, $node:tt $(, $name:tt: $type:ty)*| $body:expr) => {
        function!(|$cx: &mut Cx, $node: &Node $(, $name: $type)*| $body)
    };
}

mod director;
mod labels;
mod node_class;
mod nodes;
mod view;
mod widgets;

pub use director::APP_CLASS;
pub use view::open_view;
pub use widgets::allocate_widget;

use crate::animation::Animation;
use crate::host::heap_node::HeapNode;
use crate::host::{Cx, Slot, Str, allocate, heap_animation};
use crate::hosting::{HostClass, NodeKind};
use crate::node::Node;
use crate::sheet::SpriteFrame;
use crate::texture::Texture;

pub static CLASS: HostClass = HostClass {
    new_node: nodes::new_node,
    new_color_layer: nodes::new_color_layer,
    new_gradient_layer: nodes::new_gradient_layer,
    new_camera: None,
    new_grid: None,
    set_grid: None,
    enable_touches: None,
    new_texture: function!(|_: &mut Cx| -> Slot<Texture> { Some(allocate(Texture::new)).into() }),
    new_frame: function!(|_: &mut Cx| -> Slot<SpriteFrame> { Some(allocate(SpriteFrame::new)).into() }),
    new_animation: function!(|_: &mut Cx| -> Slot<Animation> { Some(heap_animation::allocate()).into() }),
    is_kind,
    set_name: Some(method!(|_, node, name: Str<'_>| _ = HeapNode::of(node).texts().name.set(name.bytes()))),
    labels: labels::HOST,
    director: director::shared_director,
    scheduler: director::scheduler,
    action_manager: director::action_manager,
    dispatcher: None,
    announce: None,
    relay_touches: None,
    explain_exceptions: None,
};

extern "C" fn is_kind(node: &Node, kind: NodeKind) -> bool {
    kind == NodeKind::Plain || HeapNode::of(node).kind == kind
}
