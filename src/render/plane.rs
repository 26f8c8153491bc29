//! A quicker way into the stream for quads that stay parallel to the screen, as nearly all do. It takes their corners
//! to have no depth of their own.

use std::cell::Cell;

use glam::{Vec4, Vec4Swizzles};

use super::frustum::Window;
use super::{Material, Quad, Renderer, Vertex};
use crate::color::Rgba;
use crate::geometry::{Affine, Mat4, Vec2, Vec3};

/// A transform to the world that keeps depth as it is. Each vector holds an x and a y twice, to place two corners.
#[derive(Clone, Copy)]
pub struct Plane {
    x_axis: Vec4,
    y_axis: Vec4,
    origin: Vec4,
    /// If the axes are the world's own, their lengths.
    scale: Option<Vec4>,
    z: f32,
    window: Window,
}

/// An upright rectangle of one colour, as measured from a node's position.
#[derive(Clone, Copy, Default)]
pub struct Stamp {
    /// Left, top, right and bottom.
    edges: [f32; 4],
    tex_coords: [Vec2; 4],
    color: Rgba,
}

impl Stamp {
    #[inline(always)]
    pub fn new(Quad { corners: [a, b, c, d] }: &Quad, anchor: Vec2, [scale_x, scale_y]: [f32; 2]) -> Self {
        let edges = Vec4::new(a.position.x, a.position.y, d.position.x, d.position.y);
        let edges = (edges - twice(anchor.x, anchor.y)) * twice(scale_x, scale_y);
        Self { edges: edges.into(), tex_coords: [a.tex_coord, b.tex_coord, c.tex_coord, d.tex_coord], color: a.color }
    }
}

#[inline(always)]
fn twice(x: f32, y: f32) -> Vec4 {
    Vec4::new(x, y, x, y)
}

impl Plane {
    #[inline(always)]
    pub fn is_upright(&self) -> bool {
        self.scale.is_some()
    }

    /// The left and the right corners of a quad in a space within this one.
    #[inline(always)]
    fn place(&self, local: Affine, quad: &Cell<Quad>) -> [Vec4; 2] {
        let [left, right] = pairs(quad);
        if let Some(scale) = self.scale.filter(|_| local.b.to_bits() | local.c.to_bits() == 0) {
            let origin = scale * twice(local.tx, local.ty) + self.origin;
            let scale = scale * twice(local.a, local.d);
            return [scale * left + origin, scale * right + origin];
        }
        let x_axis = self.x_axis * local.a + self.y_axis * local.b;
        let y_axis = self.x_axis * local.c + self.y_axis * local.d;
        let origin = self.x_axis * local.tx + self.y_axis * local.ty + self.origin;
        Self { x_axis, y_axis, origin, ..*self }.place_own([left, right])
    }

    /// As [`Renderer::add_inner_quad`], for its stream.
    #[inline(always)]
    pub fn push_inner_quad(&self, stream: &mut Vec<Quad>, local: Affine, quad: &Cell<Quad>) {
        let [left, right] = self.place(local, quad);
        if !self.window.hides(left, right) {
            self.push_placed(stream, [left, right], quad);
        }
    }

    #[inline(always)]
    fn push_placed(&self, stream: &mut Vec<Quad>, [left, right]: [Vec4; 2], quad: &Cell<Quad>) {
        stream.push(quad.get());
        if let Some(Quad { corners }) = stream.last_mut() {
            corners[0].position = Vec3 { x: left.x, y: left.y, z: self.z };
            corners[1].position = Vec3 { x: left.z, y: left.w, z: self.z };
            corners[2].position = Vec3 { x: right.x, y: right.y, z: self.z };
            corners[3].position = Vec3 { x: right.z, y: right.w, z: self.z };
        }
    }

    #[inline(always)]
    fn place_own(&self, [left, right]: [Vec4; 2]) -> [Vec4; 2] {
        let Self { x_axis, y_axis, origin, .. } = *self;
        [x_axis * left.xxzz() + y_axis * left.yyww() + origin, x_axis * right.xxzz() + y_axis * right.yyww() + origin]
    }
}

