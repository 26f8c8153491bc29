//! Actions that bend a node's picture, or cut it into tiles.

use super::{Action, Size, Vec2};
use crate::grid::{GridAction, GridControl, GridEffect, GridSettings};

/// What [`Action::effect`] does to the picture of a node and its children.
///
/// ```
/// # use cocos_rs::prelude::*;
/// # testing::run(|stage| {
/// let wall = Layer::color(Rgb::WHITE, Director::size()).added_to(stage);
/// wall.run(Action::effect(0.2, Effect::TurnOffTiles, (8, 8)));
/// stage.advance(0.3);
/// assert_eq!(stage.pixel((100.0, 100.0)), Rgb::BLACK);
/// wall.run(Action::stop_effect());
/// assert_eq!(stage.pixel((100.0, 100.0)), Rgb::WHITE);
/// # Ok(()) });
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// The picture sways within its plane.
    Waves {
        /// How many there are in all.
        count: u32,
        /// How far they reach.
        amplitude: f32,
    },
    /// Waves rise out of it.
    Swell {
        /// How many there are in all.
        count: u32,
        /// How far they reach.
        amplitude: f32,
    },
    /// It sways, with its edges still.
    Liquid {
        /// How many there are in all.
        count: u32,
        /// How far they reach.
        amplitude: f32,
    },
    /// Rings spread from a point.
    Ripple {
        /// How many there are in all.
        count: u32,
        /// How far they reach.
        amplitude: f32,
        /// In the world's space.
        center: Vec2,
        /// How far from the centre it reaches.
        radius: f32,
    },
    /// It twists to and fro about a point.
    Twirl {
        /// How many there are in all.
        count: u32,
        /// How far they reach.
        amplitude: f32,
        /// In the world's space.
        center: Vec2,
    },
    /// It bulges round a point.
    Lens {
        /// In the world's space.
        center: Vec2,
        /// How far from the centre it reaches.
        radius: f32,
    },
    /// It trembles.
    Shake {
        /// The most that a corner strays, in points.
        range: u16,
    },
    /// Its left and right change places. It needs one cell.
    FlipX,
    /// Its top and bottom change places. It needs one cell.
    FlipY,
    /// It curls away like a page.
    PageTurn,
    /// Its tiles tremble.
    ShakeTiles {
        /// The most that a corner strays, in points.
        range: u16,
    },
    /// It cracks into tiles.
    Shatter {
        /// The most that a corner strays, in points.
        range: u16,
    },
    /// Waves lift its tiles.
    WaveTiles {
        /// How many there are in all.
        count: u32,
        /// How far they reach.
        amplitude: f32,
    },
    /// Every other tile jumps.
    JumpTiles {
        /// How many there are in all.
        count: u32,
        /// How far they reach.
        amplitude: f32,
    },
    /// Its tiles change places.
    Shuffle,
    /// Its tiles go, in a random order.
    TurnOffTiles,
    /// Its tiles shrink away towards the top right.
    FadeTopRight,
    /// Its tiles shrink away towards the bottom left.
    FadeBottomLeft,
    /// Its rows shrink away upwards.
    FadeUp,
    /// Its rows shrink away downwards.
    FadeDown,
    /// Its rows slide apart.
    SplitRows,
    /// Its columns slide apart.
    SplitColumns,
}

impl Effect {
    fn settings(self, usual: GridSettings) -> GridSettings {
        match self {
            Self::Waves { count, amplitude } => GridSettings { effect: GridEffect::Waves, count, amplitude, ..usual },
            Self::Swell { count, amplitude } => GridSettings { effect: GridEffect::Waves3D, count, amplitude, ..usual },
            Self::Liquid { count, amplitude } => GridSettings { effect: GridEffect::Liquid, count, amplitude, ..usual },
            Self::Ripple { count, amplitude, center, radius } => {
                GridSettings { effect: GridEffect::Ripple3D, count, amplitude, center, radius, ..usual }
            }
            Self::Twirl { count, amplitude, center } => {
                GridSettings { effect: GridEffect::Twirl, count, amplitude, center, ..usual }
            }
            Self::Lens { center, radius } => GridSettings { effect: GridEffect::Lens3D, center, radius, ..usual },
            Self::Shake { range } => GridSettings { effect: GridEffect::Shaky3D, range: range.into(), ..usual },
            Self::FlipX => GridSettings { effect: GridEffect::FlipX3D, ..usual },
            Self::FlipY => GridSettings { effect: GridEffect::FlipY3D, ..usual },
            Self::PageTurn => GridSettings { effect: GridEffect::PageTurn3D, ..usual },
            Self::ShakeTiles { range } => {
                GridSettings { effect: GridEffect::ShakyTiles3D, range: range.into(), ..usual }
            }
            Self::Shatter { range } => {
                GridSettings { effect: GridEffect::ShatteredTiles3D, range: range.into(), ..usual }
            }
            Self::WaveTiles { count, amplitude } => {
                GridSettings { effect: GridEffect::WavesTiles3D, count, amplitude, ..usual }
            }
            Self::JumpTiles { count, amplitude } => {
                GridSettings { effect: GridEffect::JumpTiles3D, count, amplitude, ..usual }
            }
            Self::Shuffle => GridSettings { effect: GridEffect::ShuffleTiles, ..usual },
            Self::TurnOffTiles => GridSettings { effect: GridEffect::TurnOffTiles, ..usual },
            Self::FadeTopRight => GridSettings { effect: GridEffect::FadeOutTRTiles, ..usual },
            Self::FadeBottomLeft => GridSettings { effect: GridEffect::FadeOutBLTiles, ..usual },
            Self::FadeUp => GridSettings { effect: GridEffect::FadeOutUpTiles, ..usual },
            Self::FadeDown => GridSettings { effect: GridEffect::FadeOutDownTiles, ..usual },
            Self::SplitRows => GridSettings { effect: GridEffect::SplitRows, ..usual },
            Self::SplitColumns => GridSettings { effect: GridEffect::SplitCols, ..usual },
        }
    }
}

impl Action {
    /// Plays an effect on a grid of so many columns and rows. The picture stays as the effect leaves it.
    pub fn effect(seconds: f32, effect: Effect, (columns, rows): (u16, u16)) -> Self {
        let size = Size::new(columns.into(), rows.into());
        let usual = GridSettings { size, vertical: true, horizontal: true, ..GridSettings::default() };
        Self::lasting(seconds, GridAction::new(effect.settings(usual)))
    }

    /// Shows the node as it is again, after an effect.
    pub fn stop_effect() -> Self {
        Self::build(|_, control: &GridControl, _| control.stops.set(true))
    }
}
