//! A scene's world, and questions about what is in it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use super::contact::Contacts;
use super::following::Followers;
use super::roster::Roster;
use super::{PhysicsBody, PhysicsJoint, PhysicsShape};
use crate::chipmunk::{CpHit, CpSpace};
use crate::geometry::{Rect, Vec2};
use crate::host::{Counted, Cx, Link, Object, Pinned, Retained, Slot, Weak};
use crate::node::{Attachment, Node};

/// The start of a `PhysicsWorld`.
#[repr(C)]
pub struct PhysicsWorld {
    object: Object,
    pub scene: Link<Node>,
    pub gravity: Cell<Vec2>,
    pub speed: Cell<f32>,
    /// It steps once in this many frames.
    pub update_rate: Cell<i32>,
    pub substeps: Cell<i32>,
    /// Steps in a second, or zero for steps as long as the frames.
    pub fixed_rate: Cell<i32>,
    pub debug_mask: Cell<i32>,
    pub auto_step: Cell<bool>,
    pub state: Box<PhysicsWorldState>,
}

type Chore = Box<dyn FnOnce(&mut Cx, &PhysicsWorld)>;
pub type StepHook = RefCell<Option<Rc<dyn Fn(&mut Cx)>>>;

pub struct PhysicsWorldState {
    pub bodies: Roster<PhysicsBody>,
    pub before_step: StepHook,
    pub after_step: StepHook,
    pub(super) space: CpSpace<Pinned<PhysicsShape>>,
    pub(super) joints: Roster<PhysicsJoint>,
    pub(super) pending: PendingChanges,
    pub(super) contacts: RefCell<Contacts>,
    pub(super) followers: RefCell<Vec<Weak<PhysicsBody>>>,
    pub(super) scratch: Cell<Followers>,
    pub(super) debug_node: Slot<Node>,
    /// The time and the frames that it has yet to step through.
    pub(super) backlog: Cell<(f32, i32)>,
    chores: RefCell<VecDeque<Chore>>,
}

/// What waits for the start of the next update.
#[derive(Default)]
pub struct PendingChanges {
    pub arriving_bodies: Roster<PhysicsBody>,
    pub leaving_bodies: Roster<PhysicsBody>,
    pub arriving_joints: Roster<PhysicsJoint>,
    pub leaving_joints: Roster<PhysicsJoint>,
}

impl Counted for PhysicsWorld {
    fn object(&self) -> &Object {
        &self.object
    }
}

struct SceneWorld(Retained<PhysicsWorld>);

impl Attachment for SceneWorld {
    fn destroyed(&self, cx: &mut Cx, _: &Node) {
        self.0.scene.set(None);
        self.0.when_unlocked(cx, |cx, world| world.empty(cx));
    }
}

impl PhysicsWorld {
    pub fn new(object: Object) -> Self {
        let state = PhysicsWorldState {
            bodies: Roster::default(),
            before_step: RefCell::default(),
            after_step: RefCell::default(),
            space: CpSpace::new(),
            joints: Roster::default(),
            pending: PendingChanges::default(),
            contacts: RefCell::default(),
            followers: RefCell::default(),
            scratch: Cell::default(),
            debug_node: Slot::default(),
            backlog: Cell::default(),
            chores: RefCell::default(),
        };
        let world = Self {
            object,
            scene: Link::default(),
            gravity: Cell::default(),
            speed: Cell::new(1.0),
            update_rate: Cell::new(1),
            substeps: Cell::new(1),
            fixed_rate: Cell::default(),
            debug_mask: Cell::default(),
            auto_step: Cell::new(true),
            state: Box::new(state),
        };
        world.set_gravity(Vec2::new(0.0, -98.0));
        world
    }

    pub fn of(scene: &Node) -> Option<Pinned<Self>> {
        scene.attachment::<SceneWorld>().map(|world| world.0.pin())
    }

    /// The scene retains it.
    pub fn settle_in(&self, scene: &Node) {
        self.scene.set(Some(scene));
        scene.attach(SceneWorld(self.retain()));
    }

    pub fn set_gravity(&self, gravity: Vec2) {
        self.gravity.set(gravity);
        self.state.space.set_gravity(gravity);
    }

    /// Does something to the space now, or else as soon as the step or removal that is under way has ended.
    pub(super) fn when_unlocked(&self, cx: &mut Cx, chore: impl FnOnce(&mut Cx, &Self) + 'static) {
        if self.state.space.is_locked() {
            self.state.chores.borrow_mut().push_back(Box::new(chore));
        } else {
            chore(cx, self);
        }
    }

    pub(super) fn do_chores(&self, cx: &mut Cx) {
        let next = || self.state.chores.borrow_mut().pop_front();
        while !self.state.space.is_locked()
            && let Some(chore) = next()
        {
            chore(cx, self);
        }
    }

    /// Whether the shape is still on one of its bodies. A game may remove what a query found as it goes through them.
    pub fn has_shape(&self, shape: &PhysicsShape) -> bool {
        shape.body.get().is_some_and(|body| body.settings().world.points_to(self))
    }

    /// In no particular order.
    pub fn cast_ray(&self, cx: &mut Cx, from: Vec2, to: Vec2) -> Vec<CpHit<Pinned<PhysicsShape>>> {
        self.admit_bodies(cx);
        self.state.space.cast_ray(from, to)
    }

    /// Those whose bounding boxes meet the rectangle.
    pub fn shapes_in(&self, cx: &mut Cx, rect: Rect) -> Vec<Pinned<PhysicsShape>> {
        self.admit_bodies(cx);
        self.state.space.shapes_in(rect)
    }

    /// Unlike those two, this and the next miss the bodies that were added since the last update or query.
    pub fn shapes_at(&self, point: Vec2) -> Vec<Pinned<PhysicsShape>> {
        self.state.space.shapes_at(point)
    }

    pub fn shape_at(&self, point: Vec2) -> Option<Pinned<PhysicsShape>> {
        self.state.space.shape_at(point)
    }
}
