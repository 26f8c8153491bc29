//! Draw nodes. The canvas is a member of the object that `node` starts.

use crate::color::RgbaFloat;
use crate::draw::{Canvas, CanvasLayer};
use crate::ffi::node::{attach_part, drop_part};
use crate::geometry::{Matrix, Vec2};
use crate::host::{enter, slice};
use crate::node::Node;
use crate::render;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_canvas_construct(node: &Node, canvas: *mut Canvas) {
    // SAFETY: The block is a member of the node's object.
    unsafe { attach_part(node, canvas, Default::default()) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_canvas_destruct(node: &Node, canvas: *mut Canvas) {
    // SAFETY: The object's destructor calls this once.
    unsafe { drop_part(node, canvas) }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_canvas_dot(canvas: &Canvas, center: Vec2, radius: f32, color: RgbaFloat) {
    canvas.dot(center, radius, color.into());
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_canvas_segment(canvas: &Canvas, from: Vec2, to: Vec2, radius: f32, color: RgbaFloat) {
    canvas.segment(from, to, radius, color.into());
}

/// A negative count is taken as none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_canvas_polygon(
    canvas: &Canvas,
    points: *const Vec2,
    count: i32,
    fill: RgbaFloat,
    border_width: f32,
    border: RgbaFloat,
) {
    // SAFETY: The caller lends that many.
    let points = unsafe { slice(points, count.max(0) as usize) };
    canvas.polygon(points, fill.into(), Some((border_width, border.into())));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_canvas_clear(canvas: &Canvas) {
    canvas.clear();
}

/// Draws at once.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_canvas_draw_layer(canvas: &Canvas, node: &Node, layer: CanvasLayer, transform: Matrix) {
    enter(|cx| {
        canvas.queue_layer(cx, node, layer, &transform.into());
        render::flush(cx);
    });
}
