//! Rigid bodies that move nodes, on Chipmunk. In a 3.x game they are C++'s `PhysicsWorld`, `PhysicsBody` and so on.
//!
//! ```
//! # use cocos_rs::prelude::*;
//! use cocos_rs::physics::{Body, ContactPhase, Shape};
//!
//! # testing::run(|stage| {
//! stage.physics().set_gravity((0.0, -500.0));
//! let floor = Body::fixed(&Shape::edge_chain(&[Vec2::new(0.0, 20.0), Vec2::new(480.0, 20.0)], 1.0)?.reporting(!0));
//! Node::new().added_to(stage).set_body(&floor);
//! let ball = Sprite::solid(Rgb::WHITE, (20.0, 20.0)).at((100.0, 100.0)).added_to(stage);
//! ball.set_body(&Body::new(&Shape::circle(10.0)?.reporting(!0)));
//! ball.on_contact(|ball, contact| {
//!     if contact.phase() == ContactPhase::Begin && contact.other(ball).is_some() {
//!         ball.set_color(Rgb::new(255, 0, 0));
//!     }
//! });
//! stage.advance(2.0);
//! assert!((ball.position().y - 31.0).abs() < 0.5);
//! assert_eq!(ball.color(), Rgb::new(255, 0, 0));
//! # Ok(()) });
//! ```
//!
//! Lengths are in points. Spins and the angles of joints are in radians, anticlockwise.

/// A handle that shares one of the engine's physics objects.
macro_rules! physics_handle {
    ($(#[$doc:meta])* $name:ident($object:ty)) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name(pub(super) $crate::host::Retained<$object>);

        impl $name {
            pub(super) fn of(object: $crate::host::Pinned<$object>) -> Self {
                Self($crate::host::Counted::retain(&*object))
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                $crate::host::Counted::is(&*self.0, &*other.0)
            }
        }

        impl Eq for $name {}

        impl std::fmt::Debug for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(out, "{}({:p})", stringify!($name), &*self.0)
            }
        }
    };
}

mod body;
mod contact;
mod joint;
mod shape;
#[cfg(test)]
mod tests;
mod world;

pub use crate::rigid_body::{ContactPhase, PhysicsMaterial as Material};
pub use body::Body;
pub use contact::Contact;
pub(super) use contact::on_contact;
pub use joint::{Joint, Tie};
pub use shape::Shape;
pub use world::{RayHit, World};
