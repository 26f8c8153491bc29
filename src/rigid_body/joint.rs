//! Joints between two bodies.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::{IMMOVABLE, PhysicsBody, PhysicsWorld};
use crate::chipmunk::{CpBody, CpConstraint, CpLink};
use crate::geometry::Vec2;
use crate::host::{Counted, Cx, Link, Object, Pinned};

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JointKind {
    /// Its first anchor is a point of the world.
    Fixed,
    /// Likewise.
    PinAtPoint,
    Pin,
    Distance,
    Limit,
    Spring,
    Groove,
    RotarySpring,
    RotaryLimit,
    Ratchet,
    Gear,
    Motor,
}

/// The numbers of every kind of joint. Each kind reads those that it has a use for.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct JointTuning {
    /// Each is in its own body's space.
    pub anchor_a: Vec2,
    pub anchor_b: Vec2,
    /// In the first body's space.
    pub groove_start: Vec2,
    pub groove_end: Vec2,
    pub min: f32,
    pub max: f32,
    pub stiffness: f32,
    pub damping: f32,
    pub phase: f32,
    /// A gear's ratio, or the angle of a ratchet's tooth.
    pub ratio: f32,
    pub rate: f32,
    pub max_force: f32,
}

/// The start of a `PhysicsJoint`. It lives until it is destroyed through its world, or until one of its bodies dies.
#[repr(C)]
pub struct PhysicsJoint {
    object: Object,
    pub body_a: Link<PhysicsBody>,
    pub body_b: Link<PhysicsBody>,
    pub world: Link<PhysicsWorld>,
    pub kind: Cell<JointKind>,
    /// Call `retune` after a change.
    pub tuning: Cell<JointTuning>,
    pub tag: Cell<i32>,
    pub enabled: Cell<bool>,
    pub bodies_collide: Cell<bool>,
    pub(super) state: Box<PhysicsJointState>,
}

#[derive(Default)]
pub struct PhysicsJointState {
    /// The length or angle that it keeps. Unless the game sets it, it is measured when the joint takes effect.
    rest: Cell<Option<f32>>,
    pub(super) constraints: RefCell<Vec<Rc<CpConstraint>>>,
    /// While it is in a world.
    pub(super) held_bodies: Cell<Option<[Pinned<PhysicsBody>; 2]>>,
    pub(super) is_doomed: Cell<bool>,
}

impl Counted for PhysicsJoint {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl PhysicsJoint {
    pub fn new(object: Object) -> Self {
        Self {
            object,
            body_a: Link::default(),
            body_b: Link::default(),
            world: Link::default(),
            kind: Cell::new(JointKind::Pin),
            tuning: Cell::new(JointTuning { max_force: IMMOVABLE, ..JointTuning::default() }),
            tag: Cell::default(),
            enabled: Cell::default(),
            bodies_collide: Cell::new(true),
            state: Box::default(),
        }
    }

    pub fn tie(&self, kind: JointKind, a: &PhysicsBody, b: &PhysicsBody) -> Result<(), &'static str> {
        if a.is(b) {
            return Err("a physics joint needs two different bodies");
        }
        self.kind.set(kind);
        for (link, body) in [(&self.body_a, a), (&self.body_b, b)] {
            link.set(Some(body));
            body.state.ties.push(self);
            body.state.joints.push(self);
        }
        Ok(())
    }

    pub fn bodies(&self) -> Option<[Pinned<PhysicsBody>; 2]> {
        Some([self.body_a.get()?, self.body_b.get()?])
    }

    /// One of its bodies may be dying, and so cannot be pinned.
    pub(super) fn untie(&self, from: &PhysicsBody) {
        let (near, far) =
            if self.body_a.points_to(from) { (&self.body_a, &self.body_b) } else { (&self.body_b, &self.body_a) };
        let other = far.get();
        [near, far].into_iter().for_each(|link| link.set(None));
        for body in other.as_deref().into_iter().chain([from]) {
            body.state.joints.remove(self);
            body.state.ties.remove(self);
        }
    }

    /// Ends it, whether or not it is in a world.
    pub fn destroy(&self) {
        match (self.world.get(), self.body_a.get()) {
            (Some(world), _) => world.remove_joint(self, true),
            (None, Some(body)) => self.untie(&body),
            (None, None) => {}
        }
    }

    /// The distance between the anchors, where cocos2d-x takes each for the other body's.
    pub fn crossed_span(&self) -> f32 {
        let JointTuning { anchor_a, anchor_b, .. } = self.tuning.get();
        self.span(anchor_b, anchor_a)
    }

