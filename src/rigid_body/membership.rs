//! Bodies and joints joining and leaving a world. They join its space at the next update, and leave it at once unless
//! it is locked.

use super::{PhysicsBody, PhysicsJoint, PhysicsShape, PhysicsWorld};
use crate::host::{Counted, Cx};

impl PhysicsBody {
    /// Joins the world of the scene that its node is in.
    pub fn join_world(&self, cx: &mut Cx) {
        let root = self.node.get().and_then(|node| node.ancestors().last());
        match root.as_deref().map(PhysicsWorld::of) {
            Some(Some(world)) => world.add_body(cx, self),
            Some(None) if root.is_some_and(|root| root.has_entered()) => {
                log::warn!("a node with a physics body is in a scene that was not made with physics");
            }
            _ => {}
        }
    }

    pub fn leave_world(&self, cx: &mut Cx) {
        self.settings().world.get().inspect(|world| world.remove_body(cx, self));
    }

    /// One that is not enabled stays in its world's list, and neither moves nor collides.
    pub fn set_enabled(&self, cx: &mut Cx, enabled: bool) {
        if self.enabled.replace(enabled) != enabled
            && let Some(world) = self.settings().world.get()
        {
            if enabled { world.await_arrival(self) } else { world.see_off(cx, self) }
        }
    }
}

impl PhysicsWorld {
    fn add_body(&self, cx: &mut Cx, body: &PhysicsBody) {
        if body.settings().world.points_to(self) {
            return;
        }
        body.leave_world(cx);
        body.settings().world.set(Some(self));
        self.state.bodies.push(body);
        self.await_arrival(body);
        let id = Some(self.object().id(cx));
        if body.state.following.world.replace(id) != id {
            self.state.followers.borrow_mut().push(body.weak(cx));
        }
    }

    /// Its joints are destroyed.
    pub fn remove_body(&self, cx: &mut Cx, body: &PhysicsBody) {
        if !body.settings().world.points_to(self) {
            return log::warn!("removeBody: the body is not in this world");
        }
        for joint in body.state.joints.snapshot() {
            self.remove_joint(&*joint, true);
            body.state.joints.remove(&joint);
        }
        self.strike_off(cx, body);
    }

    /// Their joints stay.
    pub fn remove_all_bodies(&self, cx: &mut Cx) {
        self.state.bodies.snapshot().iter().for_each(|body| self.strike_off(cx, body));
    }

    fn strike_off(&self, cx: &mut Cx, body: &PhysicsBody) {
        let body = body.pin();
        if self.state.bodies.remove(&body) {
            body.settings().world.set(None);
            self.see_off(cx, &body);
        }
    }

    fn await_arrival(&self, body: &PhysicsBody) {
        if body.enabled.get() && !self.state.pending.leaving_bodies.remove(body) {
            self.state.pending.arriving_bodies.push(body);
        }
    }

    fn see_off(&self, cx: &mut Cx, body: &PhysicsBody) {
        let pending = &self.state.pending;
        if pending.arriving_bodies.remove(body) || !body.state.simulated_by.points_to(self) {
            return;
        }
        if !self.state.space.is_locked() {
            self.take_out_body(cx, body);
        } else if !pending.leaving_bodies.contains(body) {
            pending.leaving_bodies.push(body);
        }
    }

    /// Brings the space up to date with the bodies that have come and gone.
    pub fn admit_bodies(&self, cx: &mut Cx) {
        if self.state.space.is_locked() {
            return;
        }
        let pending = &self.state.pending;
        for body in pending.arriving_bodies.snapshot() {
            // It may have left another world in the middle of that one's step.
            body.state.simulated_by.get().inspect(|previous| previous.dismiss_bodies(cx));
            if !body.state.simulated_by.is_set() && pending.arriving_bodies.remove(&body) {
                self.state.space.add_body(&body.state.motion);
                body.state.simulated_by.set(Some(self));
                body.state.shapes.for_each(|shape| self.put_in_shape(&body, shape));
            }
        }
        self.dismiss_bodies(cx);
    }

    fn dismiss_bodies(&self, cx: &mut Cx) {
        let leaving = &self.state.pending.leaving_bodies;
        while let Some(body) = leaving.first().filter(|_| !self.state.space.is_locked()) {
            leaving.remove(&body);
            self.take_out_body(cx, &body);
        }
    }

