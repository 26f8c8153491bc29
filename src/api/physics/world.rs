//! A scene's simulation.

use super::{Body, Shape};
use crate::api::{NodeHandle, Rect, Scene, Vec2, enter};
use crate::chipmunk::CpHit;
use crate::rigid_body::{self, PhysicsWorld};

physics_handle! {
    /// It steps in each frame of its scene, after the updates and before the drawing.
    World(PhysicsWorld)
}

/// Where a ray meets a shape.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// What it meets.
    pub shape: Shape,
    /// Where, in the world.
    pub point: Vec2,
    /// Out of the shape's surface.
    pub normal: Vec2,
    /// How far along the ray, from 0 to 1.
    pub fraction: f32,
}

impl Scene {
    /// Its world, which the first call makes. Call it before the scene's nodes get their bodies, or before it runs.
    pub fn physics(&self) -> World {
        World::of(enter(|cx| rigid_body::world_or_new(cx, self.node().engine())))
    }
}

impl World {
    /// At first it is 98 points a second each second, downwards.
    pub fn gravity(&self) -> Vec2 {
        self.0.gravity.get()
    }

    /// Sets the gravity.
    pub fn set_gravity(&self, gravity: impl Into<Vec2>) {
        self.0.set_gravity(gravity.into());
    }

    /// How fast its time passes. Zero freezes it.
    pub fn set_speed(&self, speed: f32) {
        self.0.set_speed(speed);
    }

    /// Divides each frame into this many steps, so that fast bodies do not pass through thin ones.
    pub fn set_substeps(&self, substeps: u16) {
        self.0.set_substeps(substeps.into());
    }

    /// Takes steps of one length, whatever the frames' are. Zero goes back to following the frames.
    pub fn set_fixed_rate(&self, steps_per_second: u16) {
        self.0.fixed_rate.set(steps_per_second.into());
    }

    /// If it does not step by itself, only [`Self::step`] moves it.
    pub fn set_auto_step(&self, auto_step: bool) {
        self.0.auto_step.set(auto_step);
    }

    /// Takes one step, unless it steps by itself.
    pub fn step(&self, seconds: f32) {
        enter(|cx| self.0.step_by_hand(cx, seconds));
    }

    /// Draws its shapes, joints and contacts over the scene.
    pub fn set_debug_draw(&self, shown: bool) {
        enter(|cx| self.0.set_debug_mask(cx, if shown { 0b111 } else { 0 }));
    }

    /// In the order in which they came.
    pub fn bodies(&self) -> Vec<Body> {
        self.0.state.bodies.snapshot().into_iter().map(Body::of).collect()
    }

    /// What lies between two points, nearest first. Queries find shapes where the last step left them.
    pub fn cast_ray(&self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Vec<RayHit> {
        let (from, to) = (from.into(), to.into());
        let mut hits = enter(|cx| self.0.cast_ray(cx, from, to));
        hits.sort_by(|a, b| a.fraction.total_cmp(&b.fraction));
        let convert =
            |CpHit { shape, point, normal, fraction }| RayHit { shape: Shape::of(shape), point, normal, fraction };
        hits.into_iter().map(convert).collect()
    }

    /// The shapes that a point is inside.
    pub fn shapes_at(&self, point: impl Into<Vec2>) -> Vec<Shape> {
        self.0.shapes_at(point.into()).into_iter().map(Shape::of).collect()
    }

    /// The shapes whose bounding boxes meet a rectangle.
    pub fn shapes_in(&self, rect: Rect) -> Vec<Shape> {
        enter(|cx| self.0.shapes_in(cx, rect)).into_iter().map(Shape::of).collect()
    }
}
