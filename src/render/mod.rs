//! The batching renderer.
//!
//! Nodes append quads, already in world space, to one stream, with lines, callbacks and groups between them. A flush
//! orders all of it by global z, joins neighbours that differ only in their texture, and draws.

mod batches;
mod commands;
mod flush;
mod frustum;
mod material;
mod plane;
mod queue;
#[cfg(test)]
mod tests;

pub use commands::{Culling, Effect, VertexSpace};
pub use flush::{flush, make_room};
pub use material::{Material, TexCoords};
pub use plane::{Plane, Stamp};
pub use queue::{DrawStatistics, Renderer};

pub use crate::gl::{BlendFunc, Primitive, Quad, Shader, Vertex};

use crate::geometry::{Mat4, Rect, Size};
use crate::gl;
use crate::host::{Cx, Dialect, dialect};
use crate::matrix_stack::MatrixStacks;
use frustum::Frustum;

/// The renderer, ready to drop quads that the current projection cannot see.
#[inline]
pub fn renderer(cx: &mut Cx) -> &mut Renderer {
    if !cx.state::<Renderer>().is_open {
        open(cx);
    }
    cx.state()
}

#[cold]
fn open(cx: &mut Cx) {
    let frustum = Frustum::of(&cx.state::<MatrixStacks>().projection.top);
    let renderer = cx.state::<Renderer>();
    renderer.frustum = if renderer.queue.culls() { frustum } else { Frustum::EVERYTHING };
    (renderer.is_open, renderer.window.0) = (true, f32::NAN);
}

/// Draws at once, as a game's own OpenGL calls would: under the model-view stack's top, and blended as it last asked.
pub fn draw_now(cx: &mut Cx, texture: u32, quads: &[Quad]) {
    let Some(gl) = gl::current(cx) else { return };
    let material = Material::textured(texture, gl.blend());
    flush(cx);
    let transform = cx.state::<MatrixStacks>().model_view.top;
    renderer(cx).add_quads(material, 0.0, &transform, quads);
    flush(cx);
}

/// Like [`draw_now`], but with the game's own program if that is the one in use.
pub fn draw_now_as_set(cx: &mut Cx, texture: u32, quads: &[Quad]) {
    let Some(gl) = gl::current(cx).filter(|gl| gl.uses_foreign_program() && !quads.is_empty()) else {
        return draw_now(cx, texture, quads);
    };
    gl.bind_texture(0, texture);
    match gl.begin_quads(quads, &[], &Mat4::IDENTITY) {
        Ok(mut pass) => pass.draw_as_set(0..quads.len()),
        Err(error) => log::error!("cannot draw: {error}"),
    }
    let statistics = &mut cx.state::<Renderer>().statistics;
    statistics.batches += 1;
    statistics.vertices += quads.len() as isize * 6;
}

/// Clears colour and depth. A 2.x game picks the colour by calling `glClearColor` itself.
pub fn clear(cx: &mut Cx) {
    let Some(gl) = gl::current(cx) else { return };
    let renderer = cx.state::<Renderer>();
    match dialect() {
        Dialect::V2 => gl.clear_to_current_color(),
        Dialect::V3 => gl.clear(renderer.clear_color),
    }
    if renderer.queue.quads.is_empty() && !renderer.is_flushing() {
        gl.delete_discarded();
    }
}

pub fn set_depth_test(cx: &mut Cx, enabled: bool) {
    cx.state::<Renderer>().depth_test = enabled;
    if let Some(gl) = gl::current(cx) {
        gl.set_depth_test(enabled);
    }
}

/// Whether the current projection may show any of a node of this size.
pub fn is_visible(cx: &mut Cx, transform: &Mat4, size: Size) -> bool {
    !Frustum::of(&cx.state::<MatrixStacks>().projection.top).hides(&queue::rect_corners(transform, Rect::of_size(size)))
}

/// A box around what can be seen of a node's plane at that depth. `None` if that has no bounds.
pub fn visible_area(cx: &mut Cx, transform: &Mat4, z: f32) -> Option<Rect> {
    let to_clip = cx.state::<MatrixStacks>().projection.top * *transform;
    frustum::footprint(&to_clip, z).filter(|_| cx.state::<Renderer>().queue.culls())
}
