//! The parts of Chipmunk's headers that the engine uses.
#![allow(non_snake_case, non_camel_case_types)]

use std::ffi::c_void;

use crate::geometry::{Affine, Vec2};

pub type Pointer = *mut c_void;
pub type Bool = u8;

/// The whole of the struct in `chipmunk_private.h`, since the engine allocates it.
#[repr(C)]
pub struct cpBody {
    pub velocity_func: Option<unsafe extern "C" fn(*mut cpBody, gravity: Vec2, damping: f32, dt: f32)>,
    position_func: Pointer,
    pub m: f32,
    pub m_inv: f32,
    pub i: f32,
    pub i_inv: f32,
    cog: Vec2,
    p: Vec2,
    pub v: Vec2,
    pub f: Vec2,
    pub a: f32,
    pub w: f32,
    pub t: f32,
    transform: Affine,
    pub user_data: *const c_void,
    v_bias: Vec2,
    w_bias: f32,
    pub space: Pointer,
    lists: [Pointer; 3],
    sleeping: [Pointer; 2],
    idle_time: f32,
}

#[repr(C)]
pub struct cpShapeFilter {
    pub group: usize,
    pub categories: u32,
    pub mask: u32,
}

impl cpShapeFilter {
    pub const ALL: Self = Self { group: 0, categories: !0, mask: !0 };
}

#[repr(C)]
pub struct cpBB {
    pub low: Vec2,
    pub high: Vec2,
}

#[repr(C)]
#[derive(Default)]
pub struct cpPointQueryInfo {
    shape: usize,
    point: Vec2,
    distance: f32,
    gradient: Vec2,
}

/// Chipmunk ignores the result of the last two.
#[repr(C)]
pub struct cpCollisionHandler {
    types: [usize; 2],
    pub phases: [unsafe extern "C-unwind" fn(arbiter: Pointer, space: Pointer, data: Pointer) -> Bool; 4],
    pub data: Pointer,
}

/// Chipmunk passes these colours back, and the engine uses their first channel to tell what a figure stands for.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct RoleColor(pub f32, pub f32, pub f32, pub f32);

#[repr(C)]
pub struct cpSpaceDebugDrawOptions {
    pub circle: unsafe extern "C" fn(Vec2, angle: f32, radius: f32, outline: RoleColor, fill: RoleColor, Pointer),
    pub segment: unsafe extern "C" fn(Vec2, Vec2, RoleColor, Pointer),
    pub fat_segment: unsafe extern "C" fn(Vec2, Vec2, radius: f32, outline: RoleColor, fill: RoleColor, Pointer),
    pub polygon:
        unsafe extern "C" fn(count: i32, *const Vec2, radius: f32, outline: RoleColor, fill: RoleColor, Pointer),
    pub dot: unsafe extern "C" fn(size: f32, Vec2, RoleColor, Pointer),
    pub flags: i32,
    pub outline: RoleColor,
    pub fill_of: unsafe extern "C" fn(shape: Pointer, Pointer) -> RoleColor,
    pub constraint: RoleColor,
    pub contact: RoleColor,
    pub data: Pointer,
}

pub type PointFunc = unsafe extern "C" fn(shape: Pointer, point: Vec2, distance: f32, gradient: Vec2, data: Pointer);
pub type SegmentFunc = unsafe extern "C" fn(shape: Pointer, point: Vec2, normal: Vec2, alpha: f32, data: Pointer);
pub type BoxFunc = unsafe extern "C" fn(shape: Pointer, data: Pointer);

/// `library/build.rs` gives each symbol this prefix.
macro_rules! functions {
    ($($name:ident($($parameter:ty),*) $(-> $result:ty)?;)*) => {
        unsafe extern "C-unwind" {$(
            #[link_name = concat!("cocos7_", stringify!($name))]
            pub fn $name($(_: $parameter),*) $(-> $result)?;
        )*}
    };
}

