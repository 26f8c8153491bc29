//! Curves as lists of points. A curve of n segments has n + 1.

use std::f32::consts::TAU;

use crate::action::cardinal_spline_at;
use crate::geometry::Vec2;
use crate::host::Dialect;

/// More than this is taken for a mistake, such as a negative count.
pub const MAX_SEGMENTS: u32 = 1 << 20;

/// Anticlockwise from `angle`, in radians, back to where it starts.
pub fn ellipse(center: Vec2, radii: Vec2, angle: f32, segments: u32) -> impl Iterator<Item = Vec2> {
    fractions(segments).map(move |fraction| {
        let (sin, cos) = (fraction * TAU + angle).sin_cos();
        center + Vec2::new(radii.x * cos, radii.y * sin)
    })
}

/// A quadratic curve for three control points, and a cubic one for four.
pub fn bezier<const N: usize>(controls: [Vec2; N], segments: u32) -> impl Iterator<Item = Vec2> {
    fractions(segments).map(move |fraction| {
        let mut points = controls;
        for last in (1..N).rev() {
            (0..last).for_each(|index| points[index] = points[index].lerp(points[index + 1], fraction));
        }
        points[0]
    })
}

/// A cardinal spline through the points. A tension of one half gives a Catmull-Rom curve.
pub fn spline(points: &[Vec2], tension: f32, segments: u32, dialect: Dialect) -> impl Iterator<Item = Vec2> {
    fractions(segments).filter_map(move |fraction| {
        let (last, place) = (points.len().checked_sub(1)?, fraction * points.len() as f32);
        let leg = (place as usize).min(last);
        // 2.x's indices are unsigned, so for it the point before the first is the last.
        let before = leg.checked_sub(1).unwrap_or(if dialect == Dialect::V2 { last } else { 0 });
        let around = [before, leg, leg + 1, leg + 2].map(|index| points[index.min(last)]);
        Some(cardinal_spline_at(around, tension, place - leg as f32))
    })
}

/// Anticlockwise, if `to` is above and right of `from`.
pub fn rectangle(from: Vec2, to: Vec2) -> [Vec2; 4] {
    [from, Vec2::new(to.x, from.y), to, Vec2::new(from.x, to.y)]
}

fn fractions(segments: u32) -> impl Iterator<Item = f32> {
    if segments > MAX_SEGMENTS {
        log::error!("a curve of {segments} segments is not drawn: the limit is {MAX_SEGMENTS}");
    }
    let points = if (1..=MAX_SEGMENTS).contains(&segments) { segments + 1 } else { 0 };
    (0..points).map(move |index| index as f32 / segments as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ARCH: [Vec2; 3] = [Vec2::new(0.0, 0.0), Vec2::new(4.0, 8.0), Vec2::new(8.0, 0.0)];

    #[test]
    fn a_bezier_curve_joins_its_ends_and_leans_to_its_control() {
        assert_eq!(bezier(ARCH, 2).collect::<Vec<_>>(), [ARCH[0], Vec2::new(4.0, 4.0), ARCH[2]]);
    }

    #[test]
    fn a_spline_passes_through_its_points() {
        let passed: Vec<_> = spline(&ARCH, 0.5, 3, Dialect::V3).collect();
        assert_eq!(passed, [ARCH[0], ARCH[1], ARCH[2], ARCH[2]]);
    }

    #[test]
    fn a_curve_with_no_segments_or_too_many_or_no_points_is_empty() {
        assert_eq!(bezier(ARCH, 0).count() + bezier(ARCH, u32::MAX).count(), 0);
        assert_eq!(spline(&[], 0.5, 8, Dialect::V2).count(), 0);
    }
}
