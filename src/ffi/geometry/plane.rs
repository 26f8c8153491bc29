//! Points, segments, rectangles and affine transforms.

use super::deliver;
use crate::geometry::{self, Affine, LineRelation, LineSegment, Rect, Size, Vec2};
use crate::host::{Dialect, Str};

#[unsafe(no_mangle)]
pub extern "C" fn cocos_point_normalized(point: Vec2, dialect: Dialect) -> Vec2 {
    point.normalized(dialect)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_point_turn_to(from: Vec2, to: Vec2, dialect: Dialect) -> f32 {
    from.turn_to(to, dialect)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_point_parse(text: Str) -> Vec2 {
    geometry::parse_point(&text.text())
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_size_parse(text: Str) -> Size {
    geometry::parse_size(&text.text())
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rect_parse(text: Str) -> Rect {
    geometry::parse_rect(&text.text())
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rect_union(rect: Rect, other: Rect) -> Rect {
    rect.union(other)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rect_merged(rect: Rect, other: Rect) -> Rect {
    rect.merged(other)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_rect_intersects_circle(rect: Rect, center: Vec2, radius: f32) -> bool {
    rect.intersects_circle(center, radius)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_lines_relation(first: LineSegment, second: LineSegment) -> LineRelation {
    first.relation(second)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_lines_meet(
    first: LineSegment,
    second: LineSegment,
    dialect: Dialect,
    along_first: Option<&mut f32>,
    along_second: Option<&mut f32>,
) -> bool {
    let along = first.meeting(second, dialect);
    deliver(along.map(|along| along[0]), along_first) && deliver(along.map(|along| along[1]), along_second)
}

/// The origin if they do not meet.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_lines_meeting_point(first: LineSegment, second: LineSegment, dialect: Dialect) -> Vec2 {
    first.meeting_point(second, dialect).unwrap_or_default()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_segments_intersect(first: LineSegment, second: LineSegment, dialect: Dialect) -> bool {
    first.intersects(second, dialect)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_segments_overlap(
    first: LineSegment,
    second: LineSegment,
    start: Option<&mut Vec2>,
    end: Option<&mut Vec2>,
) -> bool {
    let shared = first.overlap(second);
    deliver(shared.map(|shared| shared.start), start) && deliver(shared.map(|shared| shared.end), end)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_affine_apply(transform: Affine, point: Vec2) -> Vec2 {
    transform.apply_precisely(point)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_affine_bounds(transform: Affine, rect: Rect) -> Rect {
    transform.bounds(rect)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_affine_then(first: Affine, second: Affine) -> Affine {
    first.then(second)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_affine_inverse(transform: Affine) -> Affine {
    transform.inverse()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_affine_equals(first: Affine, second: Affine) -> bool {
    first == second
}