    /// The listeners of its ending contacts may add it again, which then waits for the next update.
    fn take_out_body(&self, cx: &mut Cx, body: &PhysicsBody) {
        body.state.shapes.snapshot().iter().for_each(|shape| self.remove_pieces(cx, shape));
        self.do_chores(cx);
        // Those listeners may have given it more.
        body.state.shapes.snapshot().iter().for_each(|shape| self.remove_pieces(cx, shape));
        self.state.space.remove_body(body.motion());
        self.state.pending.leaving_bodies.remove(body);
        body.state.simulated_by.set(None);
    }

    pub(super) fn put_in_shape(&self, body: &PhysicsBody, shape: &PhysicsShape) {
        shape.pieces().iter().for_each(|piece| self.state.space.add_shape(piece, &body.state.motion, shape.pin()));
    }

    pub(super) fn take_out_shape(&self, cx: &mut Cx, shape: &PhysicsShape) {
        self.remove_pieces(cx, shape);
        self.do_chores(cx);
    }

    fn remove_pieces(&self, cx: &mut Cx, shape: &PhysicsShape) {
        for piece in shape.pieces() {
            self.state.space.remove_shape(piece, &mut |phase, arbiter| self.referee(cx, phase, arbiter));
        }
    }

    pub fn add_joint(&self, joint: &PhysicsJoint) {
        let Some(bodies) = joint.bodies() else { return log::error!("addJoint: the joint has lost its bodies") };
        if !self.state.pending.leaving_joints.remove(joint) {
            if joint.world.is_set() {
                return log::error!("addJoint: the joint is already in a world");
            }
            self.state.pending.arriving_joints.push(joint);
        }
        for body in bodies.iter().filter(|body| !body.state.joints.contains(joint)) {
            body.state.joints.push(joint);
        }
        joint.world.set(Some(self));
        joint.state.held_bodies.set(Some(bodies));
    }

    /// Games keep pointers to joints that went with their bodies, so the address is only compared.
    pub fn remove_joint(&self, address: *const PhysicsJoint, destroy: bool) {
        let pending = &self.state.pending;
        let Some(joint) = self.state.joints.at_address(address).or(pending.arriving_joints.at_address(address)) else {
            return;
        };
        joint.state.is_doomed.set(destroy);
        if pending.arriving_joints.remove(&joint) || !self.state.space.is_locked() {
            self.take_out_joint(&joint);
        } else if !pending.leaving_joints.contains(&joint) {
            pending.leaving_joints.push(&joint);
        }
    }

    /// Those that have not yet taken effect stay.
    pub fn remove_all_joints(&self, destroy: bool) {
        self.state.joints.snapshot().iter().for_each(|joint| self.remove_joint(&**joint, destroy));
    }

    pub(super) fn admit_joints(&self, cx: &mut Cx) {
        let pending = &self.state.pending;
        while let Some(joint) = pending.arriving_joints.first() {
            joint.take_shape(cx);
            if pending.arriving_joints.remove(&joint) {
                joint.state.constraints.borrow().iter().for_each(|part| self.state.space.add_constraint(part));
                self.state.joints.push(&joint);
            }
        }
        pending.leaving_joints.snapshot().iter().for_each(|joint| self.take_out_joint(joint));
    }

    fn take_out_joint(&self, joint: &PhysicsJoint) {
        joint.state.constraints.borrow().iter().for_each(|part| self.state.space.remove_constraint(part));
        self.state.joints.remove(joint);
        self.state.pending.leaving_joints.remove(joint);
        joint.world.set(None);
        for body in joint.state.held_bodies.take().iter().flatten() {
            body.state.joints.remove(joint);
            if joint.state.is_doomed.get() {
                joint.untie(body);
            }
        }
    }

    /// Its scene is gone.
    pub(super) fn empty(&self, cx: &mut Cx) {
        self.state.pending.arriving_joints.snapshot().iter().for_each(|joint| self.remove_joint(&**joint, true));
        self.remove_all_joints(true);
        self.remove_all_bodies(cx);
        self.dismiss_bodies(cx);
    }
}
