//! The playing field, in points.

pub const WIDTH: f32 = 800.0;
pub const HEIGHT: f32 = 600.0;
/// The score lies above this.
pub const CEILING: f32 = 552.0;
