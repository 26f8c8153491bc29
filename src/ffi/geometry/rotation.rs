//! Quaternions. Angles are in radians.

use glam::Quat;

use super::deliver;
use crate::geometry::{Quaternion, Vec3, rotation};

#[unsafe(no_mangle)]
pub extern "C" fn cocos_quaternion_about_axis(axis: Vec3, angle: f32) -> Quaternion {
    rotation::about_axis(axis.into(), angle).into()
}

/// Returns the angle.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_quaternion_to_axis_angle(quaternion: Quaternion, axis: Option<&mut Vec3>) -> f32 {
    let (direction, angle) = rotation::axis_and_angle(quaternion.into());
    deliver(Some(direction), axis);
    angle
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_quaternion_normalized(quaternion: Quaternion) -> Quaternion {
    rotation::normalized(quaternion.into()).into()
}

/// Leaves `out` alone if there is no inverse.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_quaternion_inverse(quaternion: Quaternion, out: &mut Quaternion) -> bool {
    deliver(rotation::inverse(quaternion.into()), Some(out))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_quaternion_product(outer: Quaternion, inner: Quaternion) -> Quaternion {
    (Quat::from(outer) * Quat::from(inner)).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_quaternion_rotate(quaternion: Quaternion, vector: Vec3) -> Vec3 {
    rotation::rotate(quaternion.into(), vector.into()).into()
}

/// The result is not normalised.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_quaternion_lerp(from: Quaternion, to: Quaternion, fraction: f32) -> Quaternion {
    (Quat::from(from) * (1.0 - fraction) + Quat::from(to) * fraction).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_quaternion_slerp(from: Quaternion, to: Quaternion, fraction: f32) -> Quaternion {
    rotation::slerp(from.into(), to.into(), fraction).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_quaternion_squad(
    from: Quaternion,
    to: Quaternion,
    from_control: Quaternion,
    to_control: Quaternion,
    fraction: f32,
) -> Quaternion {
    rotation::squad([from, to].map(Quat::from), [from_control, to_control].map(Quat::from), fraction).into()
}
