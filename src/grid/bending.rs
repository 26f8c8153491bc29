//! The effects that bend one connected mesh.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3};

use super::GridEffect::*;
use super::{Grid, GridSettings};
use crate::host::{Dialect, c_random_below, dialect};

/// Radians of a wave's phase for each point of distance.
pub(super) const WAVE_NUMBER: f32 = 0.01;

impl GridSettings {
    pub(super) fn bend(&self, grid: &Grid, time: f32) {
        let ([columns, rows], center) = (grid.cells(), Vec2::new(self.center.x, self.center.y));
        // How far inside the circle a vertex is.
        let depth = |vertex: Vec3| (self.radius - center.distance(vertex.truncate())).max(0.0);
        let wave = |along: f32| self.wave(time, along * WAVE_NUMBER);
        match self.effect {
            Waves3D => grid.bend(|_, vertex| vertex + Vec3::Z * wave(vertex.x + vertex.y)),
            FlipX3D => flip(grid, 0, time),
            FlipY3D => flip(grid, 1, time),
            Lens3D => grid.bend(|_, vertex| vertex + Vec3::Z * self.lens_height(depth(vertex))),
            Ripple3D => grid.bend(|_, vertex| match depth(vertex) {
                0.0 => vertex,
                depth => vertex + Vec3::Z * self.wave(time, depth * 0.1) * (depth / self.radius).powi(2),
            }),
            Shaky3D => {
                grid.bend(|_, vertex| vertex + Vec3::new(self.jolt(true), self.jolt(true), self.jolt(self.shakes_z)))
            }
            Liquid => grid.bend(|[x, y], vertex| match (1..columns).contains(&x) && (1..rows).contains(&y) {
                true => vertex + Vec3::new(wave(vertex.x), wave(vertex.y), 0.0),
                false => vertex,
            }),
            Waves => grid.bend(|_, Vec3 { x, y, z }| {
                let x = x + f32::from(self.vertical) * wave(y);
                Vec3::new(x, y + f32::from(self.horizontal) * wave(x), z)
            }),
            Twirl => grid.bend(|[x, y], vertex| {
                let cells_out = Vec2::new(x as f32 - columns as f32 / 2.0, y as f32 - rows as f32 / 2.0).length();
                let turn = Vec2::from_angle(cells_out * 0.1 * self.wave(time, 0.0));
                (center + turn.rotate(vertex.truncate() - center)).extend(vertex.z)
            }),
            PageTurn3D => {
                let spine = Vec3::X * grid.rect.get().origin.x;
                grid.bend(|_, vertex| spine + curl(vertex - spine, time, dialect()));
            }
            _ => {}
        }
    }

    /// It takes a random number only if it is wanted, since games share the sequence.
    pub(super) fn jolt(&self, wanted: bool) -> f32 {
        if wanted { (c_random_below(self.range.saturating_mul(2)) - self.range.max(0)) as f32 } else { 0.0 }
    }

    /// The very middle stays flat, as it does in cocos2d-x.
    fn lens_height(&self, depth: f32) -> f32 {
        let height = (depth / self.radius).powf(self.lens_strength) * self.radius * self.lens_strength;
        if depth == 0.0 || depth == self.radius {
            0.0
        } else if self.concave {
            -height
        } else {
            height
        }
    }
}

/// Swaps the two ends of an axis, one passing in front of the other.
fn flip(grid: &Grid, axis: usize, time: f32) {
    let mut ends = [[Vec3::ZERO]; 2];
    grid.get((0.0, 0.0).into(), true, &mut ends[0]);
    grid.get((1.0, 1.0).into(), true, &mut ends[1]);
    let (near_end, far) = (usize::from(ends[0][0][axis] >= ends[1][0][axis]), ends[0][0][axis].max(ends[1][0][axis]));
    let (travel, lift) = (far * (1.0 - (FRAC_PI_2 * time).cos()), (far * (PI * time).sin() / 4.0).floor().abs());
    grid.bend(|place, mut vertex| {
        let is_near = place[axis] == near_end;
        vertex[axis] = if is_near { travel } else { vertex[axis] - travel };
        vertex + Vec3::Z * if is_near { lift } else { -lift }
    });
}

/// Wraps a page round a cone whose apex lies on the spine, below the page. 3.x also swings it about the spine.
fn curl(point: Vec3, time: f32, dialect: Dialect) -> Vec3 {
    const FLATTENING: f32 = 7.0;
    const CLEARANCE: f32 = 0.5;
    let apex = -100.0 - 500.0 * (time - 0.25).max(0.0).powi(2);
    let (progress, is_v3) = (time.max(0.0).sqrt(), dialect == Dialect::V3);
    let (sin, cos) = (FRAC_PI_2 * if is_v3 { progress.max(1.0 - progress) } else { 1.0 - progress }).sin_cos();
    let slant = point.x.hypot(point.y - apex);
    let (radius, round) = (slant * sin, (point.x / slant).asin() / sin.max(f32::EPSILON));
    let bulge = radius * (1.0 - round.cos());
    let (mut x, mut z) = (if round <= PI { radius * round.sin() } else { 0.0 }, bulge * cos);
    if is_v3 {
        let (sin, cos) = (TAU - PI * time).sin_cos();
        x = x * cos + z * sin;
        z = z * cos - x * sin;
    }
    Vec3::new(x, slant + apex - bulge * sin, (z / FLATTENING).max(CLEARANCE))
}
