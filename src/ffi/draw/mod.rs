//! Figures, on a canvas or drawn at once. `points` holds `count` of them.

mod canvas;
mod streak;

use crate::draw::{Ink, Pen, curves};
use crate::geometry::Vec2;
use crate::host::{dialect, enter, slice};

/// The pointer stays valid, and the host may write through it between calls.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_draw_ink() -> *mut Ink {
    enter(|cx| std::ptr::from_mut(cx.state()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_draw_points(pen: Pen<'_>, points: *const Vec2, count: usize) {
    // SAFETY: The caller lends that many.
    enter(|cx| pen.draw(cx, unsafe { slice(points, count) }));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_draw_rectangle(pen: Pen<'_>, from: Vec2, to: Vec2) {
    enter(|cx| pen.draw(cx, &curves::rectangle(from, to)));
}

/// With `spoke`, the line goes on from the rim to the centre.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_draw_ellipse(
    pen: Pen<'_>,
    center: Vec2,
    radii: Vec2,
    angle: f32,
    segments: u32,
    spoke: bool,
) {
    enter(|cx| pen.trace(cx, curves::ellipse(center, radii, angle, segments).chain(spoke.then_some(center))));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_draw_quadratic(pen: Pen<'_>, from: Vec2, control: Vec2, to: Vec2, segments: u32) {
    enter(|cx| pen.trace(cx, curves::bezier([from, control, to], segments)));
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_draw_cubic(
    pen: Pen<'_>,
    from: Vec2,
    first: Vec2,
    second: Vec2,
    to: Vec2,
    segments: u32,
) {
    enter(|cx| pen.trace(cx, curves::bezier([from, first, second, to], segments)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cocos_draw_spline(
    pen: Pen<'_>,
    points: *const Vec2,
    count: usize,
    tension: f32,
    segments: u32,
) {
    // SAFETY: The caller lends that many.
    enter(|cx| pen.trace(cx, curves::spline(unsafe { slice(points, count) }, tension, segments, dialect())));
}
