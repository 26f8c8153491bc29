//! A body's mass or moment, as the sum of its shapes'.

use super::IMMOVABLE;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inertia {
    pub value: f32,
    /// What it is while nothing has been added, since the solver cannot do with zero.
    stand_in: f32,
    is_stand_in: bool,
    /// The game has set it, so it no longer follows the scale of the shapes.
    pub is_chosen: bool,
}

impl Inertia {
    pub fn standing_in(stand_in: f32) -> Self {
        Self { value: stand_in, stand_in, is_stand_in: true, is_chosen: false }
    }

    pub fn starting_at(self, value: f32) -> Self {
        Self { value, is_stand_in: false, ..self }
    }

    pub fn chosen(self, value: f32) -> Self {
        Self { is_chosen: true, ..self.starting_at(value) }
    }

    /// An immovable part makes the whole so, even after it is taken away.
    pub fn plus(self, part: f32) -> Self {
        let sum = if self.is_stand_in { part } else { self.value + part };
        match part {
            IMMOVABLE => self.starting_at(IMMOVABLE),
            _ if part == -IMMOVABLE => self,
            _ if sum > 0.0 => self.starting_at(sum),
            _ => Self { value: self.stand_in, is_stand_in: true, ..self },
        }
    }
}
