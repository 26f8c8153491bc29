//! The effects that move tiles.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use super::GridEffect::*;
use super::bending::WAVE_NUMBER;
use super::{Grid, GridSettings};
use crate::geometry::Size;
use crate::host::{c_random_below, seed_c_random};

const GONE: [Vec3; 4] = [Vec3::ZERO; 4];

fn moved(tile: [Vec3; 4], by: Vec3) -> [Vec3; 4] {
    tile.map(|corner| corner + by)
}

impl GridSettings {
    /// For `TurnOffTiles` the order gives each tile its turn. For `ShuffleTiles` it gives each its goal.
    pub(super) fn shuffle(&self, grid: &Grid) {
        if !matches!(self.effect, ShuffleTiles | TurnOffTiles) {
            return;
        }
        if self.seed != u32::MAX {
            seed_c_random(self.seed);
        }
        let mut order: Vec<_> = (0..grid.cells().iter().product()).collect();
        (0..order.len()).rev().for_each(|last| order.swap(last, c_random_below(last as i32 + 1) as usize));
        if self.effect == TurnOffTiles {
            order.clone().into_iter().enumerate().for_each(|(turn, tile)| order[tile] = turn);
        }
        grid.order().replace(order);
    }

    pub(super) fn shift(&self, grid: &Grid, time: f32, window: Size) {
        let ([columns, rows], order) = (grid.cells(), grid.order().borrow());
        let (step, cells) = (Vec2::new(grid.step.get().x, grid.step.get().y), Vec2::new(columns as f32, rows as f32));
        let rank = |[x, y]: [usize; 2]| order.get(x * rows + y).copied().unwrap_or_default();
        let side = |index: usize| if index.is_multiple_of(2) { -time } else { time };
        match self.effect {
            ShakyTiles3D | ShatteredTiles3D => grid.shift(|_, mut tile| {
                for (axis, wanted) in [true, true, self.shakes_z].into_iter().enumerate() {
                    tile.iter_mut().for_each(|corner| corner[axis] += self.jolt(wanted));
                }
                tile
            }),
            ShuffleTiles => grid.shift(|[x, y], tile| {
                let goal = Vec2::new((rank([x, y]) / rows) as f32, (rank([x, y]) % rows) as f32);
                moved(tile, ((goal - Vec2::new(x as f32, y as f32)) * time * step).trunc().extend(0.0))
            }),
            TurnOffTiles => {
                grid.shift(|place, tile| if rank(place) < (time * order.len() as f32) as usize { GONE } else { tile })
            }
            FadeOutTRTiles | FadeOutBLTiles | FadeOutUpTiles | FadeOutDownTiles => {
                grid.shift(|[x, y], tile| {
                    self.shrunk(tile, self.share_left(Vec2::new(x as f32, y as f32), cells, time), step)
                });
            }
            WavesTiles3D => grid.shift(|_, tile| {
                let height = self.wave(time, (tile[0].x + tile[0].y) * WAVE_NUMBER);
                tile.map(|corner| corner.with_z(height))
            }),
            JumpTiles3D => grid.shift(|[x, y], tile| moved(tile, Vec3::Z * self.wave(time, ((x + y) % 2) as f32 * PI))),
            SplitRows => grid.shift(|[_, y], tile| moved(tile, Vec3::X * window.width * side(y))),
            SplitCols => grid.shift(|[x, _], tile| moved(tile, Vec3::Y * window.height * side(x))),
            _ => {}
        }
    }

    /// How much is left of a tile that a front has passed.
    fn share_left(&self, place: Vec2, cells: Vec2, time: f32) -> f32 {
        let (ahead, behind) = match self.effect {
            FadeOutTRTiles => (place.element_sum(), cells.element_sum() * time),
            FadeOutBLTiles => (cells.element_sum() * (1.0 - time), place.element_sum()),
            FadeOutUpTiles => (place.y, cells.y * time),
            _ => (cells.y * (1.0 - time), place.y.max(0.1)),
        };
        if behind == 0.0 { 1.0 } else { (ahead / behind).powi(6).min(1.0) }
    }

    fn shrunk(&self, [a, b, c, d]: [Vec3; 4], share: f32, step: Vec2) -> [Vec3; 4] {
        let Vec2 { x, y } = step / 2.0 * (1.0 - share);
        let x = if matches!(self.effect, FadeOutUpTiles | FadeOutDownTiles) { 0.0 } else { x };
        let inwards = |corner: Vec3, x, y| corner + Vec3::new(x, y, 0.0);
        if share == 0.0 { GONE } else { [inwards(a, x, y), inwards(b, -x, y), inwards(c, x, -y), inwards(d, -x, -y)] }
    }
}
