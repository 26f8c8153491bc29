//! 4x4 matrices. Angles are in radians unless their names say otherwise.

use super::deliver;
use crate::geometry::{Affine, Mat4, Matrix, Quaternion, Vec3, matrix};

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_product(outer: Matrix, inner: Matrix) -> Matrix {
    (Mat4::from(outer) * Mat4::from(inner)).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_sum(first: Matrix, second: Matrix) -> Matrix {
    (Mat4::from(first) + Mat4::from(second)).into()
}

/// Multiplies each element by `factor` and adds `term` to it.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_map(matrix: Matrix, factor: f32, term: f32) -> Matrix {
    Matrix { m: matrix.m.map(|element| element * factor + term) }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_transposed(matrix: Matrix) -> Matrix {
    Mat4::from(matrix).transpose().into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_determinant(matrix: Matrix) -> f32 {
    Mat4::from(matrix).determinant()
}

/// Leaves `out` alone if there is no inverse.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_inverse(matrix: Matrix, out: &mut Matrix) -> bool {
    deliver(matrix::inverse(&matrix.into()), Some(out))
}

/// Returns false if the rotation is asked for and there is none.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_decompose(
    matrix: Matrix,
    scale: Option<&mut Vec3>,
    rotation: Option<&mut Quaternion>,
    translation: Option<&mut Vec3>,
) -> bool {
    let matrix = Mat4::from(matrix);
    deliver(Some(matrix::scale_of(&matrix)), scale);
    deliver(Some(matrix.w_axis.truncate()), translation);
    rotation.is_none() || deliver(matrix::rotation_of(&matrix), rotation)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_to_affine(matrix: Matrix) -> Affine {
    Mat4::from(matrix).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_from_affine(transform: Affine) -> Matrix {
    Mat4::from(transform).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_translation(by: Vec3) -> Matrix {
    Mat4::from_translation(by.into()).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_scale(factors: Vec3) -> Matrix {
    Mat4::from_scale(factors.into()).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_rotation(rotation: Quaternion) -> Matrix {
    Mat4::from_quat(rotation.into()).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_about_axis(axis: Vec3, angle: f32) -> Matrix {
    matrix::about_axis(axis.into(), angle).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_about_x(angle: f32) -> Matrix {
    Mat4::from_rotation_x(angle).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_about_y(angle: f32) -> Matrix {
    Mat4::from_rotation_y(angle).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_about_z(angle: f32) -> Matrix {
    Mat4::from_rotation_z(angle).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_look_at(eye: Vec3, target: Vec3, up: Vec3) -> Matrix {
    matrix::look_at(eye.into(), target.into(), up.into()).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_billboard(object: Vec3, camera: Vec3, up: Vec3, camera_forward: Option<&Vec3>) -> Matrix {
    matrix::billboard(object.into(), camera.into(), up.into(), camera_forward.map(|&forward| forward.into())).into()
}

/// Leaves `out` alone if the arguments describe no view.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_perspective(
    degrees: f32,
    aspect_ratio: f32,
    z_near: f32,
    z_far: f32,
    out: &mut Matrix,
) -> bool {
    deliver(matrix::perspective(degrees, aspect_ratio, z_near, z_far), Some(out))
}

/// The corners are (left, bottom, near) and (right, top, far).
#[unsafe(no_mangle)]
pub extern "C" fn cocos_mat4_orthographic(low: Vec3, high: Vec3) -> Matrix {
    matrix::orthographic(low.into(), high.into()).into()
}
