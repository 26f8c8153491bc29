//! Drawing at once, under the matrix stacks, with the blending and line width that OpenGL has.

use std::mem;

use crate::color::{Rgba, RgbaFloat};
use crate::geometry::Vec2;
use crate::gl;
use crate::host::{Cx, engine_state};
use crate::matrix_stack::MatrixStacks;
use crate::render::{Primitive, Renderer, Vertex};

/// What the calls that take no colour or size draw with.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Ink {
    pub color: RgbaFloat,
    /// In pixels.
    pub point_size: f32,
}
engine_state!(Ink);

impl Default for Ink {
    fn default() -> Self {
        Self { color: RgbaFloat { r: 1.0, g: 1.0, b: 1.0, a: 1.0 }, point_size: 1.0 }
    }
}

#[derive(Default)]
struct Scratch(Vec<Vertex>);
engine_state!(Scratch);

pub(super) fn draw(cx: &mut Cx, primitive: Primitive, points: &[Vec2], Ink { color, point_size }: Ink) {
    let Some(gl) = gl::current(cx) else { return };
    let [r, g, b, a] = [color.r, color.g, color.b, color.a].map(|channel| (channel * 255.0).round() as u8);
    let mut vertices = mem::take(&mut cx.state::<Scratch>().0);
    vertices.clear();
    vertices.extend(points.iter().map(|&point| Vertex::flat(point, Rgba { r, g, b, a }, Vec2::new(point_size, 0.0))));
    let stacks = cx.state::<MatrixStacks>();
    if let Err(error) = gl.draw_untextured(primitive, &vertices, &(stacks.projection.top * stacks.model_view.top)) {
        log::error!("cannot draw: {error}");
    }
    // In cocos2d-x these calls leave only the position enabled, and games go on to rely on that.
    gl.enable_attributes(1);
    let statistics = &mut cx.state::<Renderer>().statistics;
    statistics.batches += 1;
    statistics.vertices += points.len() as isize;
    cx.state::<Scratch>().0 = vertices;
}
