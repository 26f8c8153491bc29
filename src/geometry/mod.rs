//! Points, rectangles and transforms, laid out as cocos2d-x lays out its own.

mod affine;
pub mod matrix;
mod parse;
mod plane;
pub mod rotation;
mod segment;
mod space;

pub use affine::Affine;
pub use glam::Mat4;
pub use parse::{parse_point, parse_rect, parse_size};
pub use plane::{Rect, Size, Vec2};
pub use segment::{LineRelation, LineSegment};
pub use space::{Matrix, Quaternion, Vec3};

/// 3.x treats a length or a determinant below this as zero.
const TOLERANCE: f32 = 2e-37;
/// Its coarser limit, for rotations.
const EPSILON: f32 = 1e-6;

/// The part of the way to its target that a smoothed value covers in `elapsed`.
pub fn smoothing_step(elapsed: f32, response_time: f32) -> f32 {
    if elapsed > 0.0 { elapsed / (elapsed + response_time) } else { 0.0 }
}
