//! A node seen from another side: 2.x's `CCCamera`, and what an orbit does.

use std::cell::Cell;

use crate::geometry::{Mat4, Vec2, Vec3, matrix};

/// An eye, what it faces and which way is up, all measured from a node's anchor.
#[repr(C)]
#[derive(Clone)]
pub struct Look {
    pub center: Cell<Vec3>,
    pub eye: Cell<Vec3>,
    pub up: Cell<Vec3>,
}

impl Default for Look {
    fn default() -> Self {
        let [center, eye, up] = [glam::Vec3::ZERO, glam::Vec3::Z * Self::EYE_DISTANCE, glam::Vec3::Y];
        Self { center: Cell::new(center.into()), eye: Cell::new(eye.into()), up: Cell::new(up.into()) }
    }
}

impl Look {
    /// So short that the eye turns the node without moving it away.
    pub const EYE_DISTANCE: f32 = f32::EPSILON;

    pub fn copy_from(&self, other: &Self) {
        self.center.set(other.center.get());
        self.eye.set(other.eye.get());
        self.up.set(other.up.get());
    }

    pub fn transform_about(&self, anchor: Vec2) -> Mat4 {
        let anchor = glam::Vec3::new(anchor.x, anchor.y, 0.0);
        let view = matrix::look_at(self.eye.get().into(), self.center.get().into(), self.up.get().into());
        Mat4::from_translation(anchor) * view * Mat4::from_translation(-anchor)
    }
}
