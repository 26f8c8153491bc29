//! What a camera is made of, and how it draws a scene.

use std::cell::Cell;

use glam::{Quat, Vec3};

use super::Background;
use crate::director::{Director, Lens};
use crate::geometry::{Mat4, Matrix, Vec2, matrix};
use crate::host::{Cx, Dialect, dialect};
use crate::matrix_stack::MatrixStacks;
use crate::node::{Node, Part, VisitFlags};
use crate::render;

/// The members that a `Camera` adds to its node.
#[repr(C)]
pub struct Camera {
    /// Calls the game's brush, if it has set one.
    draw_background: Cell<Option<extern "C-unwind" fn(&mut Cx, &Node)>>,
    projection: Cell<Matrix>,
    lens: Cell<Lens>,
    /// It sees the nodes whose masks have this bit.
    pub flag: Cell<u32>,
    /// A deeper camera draws later, and takes touches earlier.
    pub depth: Cell<i8>,
    /// It moved before the latest frame.
    moved: Cell<bool>,
    pub background: Cell<Background>,
}

/// An eye that may be displaced from the camera, and have a projection of its own.
#[derive(Default)]
pub struct Eye {
    pub displacement: Mat4,
    pub projection: Option<Mat4>,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            draw_background: Cell::default(),
            projection: Cell::new(Matrix::IDENTITY),
            lens: Cell::new(Lens { is_perspective: false, extent: Vec2::ZERO, near_plane: 0.0, far_plane: 0.0 }),
            flag: Cell::new(1),
            depth: Cell::new(-1),
            moved: Cell::default(),
            background: Cell::default(),
        }
    }
}

impl Part for Camera {
    fn draw(&self, _: &mut Cx, _: &Node, _: &Mat4, _: VisitFlags) {}
}

impl Camera {
    /// A lens that sees nothing leaves the projection as it was.
    pub fn set_lens(&self, lens: Lens) {
        self.lens.set(lens);
        if let Some(projection) = lens.projection() {
            self.projection.set(projection.into());
        }
    }

    /// Shows just what the director's projection does.
    pub fn reset(&self, cx: &mut Cx, node: &Node, director: &Director) {
        if let Some((lens, eye)) = director.default_eye(director.projection.get()) {
            self.set_lens(lens);
            node.dispatch().set_position_3d(cx, eye.into());
            // 2.x's position has no depth.
            node.set_position_z(eye.z);
            node.dispatch().set_rotation_3d(cx, Vec3::ZERO.into());
        }
    }

    pub fn view_projection(&self, cx: &mut Cx, node: &Node) -> Mat4 {
        Mat4::from(self.projection.get()) * view(cx, node)
    }

    pub(super) fn render(&self, cx: &mut Cx, node: &Node, scene: &Node, eye: &Eye) {
        self.moved.set(node.transform_updated.get());
        let projection = eye.projection.unwrap_or(self.projection.get().into());
        let view_projection = projection * eye.displacement * view(cx, node);
        // The camera is the scene's child, so its view undoes the scene's transform. 3.x applies that twice to make up.
        let transform = scene.dispatch().to_parent(cx).into();
        render::flush(cx);
        let stack = &mut cx.state::<MatrixStacks>().projection;
        stack.push();
        stack.top = view_projection;
        self.clear_background(cx, node);
        scene.dispatch_visit(cx, &transform, VisitFlags::default());
        render::flush(cx);
        cx.state::<MatrixStacks>().projection.pop();
    }

    pub fn clear_background(&self, cx: &mut Cx, node: &Node) {
        match self.draw_background.get() {
            Some(draw_background) => draw_background(cx, node),
            None => self.background.get().paint(cx),
        }
    }
}

/// From the world's space to a camera's.
pub fn view(cx: &mut Cx, node: &Node) -> Mat4 {
    let mut to_world = Mat4::from(node.dispatch().to_world(cx));
    if dialect() == Dialect::V2 {
        to_world.w_axis.z = node.position_z.get();
    }
    matrix::inverse(&to_world).unwrap_or(to_world)
}

/// The rotation of a camera at `eye` that faces `target`.
pub fn facing(eye: Vec3, target: Vec3, up: Vec3) -> Quat {
    matrix::rotation_of(&matrix::look_at(eye, target, up)).unwrap_or_default().conjugate().normalize()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_camera_looks_down_its_negative_z_axis() {
        let rotation = facing(Vec3::new(1.0, 2.0, 3.0), Vec3::new(5.0, 2.0, 3.0), Vec3::Y);
        assert!((rotation * Vec3::NEG_Z).abs_diff_eq(Vec3::X, 1e-5));
    }
}
