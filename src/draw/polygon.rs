//! Filled shapes as triangles. A piece shows wherever its texture coordinate is within the unit circle.

use crate::color::Rgba;
use crate::geometry::Vec2;
use crate::host::Dialect;
use crate::render::{Quad, Vertex};

/// How far 2.x lets a polygon without a border fade to either side of its edge.
const FRINGE: f32 = 0.5;

#[derive(Clone, Copy)]
pub(super) enum Piece {
    Triangle([Vertex; 3]),
    Quad(Quad),
}

pub(super) fn dot(center: Vec2, radius: f32, color: Rgba) -> Piece {
    let corners = [(-1.0, 1.0), (-1.0, -1.0), (1.0, 1.0), (1.0, -1.0)].map(|(x, y)| Vec2::new(x, y));
    Piece::Quad(Quad { corners: corners.map(|corner| Vertex::flat(center + corner * radius, color, corner)) })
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
    let point = |index: usize| points[index % points.len()];
    let edge_normal = |index: usize| normal(point(index), point(index + 1), dialect);
    let mitre = |index: usize| {
        let (before, after) = (edge_normal(index + points.len() - 1), edge_normal(index));
        (before + after) / (before.dot(after) + 1.0)
    };
    let has_fringe = border.is_none() && dialect == Dialect::V2;
    let inner = |index| {
        Vertex::flat(if has_fringe { point(index) - mitre(index) * FRINGE } else { point(index) }, fill, Vec2::ZERO)
    };
    pieces.extend((2..points.len()).map(|index| Piece::Triangle([0, index - 1, index].map(inner))));

    let Some((width, color)) = border.or(has_fringe.then_some((FRINGE, fill))) else { return };
    pieces.extend((0..points.len()).map(|edge| {
        let outwards = edge_normal(edge);
        let inwards = if has_fringe { Vec2::ZERO } else { -outwards };
        let rib = |index| {
            let reach = mitre(index) * width;
            [Vertex::flat(point(index) + reach, color, outwards), Vertex::flat(point(index) - reach, color, inwards)]
        };
        between(rib(edge), rib(edge + 1))
    }));
}

fn between([a, b]: [Vertex; 2], [c, d]: [Vertex; 2]) -> Piece {
    Piece::Quad(Quad { corners: [a, b, c, d] })
}

/// The unit vector to the left of the way from one point to the other.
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
        let Piece::Quad(bottom) = pieces(&square, Some((2.0, Rgba::WHITE)), Dialect::V3)[2] else { panic!() };
        let corners = bottom.corners.map(|corner| (corner.position.x, corner.position.y));
        assert_eq!(corners, [(2.0, 2.0), (-2.0, -2.0), (8.0, 2.0), (12.0, -2.0)]);
    }

    #[test]
    fn too_few_points_fill_nothing() {
        assert!(pieces(&[], Some((1.0, Rgba::WHITE)), Dialect::V2).is_empty());
        assert!(pieces(&[Vec2::ZERO; 2], None, Dialect::V3).is_empty());
    }
}