    fn span(&self, on_a: Vec2, on_b: Vec2) -> f32 {
        self.bodies().map_or(0.0, |[a, b]| (b.motion().to_world(on_b) - a.motion().to_world(on_a)).length())
    }

    pub fn rest(&self) -> f32 {
        let clicked = self.state.constraints.borrow().first().and_then(|constraint| constraint.ratchet_angle());
        clicked.or(self.state.rest.get()).unwrap_or_else(|| self.measure_rest())
    }

    fn measure_rest(&self) -> f32 {
        let Some([a, b]) = self.bodies() else { return 0.0 };
        match self.kind.get() {
            JointKind::Spring => self.crossed_span(),
            // cocos2d-x hands the solver these degrees for radians.
            JointKind::RotarySpring => b.rotation() - a.rotation(),
            JointKind::Ratchet => b.motion().angle() - a.motion().angle(),
            _ => self.span(self.tuning.get().anchor_a, self.tuning.get().anchor_b),
        }
    }

    pub fn set_rest(&self, rest: f32) {
        self.state.rest.set(Some(rest));
        self.state.constraints.borrow().iter().for_each(|constraint| constraint.set_ratchet_angle(rest));
        self.retune();
    }

    pub fn retune(&self) {
        let constraints = self.state.constraints.borrow();
        constraints.first().inspect(|constraint| constraint.tune(self.link()));
        constraints.iter().for_each(|constraint| constraint.set_max_force(self.tuning.get().max_force));
    }

    fn link(&self) -> CpLink {
        let tuning @ JointTuning { min, max, stiffness, damping, phase, ratio, rate, .. } = self.tuning.get();
        let (anchors, rest) = ([tuning.anchor_a, tuning.anchor_b], self.state.rest.get().unwrap_or_default());
        match self.kind.get() {
            JointKind::Fixed | JointKind::PinAtPoint | JointKind::Pin => CpLink::Pivot { anchors },
            JointKind::Distance => CpLink::Rod { anchors, length: rest },
            JointKind::Limit => CpLink::Slide { anchors, min, max },
            JointKind::Spring => CpLink::Spring { anchors, length: rest, stiffness, damping },
            JointKind::Groove => CpLink::Groove { ends: [tuning.groove_start, tuning.groove_end], anchor: anchors[1] },
            JointKind::RotarySpring => CpLink::RotarySpring { angle: rest, stiffness, damping },
            JointKind::RotaryLimit => CpLink::RotaryLimit { min, max },
            JointKind::Ratchet => CpLink::Ratchet { phase, tooth: ratio },
            JointKind::Gear => CpLink::Gear { phase, ratio },
            JointKind::Motor => CpLink::Motor { rate },
        }
    }

    /// Makes its constraints, the first time that it takes effect, from where its bodies then are.
    pub(super) fn take_shape(&self, cx: &mut Cx) {
        let Some(bodies) = self.bodies().filter(|_| self.state.constraints.borrow().is_empty()) else { return };
        let (kind, tuning, rest) = (self.kind.get(), self.tuning.get(), self.rest());
        if matches!(kind, JointKind::Fixed | JointKind::PinAtPoint) {
            let [anchor_a, anchor_b] = bodies.each_ref().map(|body| body.motion().to_local(tuning.anchor_a));
            self.tuning.set(JointTuning { anchor_a, anchor_b, ..tuning });
        }
        let motions: [Rc<CpBody>; 2] = bodies.each_ref().map(|body| body.state.motion.clone());
        // It mends 15% of its error in each sixtieth of a second.
        let make = |link| CpConstraint::new(motions.clone(), link, (1.0_f32 - 0.15).powf(60.0));
        let weld = (kind == JointKind::Fixed).then_some(CpLink::Gear { phase: 0.0, ratio: 1.0 });
        self.state.constraints.replace([self.link()].into_iter().chain(weld).map(make).collect());
        self.set_rest(rest);
        if kind == JointKind::Fixed {
            self.bodies_collide.set(false);
            // cocos2d-x moves both nodes to the anchor, which lasts for one whose body stands still.
            for node in bodies.iter().filter_map(|body| body.node.get()) {
                node.dispatch().set_position(cx, tuning.anchor_a);
            }
        }
    }

    /// Turning it off takes it out of its world. As in cocos2d-x, it counts as off until it is first turned on.
    pub fn set_enabled(&self, enabled: bool) {
        if self.enabled.replace(enabled) && !enabled {
            self.world.get().inspect(|world| world.remove_joint(self, false));
        }
    }
}
