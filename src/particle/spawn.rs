//! Drawing a new particle's lot.

use std::array;

use super::swarm::{Look, Motion};
use super::{Emitter, EmitterMode, Varied};
use crate::color::RgbaFloat;
use crate::geometry::Vec2;
use crate::host::{Dialect, c_random};

/// Both dialects follow `srand`, and take as many numbers from `rand` as they used to.
pub enum Dice {
    /// Every number is `rand`'s.
    Shared,
    /// One number from `rand` has seeded this xorshift state.
    Own(u32),
}

impl Dice {
    pub fn new(dialect: Dialect) -> Self {
        match dialect {
            Dialect::V2 => Self::Shared,
            Dialect::V3 => Self::Own(c_random().to_bits().wrapping_mul(0x9e37_79b9) | 1),
        }
    }

    #[inline]
    fn roll(&mut self, Varied { mean, spread }: Varied) -> f32 {
        let signed_fraction = match self {
            Self::Shared => c_random() * 2.0 - 1.0,
            Self::Own(state) => {
                *state ^= *state << 13;
                *state ^= *state >> 17;
                *state ^= *state << 5;
                *state as i32 as f32 / i32::MAX as f32
            }
        };
        mean + spread * signed_fraction
    }

    fn roll_color(&mut self, mean: RgbaFloat, spread: RgbaFloat) -> [f32; 4] {
        [(mean.r, spread.r), (mean.g, spread.g), (mean.b, spread.b), (mean.a, spread.a)]
            .map(|(mean, spread)| self.roll(Varied { mean, spread }).clamp(0.0, 1.0))
    }
}

impl Emitter {
    pub(super) fn spawn(&self, dice: &mut Dice, birthplace: Vec2) -> (Motion<f32>, Look<f32>) {
        let life = dice.roll(self.life).max(0.0);
        let over_life = |start: f32, end: f32| [start, if life > 0.0 { (end - start) / life } else { 0.0 }];
        let position = [(self.source.x, self.source_spread.x), (self.source.y, self.source_spread.y)]
            .map(|(mean, spread)| dice.roll(Varied { mean, spread }));
        let start_color = dice.roll_color(self.start_color, self.start_color_spread);
        let end_color = dice.roll_color(self.end_color, self.end_color_spread);
        let size = dice.roll(self.start_size).max(0.0);
        let end_size = if self.end_size.mean == Self::SAME_AS_START { size } else { dice.roll(self.end_size).max(0.0) };
        let mut spin = over_life(dice.roll(self.start_spin) / 360.0, dice.roll(self.end_spin) / 360.0);
        let angle = dice.roll(self.angle);

        let course = if self.mode == EmitterMode::GRAVITY {
            let ((sin, cos), speed) = (angle.to_radians().sin_cos(), dice.roll(self.thrown.speed));
            if self.thrown.faces_direction {
                spin[0] = -(sin * speed).atan2(cos * speed).to_degrees() / 360.0;
            }
            let radial = dice.roll(self.thrown.radial_acceleration);
            [cos * speed, sin * speed, radial, dice.roll(self.thrown.tangential_acceleration)]
        } else {
            let (start, end) = (dice.roll(self.circling.start), dice.roll(self.circling.end));
            let [radius, growth] =
                over_life(start, if self.circling.end.mean == Self::SAME_AS_START { start } else { end });
            [angle / 360.0, radius, dice.roll(self.circling.degrees_per_second) / 360.0, growth]
        };

        let color = array::from_fn(|channel| over_life(start_color[channel], end_color[channel]));
        let look = Look { birthplace: [birthplace.x, birthplace.y], color, size: over_life(size, end_size), spin };
        (Motion { time_left: life, age: 0.0, position, course }, look)
    }
}
