//! Dials and bars.

use super::{Action, Node, NodeHandle, Sprite, Vec2, enter};
use crate::progress::{ProgressAction, ProgressShape, ProgressTimer};

node_handle! {
    /// Shows a percentage of a sprite's picture. It is C++'s `ProgressTimer`.
    ///
    /// ```
    /// # use cocos_rs::prelude::*;
    /// # testing::run(|stage| {
    /// let health = Gauge::new(&Sprite::solid(Rgb::WHITE, (100.0, 10.0)), GaugeShape::FROM_LEFT);
    /// health.at((50.0, 50.0)).added_to(stage).run(Action::fill_to(0.5, 30.0));
    /// stage.advance(0.6);
    /// assert_eq!([stage.pixel((25.0, 50.0)), stage.pixel((35.0, 50.0))], [Rgb::WHITE, Rgb::BLACK]);
    /// # Ok(()) });
    /// ```
    Gauge(ProgressTimer)
}

/// How a [`Gauge`] fills. Points are fractions of its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GaugeShape {
    /// A hand sweeps round from the top.
    Dial {
        /// What the hand turns about.
        hub: Vec2,
        /// Which way it turns.
        clockwise: bool,
    },
    /// A rectangle grows.
    Bar {
        /// The point that it grows from.
        from: Vec2,
        /// 1 for an axis along which it grows, and 0 for one that it always fills.
        axes: Vec2,
    },
}

impl GaugeShape {
    /// A clock's face.
    pub const CLOCK: Self = Self::Dial { hub: Vec2::MIDDLE, clockwise: true };
    /// The usual bar.
    pub const FROM_LEFT: Self = Self::Bar { from: Vec2::ZERO, axes: Vec2::new(1.0, 0.0) };
}

impl Gauge {
    /// It starts empty. It takes the sprite's size, and follows its picture and colour.
    pub fn new(sprite: &Sprite, shape: GaugeShape) -> Self {
        let gauge = Self(Node::with_part(ProgressTimer::default())).with_anchor(Vec2::MIDDLE);
        enter(|cx| gauge.part().set_sprite(cx, gauge.engine(), Some(sprite.engine())));
        gauge.part().shape.update(|usual| match shape {
            GaugeShape::Dial { hub, clockwise } => ProgressShape { midpoint: hub, reversed: !clockwise, ..usual },
            GaugeShape::Bar { from, axes } => {
                ProgressShape { kind: ProgressShape::BAR, midpoint: from, change_rate: axes, ..usual }
            }
        });
        gauge
    }

    /// From 0 to 100.
    pub fn percentage(&self) -> f32 {
        self.part().percentage.get()
    }

    /// Changes [`Self::percentage`].
    pub fn set_percentage(&self, percentage: f32) {
        self.part().set_percentage(percentage);
    }
}

impl Action {
    /// Takes a [`Gauge`] to a percentage.
    pub fn fill_to(seconds: f32, percentage: f32) -> Self {
        Self::lasting(seconds, ProgressAction { to: percentage.into(), from: 0.0.into(), has_goal: true.into() })
    }

    /// Takes a [`Gauge`] from one percentage to another.
    pub fn fill_between(seconds: f32, from: f32, to: f32) -> Self {
        Self::lasting(seconds, ProgressAction { to: to.into(), from: from.into(), has_goal: false.into() })
    }
}
