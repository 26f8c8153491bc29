//! Filled shapes as triangles. A piece shows wherever its texture coordinate is within the unit circle.

use std::cell::Cell;

use smallvec::SmallVec;

use crate::color::Rgba;
use crate::geometry::Vec2;
use crate::host::Dialect;
use crate::render::{Quad, Vertex};

/// How far 2.x lets a polygon without a border fade to either side of its edge.
const FRINGE: f32 = 0.5;

#[derive(Clone)]
pub(super) struct Piece {
    pub quad: Cell<Quad>,
    /// Its last corner is repeated.
    pub is_triangle: bool,
}

impl Piece {
    #[inline(always)]
    fn quad(corners: [Vertex; 4]) -> Self {
        Self { quad: Cell::new(Quad { corners }), is_triangle: false }
    }

    #[inline(always)]
    fn triangle(a: Vertex, b: Vertex, c: Vertex) -> Self {
        Self { is_triangle: true, ..Self::quad([a, b, c, c]) }
    }
}

pub(super) fn dot(center: Vec2, radius: f32, color: Rgba) -> Piece {
    let corners = [(-1.0, 1.0), (-1.0, -1.0), (1.0, 1.0), (1.0, -1.0)].map(|(x, y)| Vec2::new(x, y));
    Piece::quad(corners.map(|corner| Vertex::flat(center + corner * radius, color, corner)))
}

/// A bar with a half disc at each end.
pub(super) fn capsule(from: Vec2, to: Vec2, radius: f32, color: Rgba, dialect: Dialect) -> [Piece; 3] {
    let across = normal(from, to, dialect);
    let along = Vec2::new(across.y, -across.x);
    let ribs = [(from, -along), (from, Vec2::ZERO), (to, Vec2::ZERO), (to, along)]
        .map(|(end, beyond)| [beyond + across, beyond - across].map(|at| Vertex::flat(end + at * radius, color, at)));
    [0, 1, 2].map(|rib| between(ribs[rib], ribs[rib + 1]))
}

/// A convex polygon. The border reaches its width to either side of the edge.
pub(super) fn polygon(
    points: &[Vec2],
    fill: Rgba,
    border: Option<(f32, Rgba)>,
    dialect: Dialect,
    pieces: &mut Vec<Piece>,
) {
    let Some(&last) = points.last() else { return };
    let has_fringe = border.is_none() && dialect == Dialect::V2;
    let edging = border.or(has_fringe.then_some((FRINGE, fill)));
    // For each corner, the normal of the edge that leaves it, and its mitre.
    let mut joints = SmallVec::<[(Vec2, Vec2); 8]>::new();
    if edging.is_some() {
        let mut before = normal(last, points[0], dialect);
        for (index, &point) in points.iter().enumerate() {
            let after = normal(point, *points.get(index + 1).unwrap_or(&points[0]), dialect);
            joints.push((after, (before + after) / (before.dot(after) + 1.0)));
            before = after;
        }
    }
    let inner = |index: usize| {
        let point = if has_fringe { points[index] - joints[index].1 * FRINGE } else { points[index] };
        Vertex::flat(point, fill, Vec2::ZERO)
    };
    // Two neighbours of the fan make one quad.
    let pairs = points.len().saturating_sub(2) / 2;
    pieces.extend(
        (1..pairs + 1).map(|pair| Piece::quad([inner(2 * pair - 1), inner(2 * pair), inner(0), inner(2 * pair + 1)])),
    );
    if points.len() == 2 * pairs + 3 {
        pieces.push(Piece::triangle(inner(0), inner(points.len() - 2), inner(points.len() - 1)));
    }

    let Some((width, color)) = edging else { return };
    pieces.extend(joints.iter().enumerate().map(|(edge, &(outwards, _))| {
        let inwards = if has_fringe { Vec2::ZERO } else { -outwards };
        let rib = |index: usize| {
            let (point, reach) = (points[index], joints[index].1 * width);
            [Vertex::flat(point + reach, color, outwards), Vertex::flat(point - reach, color, inwards)]
        };
        between(rib(edge), rib(if edge + 1 == points.len() { 0 } else { edge + 1 }))
    }));
}

#[inline(always)]
fn between([a, b]: [Vertex; 2], [c, d]: [Vertex; 2]) -> Piece {
    Piece::quad([a, b, c, d])
}

/// The unit vector to the left of the way from one point to the other.
#[inline]
pub(super) fn normal(from: Vec2, to: Vec2, dialect: Dialect) -> Vec2 {
    Vec2::new(from.y - to.y, to.x - from.x).normalized(dialect)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::curves::rectangle;

    fn pieces(points: &[Vec2], border: Option<(f32, Rgba)>, dialect: Dialect) -> Vec<Piece> {
        let mut pieces = Vec::new();
        polygon(points, Rgba::WHITE, border, dialect, &mut pieces);
        pieces
    }

    #[test]
    fn a_border_meets_at_mitred_corners() {
        let square = rectangle(Vec2::ZERO, Vec2::new(10.0, 10.0));
        let bottom = pieces(&square, Some((2.0, Rgba::WHITE)), Dialect::V3)[1].quad.get();
        let corners = bottom.corners.map(|corner| (corner.position.x, corner.position.y));
        assert_eq!(corners, [(2.0, 2.0), (-2.0, -2.0), (8.0, 2.0), (12.0, -2.0)]);
    }

    #[test]
    fn too_few_points_fill_nothing() {
        assert!(pieces(&[], Some((1.0, Rgba::WHITE)), Dialect::V2).is_empty());
        assert!(pieces(&[Vec2::ZERO; 2], None, Dialect::V3).is_empty());
    }
}
