//! What listeners hear when shapes touch.

use std::rc::Rc;

use super::{ContactPhase, Shape};
use crate::api::input::hear;
use crate::api::{Listener, Node, NodeHandle, Vec2};
use crate::event::Message;
use crate::host::Cx;
use crate::rigid_body::{CONTACT_EVENT, CurrentContact, PhysicsContact};

/// Two shapes that touch, and that both [report](Shape::reporting) it. A listener may remove or change anything.
pub struct Contact {
    state: Rc<PhysicsContact>,
    shapes: [Shape; 2],
}

impl Contact {
    /// What is happening to it.
    pub fn phase(&self) -> ContactPhase {
        self.state.phase.get()
    }

    /// In no particular order.
    pub fn shapes(&self) -> &[Shape; 2] {
        &self.shapes
    }

    /// If one of the shapes is the node's, the other one.
    pub fn other(&self, node: &Node) -> Option<&Shape> {
        let is_own = |shape: &Shape| shape.body().and_then(|body| body.node()).as_ref() == Some(node);
        self.shapes.iter().position(is_own).map(|own| &self.shapes[1 - own])
    }

    /// One or two points of the world, on the surface of the first shape.
    pub fn points(&self) -> Vec<Vec2> {
        let touch = self.state.touch.get();
        touch.points[..touch.count as usize].to_vec()
    }

    /// From the first shape towards the second.
    pub fn normal(&self) -> Vec2 {
        self.state.touch.get().normal
    }

    /// In the first two phases, lets the shapes pass through each other until they have parted.
    pub fn ignore(&self) {
        self.state.ignored.set(true);
    }

    /// Before solving, sets the bounce for this step.
    pub fn set_restitution(&self, restitution: f32) {
        self.state.restitution.set(restitution);
    }

    /// Before solving, sets the friction for this step.
    pub fn set_friction(&self, friction: f32) {
        self.state.friction.set(friction);
    }

    /// Before solving, has the surfaces slide past each other for this step, as a conveyor belt's does.
    pub fn set_surface_velocity(&self, velocity: impl Into<Vec2>) {
        self.state.surface_velocity.set(velocity.into());
    }
}

pub fn on_contact<H: NodeHandle>(handle: &H, mut heard: impl FnMut(&H, &Contact) + 'static) -> Listener {
    let read = |cx: &mut Cx, _: Message<'_>| {
        let state = cx.state::<CurrentContact>().0.clone()?;
        Some(Contact { shapes: [state.shape_a.get()?, state.shape_b.get()?].map(Shape::of), state })
    };
    hear(handle, CONTACT_EVENT.as_bytes(), read, move |handle, contact| heard(handle, &contact))
}
