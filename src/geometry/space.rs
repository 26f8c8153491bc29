//! The three-dimensional values as C++ stores them. The engine computes with glam's, which are aligned for SIMD.

use super::Mat4;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quaternion {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

/// A 4x4 matrix, column by column.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matrix {
    pub m: [f32; 16],
}

impl Matrix {
    pub const IDENTITY: Self = Self { m: Mat4::IDENTITY.to_cols_array() };
}

impl From<Matrix> for Mat4 {
    #[inline]
    fn from(matrix: Matrix) -> Self {
        Self::from_cols_array(&matrix.m)
    }
}

impl From<Mat4> for Matrix {
    #[inline]
    fn from(matrix: Mat4) -> Self {
        Self { m: matrix.to_cols_array() }
    }
}

impl From<Vec3> for glam::Vec3 {
    fn from(Vec3 { x, y, z }: Vec3) -> Self {
        Self::new(x, y, z)
    }
}

impl From<glam::Vec3> for Vec3 {
    fn from(glam::Vec3 { x, y, z }: glam::Vec3) -> Self {
        Self { x, y, z }
    }
}

impl From<Quaternion> for glam::Quat {
    fn from(Quaternion { x, y, z, w }: Quaternion) -> Self {
        Self::from_xyzw(x, y, z, w)
    }
}

impl From<glam::Quat> for Quaternion {
    fn from(rotation: glam::Quat) -> Self {
        let [x, y, z, w] = rotation.to_array();
        Self { x, y, z, w }
    }
}
