//! A body: its mass, its shapes and its motion.

use std::cell::Cell;
use std::rc::Rc;

use super::following::Following;
use super::inertia::Inertia;
use super::roster::Roster;
use super::{IMMOVABLE, PhysicsJoint, PhysicsShape, PhysicsWorld};
use crate::chipmunk::CpBody;
use crate::geometry::Vec2;
use crate::host::{Counted, Cx, Link, Object};
use crate::node::Node;

/// The start of a `PhysicsBody`, which is that of every `Component`.
#[repr(C)]
pub struct PhysicsBody {
    object: Object,
    pub node: Link<Node>,
    pub state: Box<PhysicsBodyState>,
    pub enabled: Cell<bool>,
}

/// What the host reads directly. It may also write the dampings and the tag.
#[repr(C)]
pub struct PhysicsBodySettings {
    pub world: Link<PhysicsWorld>,
    pub mass: Cell<Inertia>,
    pub moment: Cell<Inertia>,
    /// The part of its velocity that it loses in a second.
    pub linear_damping: Cell<f32>,
    pub angular_damping: Cell<f32>,
    /// From the centre of its node to its own origin, in the world's space.
    pub position_offset: Cell<Vec2>,
    pub rotation_offset: Cell<f32>,
    pub tag: Cell<i32>,
    pub dynamic: Cell<bool>,
    pub turns: Cell<bool>,
}

pub struct PhysicsBodyState {
    pub settings: PhysicsBodySettings,
    pub motion: Rc<CpBody>,
    pub shapes: Roster<PhysicsShape>,
    /// Those that the game has not removed.
    pub joints: Roster<PhysicsJoint>,
    /// Keeps alive those joints too that may be added again.
    pub(super) ties: Roster<PhysicsJoint>,
    /// The world whose space it is in. That lags behind `settings.world`.
    pub(super) simulated_by: Link<PhysicsWorld>,
    pub(super) following: Following,
}

impl Counted for PhysicsBody {
    fn object(&self) -> &Object {
        &self.object
    }
}

impl PhysicsBody {
    pub fn new(object: Object) -> Self {
        let settings = PhysicsBodySettings {
            world: Link::default(),
            mass: Cell::new(Inertia::standing_in(1.0)),
            moment: Cell::new(Inertia::standing_in(200.0)),
            linear_damping: Cell::default(),
            angular_damping: Cell::default(),
            position_offset: Cell::default(),
            rotation_offset: Cell::default(),
            tag: Cell::default(),
            dynamic: Cell::new(true),
            turns: Cell::new(true),
        };
        let state = Box::new(PhysicsBodyState {
            settings,
            motion: CpBody::new(),
            shapes: Roster::default(),
            joints: Roster::default(),
            ties: Roster::default(),
            simulated_by: Link::default(),
            following: Following::default(),
        });
        let body = Self { object, node: Link::default(), state, enabled: Cell::new(true) };
        body.change_moment(|moment| moment);
        body
    }

    pub fn settings(&self) -> &PhysicsBodySettings {
        &self.state.settings
    }

    pub fn motion(&self) -> &CpBody {
        &self.state.motion
    }

    pub fn change_mass(&self, change: impl FnOnce(Inertia) -> Inertia) {
        let PhysicsBodySettings { mass, dynamic, .. } = self.settings();
        mass.set(change(mass.get()));
        if dynamic.get() {
            self.motion().set_mass(mass.get().value);
        }
    }

    pub fn change_moment(&self, change: impl FnOnce(Inertia) -> Inertia) {
        let PhysicsBodySettings { moment, dynamic, turns, .. } = self.settings();
        moment.set(change(moment.get()));
        if dynamic.get() && turns.get() {
            self.motion().set_moment(moment.get().value);
        }
    }

    pub fn set_mass(&self, value: f32) {
        if value > 0.0 {
            self.change_mass(|mass| mass.chosen(value));
        }
    }

    pub fn set_moment(&self, value: f32) {
        self.change_moment(|moment| moment.chosen(value));
    }

    pub fn add_mass(&self, part: f32) {
        self.change_mass(|mass| mass.plus(part));
    }

    pub fn add_moment(&self, part: f32) {
        self.change_moment(|moment| moment.plus(part));
    }

