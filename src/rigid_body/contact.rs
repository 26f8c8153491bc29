//! Which pairs of shapes collide, and how listeners hear of them.

use std::cell::Cell;
use std::mem;
use std::rc::Rc;

use slotmap::{Key, KeyData, SlotMap};

use super::class::class;
use super::{PhysicsShape, PhysicsWorld};
use crate::chipmunk::{CpArbiter, CpPhase};
use crate::geometry::Vec2;
use crate::host::{Counted, Cx, Link, Object, Pinned, Slot, engine_state};
use crate::hosting;

pub const CONTACT_EVENT: &str = "PhysicsContactEvent";

/// How far a contact has come.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContactPhase {
    /// The shapes have just met.
    Begin = 1,
    /// They touch, and this step is about to push them apart.
    PreSolve,
    /// It has done so.
    PostSolve,
    /// They have parted, or one of them has been removed.
    Separate,
}

/// A `PhysicsContactData`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ContactPoints {
    pub points: [Vec2; 4],
    pub count: i32,
    /// From the first shape towards the second.
    pub normal: Vec2,
}

/// Two shapes from when they meet until they part. The world's space keeps both alive while it is reported.
#[repr(C)]
pub struct PhysicsContact {
    pub shape_a: Link<PhysicsShape>,
    pub shape_b: Link<PhysicsShape>,
    pub phase: Cell<ContactPhase>,
    /// As of the last of the first two phases.
    pub touch: Cell<ContactPoints>,
    /// The solver takes these three back after `PreSolve`.
    pub restitution: Cell<f32>,
    pub friction: Cell<f32>,
    pub surface_velocity: Cell<Vec2>,
    /// The last listener's answer. False lets the shapes through: until they part at `Begin`, and else for one step.
    pub accepted: Cell<bool>,
    /// Lets them through until they part, whatever later listeners answer.
    pub ignored: Cell<bool>,
    event: Slot<Object>,
}

slotmap::new_key_type! {
    pub struct ContactKey;
}

/// Those that are reported. Chipmunk keeps each one's key for it.
pub type Contacts = SlotMap<ContactKey, Rc<PhysicsContact>>;

/// The innermost one that is being reported, for listeners in Rust.
#[derive(Default)]
pub struct CurrentContact(pub Option<Rc<PhysicsContact>>);
engine_state!(CurrentContact);

impl PhysicsContact {
    fn new([a, b]: &[Pinned<PhysicsShape>; 2]) -> Self {
        let contact = Self {
            shape_a: Link::default(),
            shape_b: Link::default(),
            phase: Cell::new(ContactPhase::Begin),
            touch: Cell::default(),
            restitution: Cell::default(),
            friction: Cell::default(),
            surface_velocity: Cell::default(),
            accepted: Cell::default(),
            ignored: Cell::default(),
            event: Slot::default(),
        };
        contact.shape_a.set(Some(a));
        contact.shape_b.set(Some(b));
        contact
    }

    fn read(&self, phase: ContactPhase, arbiter: &CpArbiter) {
        self.phase.set(phase);
        self.accepted.set(true);
        let (restitution, friction, surface_velocity) = arbiter.surface();
        self.restitution.set(restitution);
        self.friction.set(friction);
        self.surface_velocity.set(surface_velocity);
        if matches!(phase, ContactPhase::Begin | ContactPhase::PreSolve) {
            let mut touch = ContactPoints { normal: arbiter.normal(), ..ContactPoints::default() };
            for (slot, point) in touch.points.iter_mut().zip(arbiter.points()) {
                *slot = point;
                touch.count += 1;
            }
            self.touch.set(touch);
        }
    }
}

impl PhysicsWorld {
    pub(super) fn referee(&self, cx: &mut Cx, phase: CpPhase, arbiter: &CpArbiter) -> bool {
        let key = ContactKey::from(KeyData::from_ffi(arbiter.note() as u64));
        let (contact, phase) = match phase {
            CpPhase::Begin => return self.begin_contact(cx, arbiter),
            CpPhase::PreSolve => (self.state.contacts.borrow().get(key).cloned(), ContactPhase::PreSolve),
            CpPhase::PostSolve => (self.state.contacts.borrow().get(key).cloned(), ContactPhase::PostSolve),
            CpPhase::Separate => (self.state.contacts.borrow_mut().remove(key), ContactPhase::Separate),
        };
        let Some(contact) = contact else { return true };
        let accepted = self.report(cx, &contact, phase, arbiter);
        if phase == ContactPhase::PreSolve {
            arbiter.set_surface(contact.restitution.get(), contact.friction.get(), contact.surface_velocity.get());
            if contact.ignored.get() {
                arbiter.ignore();
            }
        }
        accepted
    }

    fn begin_contact(&self, cx: &mut Cx, arbiter: &CpArbiter) -> bool {
        arbiter.set_note(ContactKey::null().data().as_ffi() as usize);
        let Some(shapes) = self.state.space.shapes_of(arbiter) else { return true };
        let [a, b] = &shapes;
        if self.joint_keeps_apart(a, b) {
            return false;
        }
        let collides = a.collides(b);
        if !a.is_reported(b) {
            return collides;
        }
        let contact = Rc::new(PhysicsContact::new(&shapes));
        arbiter.set_note(self.state.contacts.borrow_mut().insert(contact.clone()).data().as_ffi() as usize);
        contact.event.replace(class().and_then(|class| (class.new_event)(cx, &contact).replace(None)));
        self.report(cx, &contact, ContactPhase::Begin, arbiter) && collides
    }

    fn joint_keeps_apart(&self, a: &PhysicsShape, b: &PhysicsShape) -> bool {
        let (Some(a), Some(b)) = (a.body.get(), b.body.get()) else { return false };
        let joint = a.state.joints.find(|joint| {
            let reaches_b = joint.body_a.points_to(&b) || joint.body_b.points_to(&b);
            reaches_b && !joint.bodies_collide.get() && joint.world.points_to(self)
        });
        joint.is_some()
    }

    fn report(&self, cx: &mut Cx, contact: &Rc<PhysicsContact>, phase: ContactPhase, arbiter: &CpArbiter) -> bool {
        let Some(scene) = self.scene.get().filter(|scene| !scene.object().is_dying()) else { return true };
        contact.read(phase, arbiter);
        let outer = cx.state::<CurrentContact>().0.replace(contact.clone());
        match class().zip(contact.event.get()) {
            Some((class, event)) => (class.dispatch)(cx, &scene, &event),
            None => hosting::announce(cx, CONTACT_EVENT),
        }
        drop(mem::replace(&mut cx.state::<CurrentContact>().0, outer));
        contact.accepted.get() && !contact.ignored.get()
    }
}
