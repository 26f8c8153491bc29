//! Colour and gradient layers. Each block is a member of the object that `node` starts.

use super::node::{attach_part, drop_part};
use crate::color::Rgba;
use crate::geometry::Size;
use crate::layer::{ColorLayer, LinearGradient, RadialLayer};
use crate::node::Node;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_color_layer_construct(node: &Node, layer: *mut ColorLayer) {
    // SAFETY: The layer is a member of the node's object.
    unsafe { attach_part(node, layer, Default::default()) }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_color_layer_init(layer: &ColorLayer, node: &Node, color: Rgba) {
    layer.init(node, color);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_color_layer_resize(layer: &ColorLayer, size: Size) {
    layer.resize(size);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_color_layer_paint_flat(layer: &ColorLayer, node: &Node) {
    layer.paint_flat(node);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_color_layer_paint_gradient(layer: &ColorLayer, node: &Node, gradient: LinearGradient) {
    layer.paint_gradient(node, &gradient);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_radial_layer_construct(node: &Node, layer: *mut RadialLayer) {
    // SAFETY: The layer is a member of the node's object.
    unsafe { attach_part(node, layer, Default::default()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_radial_layer_destruct(node: &Node, layer: *mut RadialLayer) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_part(node, layer) }
}
