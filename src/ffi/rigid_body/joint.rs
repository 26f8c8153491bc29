//! Joints.

use super::{construct, destruct};
use crate::host::{Counted, enter};
use crate::rigid_body::{JointKind, PhysicsBody, PhysicsJoint};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_joint_construct(joint: *mut PhysicsJoint) {
    // SAFETY: Its constructor calls this.
    unsafe { construct(joint, PhysicsJoint::new) };
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_joint_destruct(joint: *mut PhysicsJoint) {
    // SAFETY: Its destructor calls this.
    unsafe { destruct(joint) }
}

/// From now on its bodies keep it alive.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_joint_tie(
    joint: &PhysicsJoint,
    kind: JointKind,
    a: Option<&PhysicsBody>,
    b: Option<&PhysicsBody>,
) -> bool {
    let bodies = a.zip(b).ok_or("a physics joint needs two bodies, and one is null");
    bodies.and_then(|(a, b)| joint.tie(kind, a, b)).inspect_err(|cause| log::error!("{cause}")).is_ok()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_joint_retune(joint: &PhysicsJoint) {
    joint.retune();
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_joint_crossed_span(joint: &PhysicsJoint) -> f32 {
    joint.crossed_span()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_joint_rest(joint: &PhysicsJoint) -> f32 {
    joint.rest()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_joint_set_rest(joint: &PhysicsJoint, rest: f32) {
    joint.set_rest(rest);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_joint_set_enabled(joint: &PhysicsJoint, enabled: bool) {
    enter(|_| joint.pin().set_enabled(enabled));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_joint_leave_world(joint: &PhysicsJoint) {
    enter(|_| joint.world.get().map(|world| world.remove_joint(joint, false)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_joint_destroy(joint: Option<&PhysicsJoint>) {
    enter(|_| joint.map(|joint| joint.pin().destroy()));
}
