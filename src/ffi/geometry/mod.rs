//! Value maths, which any thread may call, and kazmath's view of the matrix stacks.

mod kazmath;
mod matrix;
mod plane;
mod rotation;

use crate::color::{Rgba, RgbaFloat};
use crate::geometry;

#[unsafe(no_mangle)]
pub extern "C" fn cocos_smoothing_step(elapsed: f32, response_time: f32) -> f32 {
    geometry::smoothing_step(elapsed, response_time)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_color_to_bytes(color: RgbaFloat) -> Rgba {
    color.into()
}

/// Zero for zero, and for a value above the highest power.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_next_power_of_two(value: u64) -> u64 {
    value.checked_next_power_of_two().filter(|_| value != 0).unwrap_or(0)
}

/// Stores a result, if there is one and the caller wants it. Returns whether there is one.
fn deliver<T>(result: Option<impl Into<T>>, out: Option<&mut T>) -> bool {
    let found = result.is_some();
    if let (Some(result), Some(out)) = (result, out) {
        *out = result.into();
    }
    found
}
