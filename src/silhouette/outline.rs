//! From a traced edge to triangles.

use std::f64::consts::FRAC_PI_3;

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};

use super::{MAX_CORNERS, SilhouetteError};
use crate::color::Rgba;
use crate::geometry::{Size, Vec2};
use crate::render::Vertex;
use crate::sheet::Mesh;

/// An outline with fewer corners is simple enough.
const WORTH_REDUCING: usize = 9;

/// Drops the corners that lie within `tolerance` of a line between the others, by Ramer, Douglas and Peucker's method.
pub fn reduce(points: &[Vec2], bounds: Size, tolerance: f32) -> Vec<Vec2> {
    match points.len() {
        0..3 => return Vec::new(),
        3..WORTH_REDUCING => return points.to_vec(),
        _ => {}
    }
    let tolerance = tolerance.min(bounds.width.min(bounds.height) / 2.0).max(0.0);
    let (mut kept, mut from, mut goals) = (vec![points[0]], 0, vec![points.len() - 1]);
    while let Some(&to) = goals.last() {
        let strays = (from + 1..to).map(|index| (index, distance_to_line(points[index], points[from], points[to])));
        match strays.rev().max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((farthest, distance)) if distance > tolerance => goals.push(farthest),
            _ => {
                kept.push(points[to]);
                from = to;
                goals.pop();
            }
        }
    }
    let (first, last) = (points[0], points[points.len() - 1]);
    if last.y > first.y && (last - first).length() < tolerance / 2.0 {
        kept[0].y = last.y;
        kept.pop();
    }
    kept
}

fn distance_to_line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let (line, offset) = (to - from, point - from);
    if line == Vec2::ZERO { offset.length() } else { line.cross(offset).abs() / line.length() }
}

/// Moves every side out by `margin`, but not beyond `bounds`. The result does not cross itself, and has no holes.
pub fn expand(points: &[Vec2], bounds: Size, margin: f32) -> Vec<Vec2> {
    let mut numbers =
        [bounds.width, bounds.height, margin].into_iter().chain(points.iter().flat_map(|at| [at.x, at.y]));
    if points.len() < 3 || !numbers.all(f32::is_finite) {
        return Vec::new();
    }
    let (width, height) = (f64::from(bounds.width), f64::from(bounds.height));
    let shapes = points.iter().map(coordinates).collect::<Vec<_>>().simplify_shape(FillRule::NonZero);
    // A mitre is cut short where it would reach twice the margin.
    let style =
        OutlineStyle::new(f64::from(margin).min(width.abs() + height.abs())).line_join(LineJoin::Miter(FRAC_PI_3));
    let grown = if margin == 0.0 { shapes } else { shapes.outline(&style) };
    let frame = vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
    let pieces = grown.overlay(&frame, OverlayRule::Intersect, FillRule::NonZero);
    let rims = pieces.iter().filter_map(|piece| piece.first());
    rims.map(|rim| rim.iter().map(|&[x, y]| Vec2::new(x as f32, y as f32)).collect::<Vec<_>>())
        .max_by(|a, b| enclosed(a).total_cmp(&enclosed(b)))
        .unwrap_or_default()
}

/// White, anticlockwise triangles that fill an outline.
pub fn triangulate(points: &[Vec2]) -> Result<Mesh, SilhouetteError> {
    if points.len() > MAX_CORNERS {
        return Err(SilhouetteError::TooManyCorners(points.len()));
    }
    let mut indices = Vec::<u16>::new();
    if enclosed(points).is_normal() {
        earcut::Earcut::new().earcut(points.iter().map(coordinates), &[], &mut indices);
    }
    let vertices = points.iter().map(|&point| Vertex::flat(point, Rgba::WHITE, Vec2::ZERO)).collect();
    if indices.is_empty() { Err(SilhouetteError::Flat) } else { Ok(Mesh { vertices, indices }) }
}

fn coordinates(point: &Vec2) -> [f64; 2] {
    [point.x.into(), point.y.into()]
}

fn enclosed(points: &[Vec2]) -> f32 {
    points.iter().zip(points.iter().cycle().skip(1)).map(|(from, &to)| from.cross(to)).sum::<f32>().abs() / 2.0
}
