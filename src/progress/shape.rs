//! Which part of a picture shows. Points are fractions of its size, from the bottom left.

use std::f32::consts::{FRAC_PI_2, TAU};

use smallvec::SmallVec;

use crate::geometry::Vec2;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProgressShape {
    /// Zero for a dial, and otherwise a bar.
    pub kind: u32,
    /// What a dial turns about, or a bar grows from.
    pub midpoint: Vec2,
    /// How much of each side of a bar follows the share.
    pub change_rate: Vec2,
    /// A dial turns anticlockwise, and a bar shows the two ends that it would hide.
    pub reversed: bool,
}

impl Default for ProgressShape {
    fn default() -> Self {
        Self { kind: Self::DIAL, midpoint: Vec2::MIDDLE, change_rate: Vec2::ONE, reversed: false }
    }
}

type Triangles = SmallVec<[[Vec2; 3]; 5]>;

impl ProgressShape {
    pub const DIAL: u32 = 0;
    pub const BAR: u32 = 1;

    /// `share` runs from 0 to 1.
    pub fn triangles(self, share: f32) -> Triangles {
        let midpoint = self.midpoint.max(Vec2::ZERO).min(Vec2::ONE);
        let mirror = |point: Vec2| Vec2::new(1.0 - point.x, point.y);
        match (self.kind, self.reversed) {
            (Self::DIAL, false) => dial(midpoint, share),
            (Self::DIAL, true) => dial(mirror(midpoint), share).iter().map(|corners| corners.map(mirror)).collect(),
            _ => self.bar(midpoint, share),
        }
    }

    fn bar(self, midpoint: Vec2, share: f32) -> Triangles {
        let extent = Vec2::ONE - self.change_rate * (1.0 - share);
        let low = (midpoint - extent / 2.0).max(Vec2::ZERO).min(Vec2::ONE - extent);
        let side = |x: f32, bottom: f32, top: f32| [Vec2::new(x, top), Vec2::new(x, bottom)];
        let (left, right) = (side(low.x, low.y, low.y + extent.y), side(low.x + extent.x, low.y, low.y + extent.y));
        let between = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| [[a, b, c], [b, c, d]];
        match self.reversed {
            false => between(left, right).into_iter().collect(),
            true => between(side(0.0, 0.0, 1.0), left).into_iter().chain(between(right, side(1.0, 0.0, 1.0))).collect(),
        }
    }
}

/// A fan that starts straight above the hub and sweeps clockwise.
fn dial(hub: Vec2, share: f32) -> Triangles {
    // The distances to the edges and the corners after them, clockwise from the top.
    let gaps = [1.0 - hub.y, 1.0 - hub.x, hub.y, hub.x];
    let corners = [Vec2::ONE, Vec2::new(1.0, 0.0), Vec2::ZERO, Vec2::new(0.0, 1.0)];
    let (angle, top) = (TAU * share, Vec2::new(hub.x, 1.0));
    let is_passed = |&index: &usize| index as f32 * FRAC_PI_2 + gaps[(index + 1) % 4].atan2(gaps[index]) <= angle;
    let passed = (0..4).take_while(is_passed).count();
    let edge = passed % 4;
    let reach = gaps[edge] / (angle - edge as f32 * FRAC_PI_2).cos().max(f32::EPSILON);
    let hand = hub + Vec2::new(angle.sin(), angle.cos()) * reach;
    let rim: SmallVec<[Vec2; 6]> = [top].into_iter().chain(corners.into_iter().take(passed)).chain([hand]).collect();
    rim.windows(2).map(|pair| [hub, pair[0], pair[1]]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(shape: ProgressShape, share: f32) -> f32 {
        shape.triangles(share).iter().map(|&[a, b, c]| (b - a).cross(c - a).abs() / 2.0).sum()
    }

    #[test]
    fn a_dial_goes_from_nothing_to_everything_wherever_its_hub_is() {
        for (x, y) in [(0.5, 0.5), (0.0, 0.0), (1.0, 0.3), (0.2, 1.0), (7.0, -1.0)] {
            let shape = ProgressShape { midpoint: Vec2::new(x, y), ..ProgressShape::default() };
            let areas: Vec<_> = (0..=40).map(|step| area(shape, step as f32 / 40.0)).collect();
            assert!(areas[0] < 1e-5 && (areas[40] - 1.0).abs() < 1e-5, "{x} {y}: {areas:?}");
            assert!(areas.windows(2).all(|pair| pair[1] > pair[0] - 1e-5), "{x} {y}: {areas:?}");
        }
    }

    #[test]
    fn a_reversed_bar_shows_the_rest() {
        let bar = ProgressShape { kind: ProgressShape::BAR, change_rate: Vec2::new(1.0, 0.0), ..Default::default() };
        assert_eq!([area(bar, 0.25), area(ProgressShape { reversed: true, ..bar }, 0.25)], [0.25, 0.75]);
    }
}
