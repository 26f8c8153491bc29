//! Easing curves and splines, as plain functions.

use crate::action::{Curve, cardinal_spline_at};
use crate::geometry::Vec2;
use crate::host::{Str, dialect, slice};

#[unsafe(no_mangle)]
pub extern "C" fn cocos_curve_at(curve: Curve, time: f32) -> f32 {
    curve.at(time, dialect())
}

/// `parameters` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cocos_curve_of_tween_type(tween_type: i32, parameters: *const f32) -> Curve {
    // SAFETY: The caller gives as many parameters as the type takes.
    Curve::of_tween_type(tween_type, unsafe { slice(parameters, Curve::tween_type_parameters(tween_type)) })
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_spline_at(a: Vec2, b: Vec2, c: Vec2, d: Vec2, tension: f32, time: f32) -> Vec2 {
    cardinal_spline_at([a, b, c, d], tension, time)
}

/// Checks an index into an array of points, and logs an error unless it is below `limit`.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_spline_accepts_index(caller: Str<'_>, index: usize, limit: usize) -> bool {
    if index >= limit {
        log::error!("PointArray::{}: there is no point {}", caller.text(), index.cast_signed());
    }
    index < limit
}
