//! 3.x's physics: a world that a scene steps in each frame, and bodies that move its nodes.
//!
//! A contact's listeners run in the middle of a step, when Chipmunk's space is locked. Whatever they change takes
//! effect at once in the engine's lists, and reaches the space afterwards.

mod body;
mod class;
mod contact;
mod debug;
mod following;
mod forces;
mod inertia;
mod joint;
mod membership;
mod posed;
mod roster;
mod shape;
mod stepping;
#[cfg(test)]
mod tests;
mod world;

pub use body::{PhysicsBody, PhysicsBodySettings};
pub use class::{PhysicsClass, body_of, new_body, new_joint, new_shape, set_body, set_class, world_or_new};
pub use contact::{CONTACT_EVENT, ContactPhase, CurrentContact, PhysicsContact};
pub use forces::ForceRules;
pub use joint::{JointKind, JointTuning, PhysicsJoint};
pub use posed::posed_transform;
pub use roster::RosterMirror;
pub use shape::{PhysicsMaterial, PhysicsShape, PhysicsShapeKind, recenter};
pub use stepping::step_scene;
pub use world::PhysicsWorld;

/// The mass or moment of something that nothing can move. The solver takes a true infinity for a kinematic body.
pub const IMMOVABLE: f32 = f32::MAX;
