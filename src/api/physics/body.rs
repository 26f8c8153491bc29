//! Bodies, and how nodes get them.

use super::{Joint, Shape, World};
use crate::api::{Node, Vec2, enter};
use crate::rigid_body::{self, ForceRules, PhysicsBody};

physics_handle! {
    /// It is in a [`World`] while its node is in that world's scene. To move it, move the node.
    Body(PhysicsBody)
}

impl Node {
    /// Has the body move this node, in place of any other. The body's origin is the middle of the node as large as it
    /// is now.
    pub fn set_body(&self, body: &Body) {
        enter(|cx| rigid_body::set_body(cx, self.engine(), Some(&body.0)));
    }

    /// Takes its body away.
    pub fn remove_body(&self) {
        enter(|cx| rigid_body::set_body(cx, self.engine(), None));
    }

    /// Its body.
    pub fn body(&self) -> Option<Body> {
        rigid_body::body_of(self.engine()).map(Body::of)
    }
}

impl Body {
    /// One that falls and is pushed around.
    pub fn new(shape: &Shape) -> Self {
        let body = Self(enter(rigid_body::new_body));
        body.add_shape(shape);
        body
    }

    /// One that only its node and its own velocity move.
    pub fn fixed(shape: &Shape) -> Self {
        let body = Self::new(shape);
        body.set_dynamic(false);
        body
    }

    /// The node that has it.
    pub fn node(&self) -> Option<Node> {
        Node::from_engine(&*self.0.node.get()?)
    }

    /// The world that it is in.
    pub fn world(&self) -> Option<World> {
        self.0.settings().world.get().map(World::of)
    }

    /// The shape's mass and moment are added to its own.
    pub fn add_shape(&self, shape: &Shape) {
        enter(|cx| self.0.add_shape(cx, &shape.0, true));
    }

    /// They are taken from its own.
    pub fn remove_shape(&self, shape: &Shape) {
        enter(|cx| self.0.remove_shape(cx, &shape.0, true));
    }

    /// In the order in which they were added.
    pub fn shapes(&self) -> Vec<Shape> {
        self.0.state.shapes.snapshot().into_iter().map(Shape::of).collect()
    }

    /// Those that tie it to other bodies.
    pub fn joints(&self) -> Vec<Joint> {
        self.0.state.joints.snapshot().into_iter().map(Joint::of).collect()
    }

    /// Where its origin is in the world, as of the last step.
    pub fn position(&self) -> Vec2 {
        self.0.position()
    }

    /// Points a second, in the world's space.
    pub fn velocity(&self) -> Vec2 {
        self.0.motion().velocity()
    }

    /// Sets the velocity.
    pub fn set_velocity(&self, velocity: impl Into<Vec2>) {
        self.0.motion().set_velocity(velocity.into());
    }

    /// Radians a second, anticlockwise.
    pub fn spin(&self) -> f32 {
        self.0.motion().spin()
    }

    /// Sets the spin.
    pub fn set_spin(&self, spin: f32) {
        self.0.motion().set_spin(spin);
    }

    /// Pushes it at a point for the next step. Both are in its own space, which turns with it.
    pub fn apply_force(&self, force: impl Into<Vec2>, point: impl Into<Vec2>) {
        self.0.apply_force(ForceRules::Late, force.into(), point.into());
    }

    /// Strikes it at a point. Both are in its own space.
    pub fn apply_impulse(&self, impulse: impl Into<Vec2>, point: impl Into<Vec2>) {
        self.0.motion().apply_impulse(impulse.into(), point.into());
    }

    /// Twists it for the next step.
    pub fn set_torque(&self, torque: f32) {
        self.0.motion().set_torque(torque);
    }

    /// That of its shapes, unless it has been set.
    pub fn mass(&self) -> f32 {
        self.0.settings().mass.get().value
    }

    /// One that is not positive is ignored.
    pub fn set_mass(&self, mass: f32) {
        self.0.set_mass(mass);
    }

    /// How hard it is to turn.
    pub fn moment(&self) -> f32 {
        self.0.settings().moment.get().value
    }

    /// Sets the moment.
    pub fn set_moment(&self, moment: f32) {
        self.0.set_moment(moment);
    }

    /// Whether gravity and collisions move it.
    pub fn is_dynamic(&self) -> bool {
        self.0.settings().dynamic.get()
    }

    /// It stops when it ceases to be.
    pub fn set_dynamic(&self, dynamic: bool) {
        enter(|cx| self.0.set_dynamic(cx, dynamic));
    }

    /// One that is not enabled neither moves nor collides.
    pub fn set_enabled(&self, enabled: bool) {
        enter(|cx| self.0.set_enabled(cx, enabled));
    }

    /// Whether collisions can turn it.
    pub fn set_turns(&self, turns: bool) {
        self.0.set_turns(turns);
    }

    /// Whether gravity pulls it.
    pub fn set_falls(&self, falls: bool) {
        self.0.motion().feels_gravity.set(falls);
    }

    /// The rates at which it loses its velocity and its spin. A world with a fixed rate does not damp.
    pub fn set_damping(&self, linear: f32, angular: f32) {
        self.0.settings().linear_damping.set(linear);
        self.0.settings().angular_damping.set(angular);
    }

    /// The most speed and spin that it keeps from one step to the next.
    pub fn set_limits(&self, speed: f32, spin: f32) {
        self.0.motion().speed_limit.set(speed);
        self.0.motion().spin_limit.set(spin);
    }
}
