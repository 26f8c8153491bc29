//! A rigid body, with the limits and switches that Chipmunk 7 leaves to its user.

use std::cell::{Cell, UnsafeCell};
use std::ffi::c_void;
use std::mem;
use std::rc::Rc;

use super::sys::{self, call, cpBody};
use crate::geometry::Vec2;

/// Angles are in radians, anticlockwise.
#[repr(C)]
pub struct CpBody {
    raw: UnsafeCell<cpBody>,
    pub feels_gravity: Cell<bool>,
    pub speed_limit: Cell<f32>,
    pub spin_limit: Cell<f32>,
    /// These two act in every step, along the world's axes.
    pub steady_force: Cell<Vec2>,
    pub steady_torque: Cell<f32>,
    resting: Cell<bool>,
}

impl CpBody {
    /// A dynamic body whose mass and moment are one.
    pub fn new() -> Rc<Self> {
        let body = Rc::new(Self {
            // SAFETY: It holds only numbers, raw pointers and an optional function.
            raw: unsafe { mem::zeroed() },
            feels_gravity: Cell::new(true),
            speed_limit: Cell::new(f32::MAX),
            spin_limit: Cell::new(f32::MAX),
            steady_force: Cell::default(),
            steady_torque: Cell::default(),
            resting: Cell::default(),
        });
        call!(cpBodyInit(body.raw(), 1.0, 1.0));
        body.with(|raw| raw.velocity_func = Some(update_velocity));
        body
    }

    pub(super) fn raw(&self) -> *mut cpBody {
        std::ptr::from_ref(self).cast_mut().cast()
    }

    /// For a game that calls Chipmunk itself.
    pub fn as_ptr(&self) -> *mut c_void {
        self.raw().cast()
    }

    fn with<R>(&self, access: impl FnOnce(&mut cpBody) -> R) -> R {
        // SAFETY: Each `access` in this file only touches fields, so this is the only borrow.
        access(unsafe { &mut *self.raw.get() })
    }

    pub fn set_user_data<T>(&self, data: &T) {
        self.with(|raw| raw.user_data = std::ptr::from_ref(data).cast());
    }

    pub fn is_in_a_space(&self) -> bool {
        self.with(|raw| !raw.space.is_null())
    }

    /// One that is not positive is ignored: the solver would divide by it.
    pub fn set_mass(&self, mass: f32) {
        if mass > 0.0 {
            self.with(|raw| (raw.m, raw.m_inv) = (mass, mass.recip()));
        }
    }

    /// As [`Self::set_mass`].
    pub fn set_moment(&self, moment: f32) {
        if moment > 0.0 {
            self.with(|raw| (raw.i, raw.i_inv) = (moment, moment.recip()));
        }
    }

    /// Stops it, and lets nothing but its own velocity move it until it is given a mass again.
    pub fn make_kinematic(&self) {
        self.set_mass(f32::INFINITY);
        self.set_moment(f32::INFINITY);
        self.slow_down(0.0, 0.0);
    }

    pub fn position(&self) -> Vec2 {
        call!(cpBodyGetPosition(self.raw()))
    }

    pub fn set_position(&self, position: Vec2) {
        call!(cpBodySetPosition(self.raw(), position));
    }

    pub fn angle(&self) -> f32 {
        self.with(|raw| raw.a)
    }

    pub fn set_angle(&self, angle: f32) {
        call!(cpBodySetAngle(self.raw(), angle));
    }

    pub fn velocity(&self) -> Vec2 {
        self.with(|raw| raw.v)
    }

    pub fn set_velocity(&self, velocity: Vec2) {
        call!(cpBodySetVelocity(self.raw(), velocity));
    }

    pub fn spin(&self) -> f32 {
        self.with(|raw| raw.w)
    }

    pub fn set_spin(&self, spin: f32) {
        call!(cpBodySetAngularVelocity(self.raw(), spin));
    }

    /// Multiplies its velocity and its spin.
    pub fn slow_down(&self, linear: f32, angular: f32) {
        self.with(|raw| (raw.v, raw.w) = (raw.v * linear, raw.w * angular));
    }

    pub fn velocity_at_local(&self, point: Vec2) -> Vec2 {
        call!(cpBodyGetVelocityAtLocalPoint(self.raw(), point))
    }

    pub fn velocity_at_world(&self, point: Vec2) -> Vec2 {
        call!(cpBodyGetVelocityAtWorldPoint(self.raw(), point))
    }

    pub fn to_world(&self, point: Vec2) -> Vec2 {
        call!(cpBodyLocalToWorld(self.raw(), point))
    }

    pub fn to_local(&self, point: Vec2) -> Vec2 {
        call!(cpBodyWorldToLocal(self.raw(), point))
    }

    /// Both are in the body's space. A force lasts for one step.
    pub fn apply_force(&self, force: Vec2, point: Vec2) {
        call!(cpBodyApplyForceAtLocalPoint(self.raw(), force, point));
    }

    pub fn apply_impulse(&self, impulse: Vec2, point: Vec2) {
        call!(cpBodyApplyImpulseAtLocalPoint(self.raw(), impulse, point));
    }

    pub fn apply_world_impulse(&self, impulse: Vec2, point: Vec2) {
        call!(cpBodyApplyImpulseAtWorldPoint(self.raw(), impulse, point));
    }

    /// A torque that is for one step stays.
    pub fn clear_force(&self) {
        self.steady_force.take();
        self.steady_torque.take();
        call!(cpBodySetForce(self.raw(), Vec2::ZERO));
    }

    pub fn set_torque(&self, torque: f32) {
        call!(cpBodySetTorque(self.raw(), torque));
    }

    /// A resting body hangs where it is until something moves it. Chipmunk's own sleep would end in the same frame,
    /// when the body is put where its node is.
    pub fn set_resting(&self, resting: bool) {
        self.resting.set(resting);
        if resting {
            self.slow_down(0.0, 0.0);
        }
    }

    pub fn is_resting(&self) -> bool {
        self.resting.get() && self.with(|raw| (raw.v, raw.f, raw.w, raw.t) == (Vec2::ZERO, Vec2::ZERO, 0.0, 0.0))
    }
}

unsafe extern "C" fn update_velocity(raw: *mut cpBody, gravity: Vec2, damping: f32, dt: f32) {
    // SAFETY: Only a `CpBody`, which starts with the struct, has this function.
    let body = unsafe { &*raw.cast::<CpBody>() };
    if body.with(|raw| raw.m == f32::INFINITY) {
        return;
    }
    body.with(|raw| (raw.f, raw.t) = (raw.f + body.steady_force.get(), raw.t + body.steady_torque.get()));
    body.resting.set(body.is_resting());
    if body.resting.get() {
        return;
    }
    // SAFETY: Chipmunk has just passed this body.
    unsafe { sys::cpBodyUpdateVelocity(raw, Vec2::ZERO, damping, dt) };
    let gravity = if body.feels_gravity.get() { gravity } else { Vec2::ZERO };
    let (speed_limit, spin_limit) = (body.speed_limit.get(), body.spin_limit.get());
    body.with(|raw| {
        raw.v += gravity * dt;
        if raw.v.dot(raw.v) > speed_limit * speed_limit {
            raw.v = raw.v * raw.v.length().recip() * speed_limit;
        }
        raw.w = raw.w.max(-spin_limit).min(spin_limit);
    });
}
