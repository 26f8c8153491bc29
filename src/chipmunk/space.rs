//! The simulation, its collisions and its queries.

use std::cell::{Cell, RefCell};
use std::ptr::{self, NonNull};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::sys::{Bool, Pointer, call, cpBB, cpPointQueryInfo, cpShapeFilter};
use super::{CpBody, CpConstraint, CpShape};
use crate::geometry::{Rect, Vec2};

/// In the order of a collision's life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CpPhase {
    Begin,
    PreSolve,
    PostSolve,
    Separate,
}

/// Hears of collisions. In the first two phases, false lets the shapes pass through each other.
type Referee<'a> = &'a mut dyn FnMut(CpPhase, &CpArbiter) -> bool;
type RefereeSlot = Cell<Option<NonNull<Referee<'static>>>>;

/// Each shape in it carries a `T`, which is what collisions and queries report.
pub struct CpSpace<T> {
    pub(super) raw: Pointer,
    referee: Rc<RefereeSlot>,
    bodies: RefCell<FxHashMap<Pointer, Rc<CpBody>>>,
    shapes: RefCell<FxHashMap<Pointer, Placed<T>>>,
    constraints: RefCell<FxHashMap<Pointer, Rc<CpConstraint>>>,
}

struct Placed<T> {
    label: T,
    _shape: Rc<CpShape>,
    _body: Rc<CpBody>,
}

pub struct CpHit<T> {
    pub shape: T,
    pub point: Vec2,
    pub normal: Vec2,
    pub fraction: f32,
}

impl<T> CpSpace<T> {
    pub fn new() -> Self {
        let (raw, referee) = (call!(cpSpaceNew()), Rc::<RefereeSlot>::default());
        let handler = call!(cpSpaceAddDefaultCollisionHandler(raw));
        // SAFETY: The handler is a part of the space, which the slot outlives.
        unsafe {
            (*handler).phases = [report::<0>, report::<1>, report::<2>, report::<3>];
            (*handler).data = Rc::as_ptr(&referee).cast_mut().cast();
        }
        Self { raw, referee, bodies: RefCell::default(), shapes: RefCell::default(), constraints: RefCell::default() }
    }

    /// It is locked while it reports a collision. Nothing can then be added or removed, and it cannot step.
    pub fn is_locked(&self) -> bool {
        call!(cpSpaceIsLocked(self.raw)) != 0
    }

    pub fn set_gravity(&self, gravity: Vec2) {
        call!(cpSpaceSetGravity(self.raw, gravity));
    }

    pub fn add_body(&self, body: &Rc<CpBody>) {
        if !self.is_locked() && !body.is_in_a_space() {
            call!(cpSpaceAddBody(self.raw, body.raw()));
            self.bodies.borrow_mut().insert(body.as_ptr(), body.clone());
        }
    }

    pub fn remove_body(&self, body: &CpBody) {
        if !self.is_locked() && self.bodies.borrow_mut().remove(&body.as_ptr()).is_some() {
            call!(cpSpaceRemoveBody(self.raw, body.raw()));
        }
    }

    pub fn add_shape(&self, shape: &Rc<CpShape>, body: &Rc<CpBody>, label: T) {
        if !self.is_locked() && call!(cpShapeGetSpace(shape.raw)).is_null() {
            call!(cpShapeSetBody(shape.raw, body.raw()));
            call!(cpSpaceAddShape(self.raw, shape.raw));
            self.shapes.borrow_mut().insert(shape.raw, Placed { label, _shape: shape.clone(), _body: body.clone() });
        }
    }

    /// The referee hears of the collisions that this ends.
    pub fn remove_shape(&self, shape: &CpShape, referee: Referee<'_>) {
        if !self.is_locked() && call!(cpShapeGetSpace(shape.raw)) == self.raw {
            self.refereed(referee, || take_out(self.raw, shape.raw));
            self.shapes.borrow_mut().remove(&shape.raw);
        }
    }

