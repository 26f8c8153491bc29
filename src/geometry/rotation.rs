//! Quaternions. Unlike glam's own functions, these accept any length and keep cocos2d-x's choice of sign.

use glam::{Mat3, Quat, Vec3};

use super::{EPSILON, TOLERANCE};

/// A vector too short to have a direction stays as it is.
pub(super) fn unit(vector: Vec3) -> Vec3 {
    if vector.length() < TOLERANCE { vector } else { vector.normalize() }
}

pub fn about_axis(axis: Vec3, radians: f32) -> Quat {
    Quat::from_axis_angle(unit(axis), radians)
}

pub fn axis_and_angle(rotation: Quat) -> (Vec3, f32) {
    let rotation = normalized(rotation);
    (unit(rotation.xyz()), 2.0 * rotation.w.clamp(-1.0, 1.0).acos())
}

/// One that is nearly zero stays as it is.
pub fn normalized(rotation: Quat) -> Quat {
    if rotation.length() < EPSILON { rotation } else { rotation.normalize() }
}

pub fn inverse(rotation: Quat) -> Option<Quat> {
    let square = rotation.length_squared();
    (square >= EPSILON).then(|| rotation.conjugate() / square)
}

pub fn rotate(rotation: Quat, vector: Vec3) -> Vec3 {
    let sideways = rotation.xyz().cross(vector) * 2.0;
    vector + sideways * rotation.w + rotation.xyz().cross(sideways)
}

/// The real part is positive, except in a half turn.
pub(super) fn from_axes(axes: Mat3) -> Quat {
    let rotation = Quat::from_mat3(&axes);
    let is_half_turn = 4.0 * rotation.w * rotation.w <= EPSILON;
    if rotation.w < 0.0 && !is_half_turn { -rotation } else { rotation }
}

/// Goes the short way round, at a steady speed.
pub fn slerp(from: Quat, to: Quat, fraction: f32) -> Quat {
    if fraction == 0.0 {
        from
    } else if fraction == 1.0 {
        to
    } else {
        along_arc(if from.dot(to) < 0.0 { -from } else { from }, to, fraction)
    }
}

/// A spline from `ends[0]` to `ends[1]`.
pub fn squad(ends: [Quat; 2], controls: [Quat; 2], fraction: f32) -> Quat {
    let [direct, detour] = [ends, controls].map(|[from, to]| along_arc(from, to, fraction));
    along_arc(direct, detour, 2.0 * fraction * (1.0 - fraction))
}

fn along_arc(from: Quat, to: Quat, fraction: f32) -> Quat {
    let cosine = from.dot(to);
    if cosine.abs() >= 1.0 {
        return from;
    }
    let angle = cosine.acos();
    let weight = |part: f32| (part * angle).sin() / angle.sin();
    from * weight(1.0 - fraction) + to * weight(fraction)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_close(actual: Quat, expected: Quat) {
        assert!(actual.abs_diff_eq(expected, 1e-5), "{actual} is not {expected}");
    }

    #[test]
    fn an_axis_of_any_length_comes_back_as_a_unit() {
        let (axis, angle) = axis_and_angle(about_axis(Vec3::Y * 7.0, 1.25) * 3.0);
        assert!(axis.abs_diff_eq(Vec3::Y, 1e-6) && (angle - 1.25).abs() < 1e-5);
    }

    #[test]
    fn the_inverse_undoes_a_quaternion_of_any_length_but_zero() {
        let long = Quat::from_xyzw(1.0, 2.0, 3.0, 4.0);
        assert_close(long * inverse(long).unwrap(), Quat::IDENTITY);
        assert_eq!(inverse(long * 0.0), None);
    }

    #[test]
    fn slerp_goes_the_short_way_and_ends_on_the_target() {
        let to = -Quat::from_rotation_z(1.0);
        assert_close(slerp(Quat::IDENTITY, to, 0.25), -Quat::from_rotation_z(0.25));
        assert_eq!(slerp(Quat::IDENTITY, to, 0.0), Quat::IDENTITY);
        assert_eq!(slerp(Quat::IDENTITY, to, 1.0), to);
    }

    #[test]
    fn squad_with_its_ends_for_controls_is_a_plain_arc() {
        let ends = [Quat::IDENTITY, Quat::from_rotation_x(2.0)];
        assert_close(squad(ends, ends, 0.5), Quat::from_rotation_x(1.0));
    }

    #[test]
    fn rotating_a_vector_agrees_with_glam() {
        let (rotation, vector) = (about_axis(Vec3::ONE, 0.7), Vec3::new(1.0, -2.0, 3.0));
        assert!(rotate(rotation, vector).abs_diff_eq(rotation * vector, 1e-5));
    }
}