    /// As in cocos2d-x, a body that is made dynamic again can turn, even if that was turned off.
    pub fn set_dynamic(&self, cx: &mut Cx, dynamic: bool) {
        if self.settings().dynamic.replace(dynamic) == dynamic {
            return;
        }
        self.when_unlocked(cx, |_, body| {
            let PhysicsBodySettings { mass, moment, dynamic, .. } = body.settings();
            if dynamic.get() {
                body.motion().set_mass(mass.get().value);
                body.motion().set_moment(moment.get().value);
            } else {
                body.motion().make_kinematic();
            }
        });
    }

    pub fn set_turns(&self, turns: bool) {
        if self.settings().turns.replace(turns) != turns {
            self.motion().set_moment(if turns { self.settings().moment.get().value } else { IMMOVABLE });
        }
    }

    pub fn damp(&self, dt: f32) {
        let PhysicsBodySettings { linear_damping, angular_damping, dynamic, .. } = self.settings();
        if dynamic.get() {
            let [linear, angular] =
                [linear_damping, angular_damping].map(|rate| (1.0 - dt * rate.get()).clamp(0.0, 1.0));
            self.motion().slow_down(linear, angular);
        }
    }

    /// A shape that another body has is taken from it. Unless it `weighs`, the mass and moment stay as they are.
    pub fn add_shape(&self, cx: &mut Cx, shape: &PhysicsShape, weighs: bool) {
        if self.state.shapes.contains(shape) {
            return;
        }
        shape.body.get().inspect(|previous| previous.remove_shape(cx, shape, true));
        shape.body.set(Some(self));
        self.state.shapes.push(shape);
        if weighs {
            self.count_shape(shape, 1.0);
        }
        self.refit(cx, shape);
    }

    pub fn remove_shape(&self, cx: &mut Cx, shape: &PhysicsShape, weighs: bool) {
        let shape = shape.pin();
        if self.state.shapes.remove(&shape) {
            if weighs {
                self.count_shape(&shape, -1.0);
            }
            self.refit(cx, &shape);
        }
    }

    pub fn remove_all_shapes(&self, cx: &mut Cx, weighs: bool) {
        self.state.shapes.snapshot().iter().for_each(|shape| self.remove_shape(cx, shape, weighs));
    }

    fn count_shape(&self, shape: &PhysicsShape, sign: f32) {
        self.add_mass(sign * shape.mass.get());
        self.add_moment(sign * shape.moment.get());
    }

    /// A shape that leaves still knows its body while the contacts that it had are ending.
    fn refit(&self, cx: &mut Cx, shape: &PhysicsShape) {
        let shape = shape.pin();
        self.when_unlocked(cx, move |cx, body| {
            match body.state.simulated_by.get() {
                Some(world) if body.state.shapes.contains(&shape) => world.put_in_shape(body, &shape),
                Some(world) => world.take_out_shape(cx, &shape),
                None => {}
            }
            if shape.body.points_to(body) && !body.state.shapes.contains(&shape) {
                shape.body.set(None);
            }
        });
    }

    pub(super) fn scale_shapes(&self, scale: Vec2) {
        let count = |shape: &PhysicsShape, sign: f32| {
            self.change_mass(|mass| if mass.is_chosen { mass } else { mass.plus(sign * shape.mass.get()) });
            self.change_moment(|moment| if moment.is_chosen { moment } else { moment.plus(sign * shape.moment.get()) });
        };
        self.state.shapes.for_each(|shape| {
            count(shape, -1.0);
            shape.set_scale(scale);
            count(shape, 1.0);
        });
    }

    fn when_unlocked(&self, cx: &mut Cx, chore: impl FnOnce(&mut Cx, &Self) + 'static) {
        let body = self.pin();
        match self.state.simulated_by.get() {
            Some(world) => world.when_unlocked(cx, move |cx, _| chore(cx, &body)),
            None => chore(cx, self),
        }
    }
}

impl Drop for PhysicsBody {
    fn drop(&mut self) {
        self.state.shapes.for_each(|shape| shape.body.set(None));
        // The host's vector may be gone already.
        self.state.joints.mirror.set(None);
        self.state.ties.snapshot().iter().for_each(|joint| joint.untie(self));
    }
}
