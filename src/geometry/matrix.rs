//! Building 4x4 matrices and taking them apart, with cocos2d-x's answers for degenerate input.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat3, Quat, Vec3, Vec4};

use super::rotation::{self, unit};
use super::{EPSILON, Mat4, TOLERANCE};

pub fn inverse(matrix: &Mat4) -> Option<Mat4> {
    (matrix.determinant().abs() > TOLERANCE).then(|| matrix.inverse())
}

/// The axis may have any length.
pub fn about_axis(axis: Vec3, radians: f32) -> Mat4 {
    Mat4::from_axis_angle(unit(axis), radians)
}

/// The view from `eye`, which looks down its own negative z axis.
pub fn look_at(eye: Vec3, target: Vec3, up: Vec3) -> Mat4 {
    let to_view = eye_axes(eye, target, up).transpose();
    Mat4 { w_axis: (-(to_view * eye)).extend(1.0), ..Mat4::from_mat3(to_view) }
}

fn eye_axes(eye: Vec3, target: Vec3, up: Vec3) -> Mat3 {
    let back = unit(eye - target);
    let right = unit(unit(up).cross(back));
    Mat3::from_cols(right, unit(back.cross(right)), back)
}

/// Turns an object towards the camera, or against `camera_forward` if the two are in one place.
/// As in 3.x, the object's position goes in the bottom row, not the last column.
pub fn billboard(object: Vec3, camera: Vec3, up: Vec3, camera_forward: Option<Vec3>) -> Mat4 {
    let apart = object.distance_squared(camera) > EPSILON;
    let target = if apart { Some(camera) } else { camera_forward.map(|forward| object - forward) };
    let axes = target.map_or(Mat3::IDENTITY, |target| eye_axes(object, target, up));
    Mat4::from_cols(axes.x_axis.extend(object.x), axes.y_axis.extend(object.y), axes.z_axis.extend(object.z), Vec4::W)
}

/// `None` if the view has no volume, or an infinite one.
pub fn perspective(field_of_view_degrees: f32, aspect_ratio: f32, near: f32, far: f32) -> Option<Mat4> {
    let half_angle = field_of_view_degrees.to_radians() / 2.0;
    if (half_angle % FRAC_PI_2).abs() < EPSILON || aspect_ratio == 0.0 || near == far {
        return None;
    }
    let (zoom, depth) = (half_angle.tan().recip(), near - far);
    Some(Mat4::from_cols(
        Vec4::new(zoom / aspect_ratio, 0.0, 0.0, 0.0),
        Vec4::new(0.0, zoom, 0.0, 0.0),
        Vec4::new(0.0, 0.0, (near + far) / depth, -1.0),
        Vec4::new(0.0, 0.0, 2.0 * near * far / depth, 0.0),
    ))
}

/// Maps a box to OpenGL's cube. Its corners are (left, bottom, near) and (right, top, far).
pub fn orthographic(low: Vec3, high: Vec3) -> Mat4 {
    let scale = Vec3::new(2.0, 2.0, -2.0) / (high - low);
    Mat4 { w_axis: ((low + high) / (low - high)).extend(1.0), ..Mat4::from_scale(scale) }
}

/// A reflection shows as a negative z.
pub fn scale_of(matrix: &Mat4) -> Vec3 {
    let [x, y, z] = [matrix.x_axis, matrix.y_axis, matrix.z_axis].map(|axis| axis.truncate().length());
    Vec3::new(x, y, if matrix.determinant() < 0.0 { -z } else { z })
}

/// `None` if the matrix flattens an axis.
pub fn rotation_of(matrix: &Mat4) -> Option<Quat> {
    let scale = scale_of(matrix);
    let axes = || Mat3::from_mat4(*matrix) * Mat3::from_diagonal(scale.recip());
    (scale.abs().min_element() >= TOLERANCE).then(|| rotation::from_axes(axes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn projected(matrix: Mat4, point: Vec3) -> Vec3 {
        let clip = matrix * point.extend(1.0);
        clip.truncate() / clip.w
    }

    #[test]
    fn a_mirrored_matrix_comes_apart_with_a_negative_z_and_a_positive_real_part() {
        let (scale, turn) = (Vec3::new(2.0, 3.0, -4.0), Quat::from_rotation_z(-2.5));
        let matrix = Mat4::from_scale_rotation_translation(scale, turn, Vec3::ONE);
        assert!(scale_of(&matrix).abs_diff_eq(scale, 1e-5));
        assert!(rotation_of(&matrix).unwrap().abs_diff_eq(turn, 1e-5));
    }

    #[test]
    fn a_flat_matrix_has_no_inverse_and_no_rotation() {
        let flat = Mat4::from_scale(Vec3::new(1.0, 0.0, 1.0));
        assert_eq!((inverse(&flat), rotation_of(&flat)), (None, None));
    }

    #[test]
    fn projections_map_their_far_corner_to_the_corner_of_the_cube() {
        let boxed = orthographic(Vec3::new(0.0, 0.0, -1.0), Vec3::new(4.0, 2.0, 3.0));
        assert_eq!(projected(boxed, Vec3::new(4.0, 2.0, -3.0)), Vec3::ONE);
        let frustum = perspective(90.0, 2.0, 1.0, 10.0).unwrap();
        assert!(projected(frustum, Vec3::new(20.0, 10.0, -10.0)).abs_diff_eq(Vec3::ONE, 1e-5));
        assert_eq!(perspective(0.0, 2.0, 1.0, 10.0), None);
    }

    #[test]
    fn the_target_of_a_view_lies_straight_ahead() {
        let view = look_at(Vec3::new(3.0, 0.0, 4.0), Vec3::ZERO, Vec3::Y);
        assert!(projected(view, Vec3::ZERO).abs_diff_eq(Vec3::NEG_Z * 5.0, 1e-5));
    }

    #[test]
    fn a_billboard_at_the_camera_turns_only_if_it_knows_the_forward_direction() {
        assert_eq!(billboard(Vec3::ZERO, Vec3::ZERO, Vec3::Y, None), Mat4::IDENTITY);
        assert_eq!(billboard(Vec3::ZERO, Vec3::ZERO, Vec3::Y, Some(Vec3::X)).z_axis, Vec4::X);
    }
}