#[inline(always)]
fn pairs(quad: &Cell<Quad>) -> [Vec4; 2] {
    let [a, b, c, d] = quad.get().corners;
    let (a, b, c, d) = (a.position, b.position, c.position, d.position);
    [Vec4::new(a.x, a.y, b.x, b.y), Vec4::new(c.x, c.y, d.x, d.y)]
}

impl Renderer {
    /// It serves until the renderer is next flushed, shaded or grouped.
    #[inline(always)]
    pub fn plane(&mut self, &Mat4 { x_axis, y_axis, w_axis, .. }: &Mat4) -> Option<Plane> {
        if self.window.0 != w_axis.z {
            self.window = (w_axis.z, self.frustum.at(w_axis.z));
        }
        let is_flat = x_axis.zwzw() == Vec4::ZERO && y_axis.zwzw() == Vec4::ZERO && w_axis.w == 1.0;
        let window = self.window.1.filter(|_| is_flat)?;
        let scale = (x_axis.y == 0.0 && y_axis.x == 0.0).then_some(twice(x_axis.x, y_axis.y));
        Some(Plane { x_axis: x_axis.xyxy(), y_axis: y_axis.xyxy(), origin: w_axis.xyxy(), scale, z: w_axis.z, window })
    }

    /// For a quad in the plane's own space.
    #[inline(always)]
    pub fn add_flat_quad(&mut self, material: Material, global_z: f32, plane: &Plane, quad: &Cell<Quad>) {
        self.add_placed(material, global_z, plane, plane.place_own(pairs(quad)), quad);
    }

    /// For a quad in a space from which `local` leads to the plane's.
    #[inline(always)]
    pub fn add_inner_quad(
        &mut self,
        material: Material,
        global_z: f32,
        plane: &Plane,
        local: Affine,
        quad: &Cell<Quad>,
    ) {
        self.add_placed(material, global_z, plane, plane.place(local, quad), quad);
    }

    /// The plane is upright.
    #[inline(always)]
    pub fn add_stamp(&mut self, material: Material, global_z: f32, plane: &Plane, at: Vec2, stamp: &Stamp) {
        let Some(scale) = plane.scale else { return };
        let edges = scale * (Vec4::from(stamp.edges) + twice(at.x, at.y)) + plane.origin;
        if plane.window.hides(edges, edges) {
            return;
        }
        self.prepare_for_quad(material, global_z);
        let ([left, top, right, bottom], z, color) = (edges.to_array(), plane.z, stamp.color);
        let corner =
            |index: usize, x, y| Vertex { position: Vec3 { x, y, z }, color, tex_coord: stamp.tex_coords[index] };
        let corners = [corner(0, left, top), corner(1, left, bottom), corner(2, right, top), corner(3, right, bottom)];
        self.queue.quads.push(Quad { corners });
    }

    /// With room made beforehand, a quad goes straight to its place and not by way of the stack.
    #[inline(always)]
    fn prepare_for_quad(&mut self, material: Material, global_z: f32) {
        self.join_run(material, global_z);
        while self.queue.quads.len() == self.queue.quads.capacity() {
            self.queue.quads.reserve(1);
        }
    }

    #[inline(always)]
    fn add_placed(
        &mut self,
        material: Material,
        global_z: f32,
        plane: &Plane,
        [left, right]: [Vec4; 2],
        quad: &Cell<Quad>,
    ) {
        if !plane.window.hides(left, right) {
            self.prepare_for_quad(material, global_z);
            plane.push_placed(&mut self.queue.quads, [left, right], quad);
        }
    }

    /// The stream itself, if the next quads of that material would join the last run.
    #[inline(always)]
    pub fn stream(&mut self, material: Material, global_z: f32) -> Option<&mut Vec<Quad>> {
        (self.joinable == (material, global_z)).then_some(&mut self.queue.quads)
    }
}