    pub fn add_constraint(&self, constraint: &Rc<CpConstraint>) {
        if !self.is_locked() && call!(cpConstraintGetSpace(constraint.raw)).is_null() {
            call!(cpSpaceAddConstraint(self.raw, constraint.raw));
            self.constraints.borrow_mut().insert(constraint.raw, constraint.clone());
        }
    }

    pub fn remove_constraint(&self, constraint: &CpConstraint) {
        if !self.is_locked() && self.constraints.borrow_mut().remove(&constraint.raw).is_some() {
            call!(cpSpaceRemoveConstraint(self.raw, constraint.raw));
        }
    }

    pub fn step(&self, dt: f32, referee: Referee<'_>) {
        if !self.is_locked() {
            self.refereed(referee, || call!(cpSpaceStep(self.raw, dt)));
        }
    }

    fn refereed(&self, mut referee: Referee<'_>, work: impl FnOnce()) {
        struct Restore<'a, T>(&'a CpSpace<T>, Option<NonNull<Referee<'static>>>);
        impl<T> Drop for Restore<'_, T> {
            fn drop(&mut self) {
                self.0.referee.set(self.1);
                // A game's exception has passed through Chipmunk.
                while self.0.is_locked() {
                    call!(cpSpaceUnlock(self.0.raw, 0));
                }
            }
        }
        let _restore = Restore(self, self.referee.replace(Some(NonNull::from(&mut referee).cast())));
        work();
    }
}

/// Queries gather their results first, so a game may change the space while it goes through them.
impl<T: Clone> CpSpace<T> {
    /// `None` for a shape that a game has added through Chipmunk's own functions.
    fn label(&self, shape: Pointer) -> Option<T> {
        self.shapes.borrow().get(&shape).map(|placed| placed.label.clone())
    }

    pub fn shapes_of(&self, arbiter: &CpArbiter) -> Option<[T; 2]> {
        let (mut a, mut b) = (ptr::null_mut(), ptr::null_mut());
        call!(cpArbiterGetShapes(arbiter.0, &mut a, &mut b));
        Some([self.label(a)?, self.label(b)?])
    }

    pub fn shapes_at(&self, point: Vec2) -> Vec<T> {
        unsafe extern "C" fn found(shape: Pointer, _: Vec2, _: f32, _: Vec2, list: Pointer) {
            // SAFETY: It is the list below.
            unsafe { push(list, shape) }
        }
        let shapes = gather(|list| call!(cpSpacePointQuery(self.raw, point, 0.0, cpShapeFilter::ALL, found, list)));
        shapes.into_iter().filter_map(|shape| self.label(shape)).collect()
    }

    /// The one that the point is deepest in, other than a sensor.
    pub fn shape_at(&self, point: Vec2) -> Option<T> {
        let info = &mut cpPointQueryInfo::default();
        self.label(call!(cpSpacePointQueryNearest(self.raw, point, 0.0, cpShapeFilter::ALL, info)))
    }

    /// Those whose bounding boxes meet the rectangle.
    pub fn shapes_in(&self, rect: Rect) -> Vec<T> {
        let bounds = cpBB { low: rect.origin, high: rect.max() };
        let shapes = gather(|list| call!(cpSpaceBBQuery(self.raw, bounds, cpShapeFilter::ALL, push_shape, list)));
        shapes.into_iter().filter_map(|shape| self.label(shape)).collect()
    }

    /// In no particular order.
    pub fn cast_ray(&self, from: Vec2, to: Vec2) -> Vec<CpHit<T>> {
        unsafe extern "C" fn found(shape: Pointer, point: Vec2, normal: Vec2, fraction: f32, list: Pointer) {
            // SAFETY: It is the list below.
            unsafe { push(list, CpHit { shape, point, normal, fraction }) }
        }
        let hits = gather(|list| call!(cpSpaceSegmentQuery(self.raw, from, to, 0.0, cpShapeFilter::ALL, found, list)));
        let labelled = |CpHit { shape, point, normal, fraction }| {
            Some(CpHit { shape: self.label(shape)?, point, normal, fraction })
        };
        hits.into_iter().filter_map(labelled).collect()
    }
}