functions! {
    cpAreaForCircle(f32, f32) -> f32;
    cpAreaForPoly(i32, *const Vec2, f32) -> f32;
    cpCentroidForPoly(i32, *const Vec2) -> Vec2;
    cpMomentForCircle(f32, f32, f32, Vec2) -> f32;
    cpMomentForPoly(f32, i32, *const Vec2, Vec2, f32) -> f32;

    cpBodyInit(*mut cpBody, f32, f32) -> *mut cpBody;
    cpBodyGetPosition(*mut cpBody) -> Vec2;
    cpBodySetPosition(*mut cpBody, Vec2);
    cpBodySetAngle(*mut cpBody, f32);
    cpBodySetVelocity(*mut cpBody, Vec2);
    cpBodySetAngularVelocity(*mut cpBody, f32);
    cpBodySetForce(*mut cpBody, Vec2);
    cpBodySetTorque(*mut cpBody, f32);
    cpBodyLocalToWorld(*mut cpBody, Vec2) -> Vec2;
    cpBodyWorldToLocal(*mut cpBody, Vec2) -> Vec2;
    cpBodyGetVelocityAtLocalPoint(*mut cpBody, Vec2) -> Vec2;
    cpBodyGetVelocityAtWorldPoint(*mut cpBody, Vec2) -> Vec2;
    cpBodyApplyForceAtLocalPoint(*mut cpBody, Vec2, Vec2);
    cpBodyApplyImpulseAtLocalPoint(*mut cpBody, Vec2, Vec2);
    cpBodyApplyImpulseAtWorldPoint(*mut cpBody, Vec2, Vec2);
    cpBodyUpdateVelocity(*mut cpBody, Vec2, f32, f32);

    cpCircleShapeNew(*mut cpBody, f32, Vec2) -> Pointer;
    cpCircleShapeSetRadius(Pointer, f32);
    cpCircleShapeSetOffset(Pointer, Vec2);
    cpSegmentShapeNew(*mut cpBody, Vec2, Vec2, f32) -> Pointer;
    cpSegmentShapeSetEndpoints(Pointer, Vec2, Vec2);
    cpPolyShapeNew(*mut cpBody, i32, *const Vec2, Affine, f32) -> Pointer;
    cpPolyShapeGetCount(Pointer) -> i32;
    cpPolyShapeGetVert(Pointer, i32) -> Vec2;
    cpPolyShapeSetVertsRaw(Pointer, i32, *const Vec2);
    cpShapeFree(Pointer);
    cpShapeGetSpace(Pointer) -> Pointer;
    cpShapeSetBody(Pointer, *mut cpBody);
    cpShapeSetUserData(Pointer, *const c_void);
    cpShapeGetSensor(Pointer) -> Bool;
    cpShapeSetSensor(Pointer, Bool);
    cpShapeSetElasticity(Pointer, f32);
    cpShapeSetFriction(Pointer, f32);
    cpShapeSetFilter(Pointer, cpShapeFilter);
    cpShapePointQuery(Pointer, Vec2, *mut cpPointQueryInfo) -> f32;

    cpPivotJointNew2(*mut cpBody, *mut cpBody, Vec2, Vec2) -> Pointer;
    cpPivotJointSetAnchorA(Pointer, Vec2);
    cpPivotJointSetAnchorB(Pointer, Vec2);
    cpPinJointNew(*mut cpBody, *mut cpBody, Vec2, Vec2) -> Pointer;
    cpPinJointSetAnchorA(Pointer, Vec2);
    cpPinJointSetAnchorB(Pointer, Vec2);
    cpPinJointSetDist(Pointer, f32);
    cpSlideJointNew(*mut cpBody, *mut cpBody, Vec2, Vec2, f32, f32) -> Pointer;
    cpSlideJointSetAnchorA(Pointer, Vec2);
    cpSlideJointSetAnchorB(Pointer, Vec2);
    cpSlideJointSetMin(Pointer, f32);
    cpSlideJointSetMax(Pointer, f32);
    cpDampedSpringNew(*mut cpBody, *mut cpBody, Vec2, Vec2, f32, f32, f32) -> Pointer;
    cpDampedSpringSetAnchorA(Pointer, Vec2);
    cpDampedSpringSetAnchorB(Pointer, Vec2);
    cpDampedSpringSetRestLength(Pointer, f32);
    cpDampedSpringSetStiffness(Pointer, f32);
    cpDampedSpringSetDamping(Pointer, f32);
    cpGrooveJointNew(*mut cpBody, *mut cpBody, Vec2, Vec2, Vec2) -> Pointer;
    cpGrooveJointSetGrooveA(Pointer, Vec2);
    cpGrooveJointSetGrooveB(Pointer, Vec2);
    cpGrooveJointSetAnchorB(Pointer, Vec2);
    cpDampedRotarySpringNew(*mut cpBody, *mut cpBody, f32, f32, f32) -> Pointer;
    cpDampedRotarySpringSetRestAngle(Pointer, f32);
    cpDampedRotarySpringSetStiffness(Pointer, f32);
    cpDampedRotarySpringSetDamping(Pointer, f32);
    cpRotaryLimitJointNew(*mut cpBody, *mut cpBody, f32, f32) -> Pointer;
    cpRotaryLimitJointSetMin(Pointer, f32);
    cpRotaryLimitJointSetMax(Pointer, f32);
    cpRatchetJointNew(*mut cpBody, *mut cpBody, f32, f32) -> Pointer;
    cpRatchetJointGetAngle(Pointer) -> f32;
    cpRatchetJointSetAngle(Pointer, f32);
    cpRatchetJointSetPhase(Pointer, f32);
    cpRatchetJointSetRatchet(Pointer, f32);
    cpGearJointNew(*mut cpBody, *mut cpBody, f32, f32) -> Pointer;
    cpGearJointSetPhase(Pointer, f32);
    cpGearJointSetRatio(Pointer, f32);
    cpSimpleMotorNew(*mut cpBody, *mut cpBody, f32) -> Pointer;
    cpSimpleMotorSetRate(Pointer, f32);
    cpConstraintFree(Pointer);
    cpConstraintGetSpace(Pointer) -> Pointer;
    cpConstraintSetMaxForce(Pointer, f32);
    cpConstraintSetErrorBias(Pointer, f32);

    cpArbiterGetShapes(Pointer, *mut Pointer, *mut Pointer);
    cpArbiterGetUserData(Pointer) -> usize;
    cpArbiterSetUserData(Pointer, usize);
    cpArbiterGetCount(Pointer) -> i32;
    cpArbiterGetPointA(Pointer, i32) -> Vec2;
    cpArbiterGetNormal(Pointer) -> Vec2;
    cpArbiterGetRestitution(Pointer) -> f32;
    cpArbiterSetRestitution(Pointer, f32);
    cpArbiterGetFriction(Pointer) -> f32;
    cpArbiterSetFriction(Pointer, f32);
    cpArbiterGetSurfaceVelocity(Pointer) -> Vec2;
    cpArbiterSetSurfaceVelocity(Pointer, Vec2);
    cpArbiterIgnore(Pointer) -> Bool;

    cpSpaceNew() -> Pointer;
    cpSpaceFree(Pointer);
    cpSpaceIsLocked(Pointer) -> Bool;
    cpSpaceUnlock(Pointer, Bool);
    cpSpaceSetGravity(Pointer, Vec2);
    cpSpaceAddDefaultCollisionHandler(Pointer) -> *mut cpCollisionHandler;
    cpSpaceAddBody(Pointer, *mut cpBody) -> Pointer;
    cpSpaceRemoveBody(Pointer, *mut cpBody);
    cpSpaceAddShape(Pointer, Pointer) -> Pointer;
    cpSpaceRemoveShape(Pointer, Pointer);
    cpSpaceAddConstraint(Pointer, Pointer) -> Pointer;
    cpSpaceRemoveConstraint(Pointer, Pointer);
    cpSpaceStep(Pointer, f32);
    cpSpacePointQuery(Pointer, Vec2, f32, cpShapeFilter, PointFunc, Pointer);
    cpSpacePointQueryNearest(Pointer, Vec2, f32, cpShapeFilter, *mut cpPointQueryInfo) -> Pointer;
    cpSpaceSegmentQuery(Pointer, Vec2, Vec2, f32, cpShapeFilter, SegmentFunc, Pointer);
    cpSpaceBBQuery(Pointer, cpBB, cpShapeFilter, BoxFunc, Pointer);
    cpSpaceDebugDraw(Pointer, *mut cpSpaceDebugDrawOptions);
}

/// Calls a function whose pointers come from a live wrapper of the kind that it expects.
macro_rules! call {
    ($name:ident($($argument:expr),*)) => {
        // SAFETY: A wrapper owns its pointer, and keeps alive whatever Chipmunk reaches from it.
        unsafe { $crate::chipmunk::sys::$name($($argument),*) }
    };
}
pub(super) use call;