impl<T> Drop for CpSpace<T> {
    fn drop(&mut self) {
        self.constraints.get_mut().keys().for_each(|&constraint| call!(cpSpaceRemoveConstraint(self.raw, constraint)));
        self.shapes.get_mut().keys().for_each(|&shape| take_out(self.raw, shape));
        self.bodies.get_mut().keys().for_each(|&body| call!(cpSpaceRemoveBody(self.raw, body.cast())));
        call!(cpSpaceFree(self.raw));
    }
}

fn take_out(space: Pointer, shape: Pointer) {
    call!(cpSpaceRemoveShape(space, shape));
    call!(cpShapeSetBody(shape, ptr::null_mut()));
}

/// Lends a list, for Chipmunk's callbacks to [`push`] to.
pub(super) fn gather<Item>(fill: impl FnOnce(Pointer)) -> Vec<Item> {
    let mut items = Vec::new();
    fill((&raw mut items).cast());
    items
}

/// # Safety
/// The list is one that [`gather`] is lending, for items of this type.
pub(super) unsafe fn push<Item>(list: Pointer, item: Item) {
    // SAFETY: The caller promises it.
    unsafe { &mut *list.cast::<Vec<Item>>() }.push(item);
}

unsafe extern "C" fn push_shape(shape: Pointer, list: Pointer) {
    // SAFETY: It is given only with a list of pointers.
    unsafe { push(list, shape) }
}

unsafe extern "C-unwind" fn report<const PHASE: usize>(arbiter: Pointer, _: Pointer, slot: Pointer) -> Bool {
    let phase = [CpPhase::Begin, CpPhase::PreSolve, CpPhase::PostSolve, CpPhase::Separate][PHASE];
    // SAFETY: The slot holds a referee only during `refereed`. The space is locked while the referee runs, so it is
    // not called again meanwhile.
    let referee = unsafe { (*slot.cast::<RefereeSlot>()).get().map(|mut referee| referee.as_mut()) };
    referee.is_none_or(|referee| referee(phase, &CpArbiter(arbiter))).into()
}

/// Two shapes that touch. It is lent for one report.
pub struct CpArbiter(Pointer);

impl CpArbiter {
    /// A number that stays with the pair from one report to the next.
    pub fn note(&self) -> usize {
        call!(cpArbiterGetUserData(self.0))
    }

    pub fn set_note(&self, note: usize) {
        call!(cpArbiterSetUserData(self.0, note));
    }

    /// On the surface of the first shape.
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        (0..call!(cpArbiterGetCount(self.0))).map(|index| call!(cpArbiterGetPointA(self.0, index)))
    }

    pub fn normal(&self) -> Vec2 {
        call!(cpArbiterGetNormal(self.0))
    }

    /// The restitution, friction and surface velocity that the solver is to use.
    pub fn surface(&self) -> (f32, f32, Vec2) {
        let velocity = call!(cpArbiterGetSurfaceVelocity(self.0));
        (call!(cpArbiterGetRestitution(self.0)), call!(cpArbiterGetFriction(self.0)), velocity)
    }

    pub fn set_surface(&self, restitution: f32, friction: f32, velocity: Vec2) {
        call!(cpArbiterSetRestitution(self.0, restitution));
        call!(cpArbiterSetFriction(self.0, friction));
        call!(cpArbiterSetSurfaceVelocity(self.0, velocity));
    }

    /// Lets the shapes pass through each other until they have parted.
    pub fn ignore(&self) {
        call!(cpArbiterIgnore(self.0));
    }
}
