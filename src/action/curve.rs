//! Easing curves, which bend an action's time.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use crate::host::Dialect;

#[repr(u8)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CurveShape {
    #[default]
    Linear,
    /// The first parameter is the exponent.
    Power,
    Sine,
    Quadratic,
    Cubic,
    Quartic,
    Quintic,
    Exponential,
    Circle,
    /// The first parameter is the period.
    Elastic,
    Back,
    Bounce,
    /// The parameters are the heights of its four control points.
    Bezier,
}

/// Which end of a curve is the slow one.
#[repr(u8)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CurveEnd {
    #[default]
    In,
    Out,
    InOut,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Curve {
    pub shape: CurveShape,
    pub end: CurveEnd,
    pub parameters: [f32; 4],
}

const DEFAULT_PERIOD: f32 = 0.3;
const OVERSHOOT: f32 = 1.70158;

impl Curve {
    pub fn new(shape: CurveShape, end: CurveEnd, parameter: f32) -> Self {
        Self { shape, end, parameters: [parameter, 0.0, 0.0, 0.0] }
    }

    /// The curve that one of 3.x's `TweenType`s names. A custom one takes four points, as eight numbers.
    pub fn of_tween_type(number: i32, parameters: &[f32]) -> Self {
        use CurveShape::*;
        const SHAPES: [CurveShape; 10] =
            [Sine, Quadratic, Cubic, Quartic, Quintic, Exponential, Circle, Elastic, Back, Bounce];
        const ENDS: [CurveEnd; 3] = [CurveEnd::In, CurveEnd::Out, CurveEnd::InOut];
        match (number, parameters) {
            (-1, &[_, a, _, b, _, c, _, d]) => Self { shape: Bezier, end: CurveEnd::In, parameters: [a, b, c, d] },
            (-1 | 0, _) => Self::default(),
            (1..=30, _) => {
                let index = number as usize - 1;
                Self::new(SHAPES[index / 3], ENDS[index % 3], parameters.first().copied().unwrap_or(DEFAULT_PERIOD))
            }
            _ => Self::new(Sine, CurveEnd::InOut, 0.0),
        }
    }

    /// How many parameters a `TweenType` takes.
    pub fn tween_type_parameters(number: i32) -> usize {
        match Self::of_tween_type(number, &[0.0; 8]).shape {
            CurveShape::Bezier => 8,
            CurveShape::Elastic => 1,
            _ => 0,
        }
    }

    pub fn at(self, time: f32, dialect: Dialect) -> f32 {
        let (end, parameter) = (self.end, self.parameters[0]);
        match self.shape {
            CurveShape::Linear => time,
            CurveShape::Power if end == CurveEnd::Out => time.powf(1.0 / parameter),
            CurveShape::Power => mirror(end, time, |t| t.powf(parameter)),
            CurveShape::Sine => sine(end, time),
            CurveShape::Quadratic => mirror(end, time, |t| t * t),
            CurveShape::Cubic => mirror(end, time, |t| t * t * t),
            CurveShape::Quartic => mirror(end, time, |t| t * t * t * t),
            CurveShape::Quintic => mirror(end, time, |t| t * t * t * t * t),
            CurveShape::Exponential => exponential(end, time, dialect),
            CurveShape::Circle => mirror(end, time, |t| 1.0 - (1.0 - t * t).sqrt()),
            CurveShape::Elastic => elastic(end, time, parameter),
            CurveShape::Back => {
                let overshoot = if end == CurveEnd::InOut { OVERSHOOT * 1.525 } else { OVERSHOOT };
                mirror(end, time, |t| t * t * ((overshoot + 1.0) * t - overshoot))
            }
            CurveShape::Bounce if end == CurveEnd::Out => bounce(time),
            CurveShape::Bounce => mirror(end, time, |t| 1.0 - bounce(1.0 - t)),
            CurveShape::Bezier => cubic_bezier(self.parameters, time),
        }
    }

    /// The curve of the reversed action. Only some of cocos2d-x's are true mirror images.
    pub fn reversed(mut self, dialect: Dialect) -> Self {
        use CurveShape::*;
        match (self.shape, self.end) {
            (Power, CurveEnd::InOut) if dialect == Dialect::V2 => {}
            (Linear | Power, _) => self.parameters[0] = 1.0 / self.parameters[0],
            (Bezier, _) => self.parameters.reverse(),
            (Quadratic | Cubic | Quartic | Quintic | Circle, _) | (_, CurveEnd::InOut) => {}
            (_, CurveEnd::In) => self.end = CurveEnd::Out,
            (_, CurveEnd::Out) => self.end = CurveEnd::In,
        }
        self
    }
}

/// Makes any of the three forms out of the one that starts slowly.
#[inline]
fn mirror(end: CurveEnd, time: f32, ease_in: impl Fn(f32) -> f32) -> f32 {
    match end {
        CurveEnd::In => ease_in(time),
        CurveEnd::Out => 1.0 - ease_in(1.0 - time),
        CurveEnd::InOut if time < 0.5 => 0.5 * ease_in(2.0 * time),
        CurveEnd::InOut => 1.0 - 0.5 * ease_in(2.0 - 2.0 * time),
    }
}

fn sine(end: CurveEnd, time: f32) -> f32 {
    match end {
        CurveEnd::In => 1.0 - (time * FRAC_PI_2).cos(),
        CurveEnd::Out => (time * FRAC_PI_2).sin(),
        CurveEnd::InOut => 0.5 * (1.0 - (time * PI).cos()),
    }
}

/// It never quite reaches zero, and each form hides that in its own way. `In` ends a thousandth short.
fn exponential(end: CurveEnd, time: f32, dialect: Dialect) -> f32 {
    let rise = |t: f32| (10.0 * (t - 1.0)).exp2();
    match (end, time) {
        (CurveEnd::In, 0.0) | (CurveEnd::Out, 1.0) => time,
        (CurveEnd::InOut, 0.0 | 1.0) if dialect == Dialect::V3 => time,
        (CurveEnd::In, _) => rise(time) - 0.001,
        _ => mirror(end, time, rise),
    }
}

fn elastic(end: CurveEnd, time: f32, period: f32) -> f32 {
    let period = if period == 0.0 && end == CurveEnd::InOut { DEFAULT_PERIOD * 1.5 } else { period };
    let wave = |t: f32| ((t - period / 4.0) * TAU / period).sin();
    let growing = |t: f32| -(10.0 * t).exp2() * wave(t);
    let dying = |t: f32| (-10.0 * t).exp2() * wave(t);
    match end {
        _ if time == 0.0 || time == 1.0 => time,
        CurveEnd::In => growing(time - 1.0),
        CurveEnd::Out => 1.0 + dying(time),
        CurveEnd::InOut if time < 0.5 => 0.5 * growing(2.0 * time - 1.0),
        CurveEnd::InOut => 1.0 + 0.5 * dying(2.0 * time - 1.0),
    }
}

/// A fall and three bounces, each a parabola.
fn bounce(time: f32) -> f32 {
    const LENGTH: f32 = 2.75;
    let (middle, lowest) = match time {
        _ if time < 1.0 / LENGTH => (0.0, 0.0),
        _ if time < 2.0 / LENGTH => (1.5, 0.75),
        _ if time < 2.5 / LENGTH => (2.25, 0.9375),
        _ => (2.625, 0.984375),
    };
    let offset = time - middle / LENGTH;
    LENGTH * LENGTH * offset * offset + lowest
}

pub(super) fn cubic_bezier([a, b, c, d]: [f32; 4], time: f32) -> f32 {
    let rest = 1.0 - time;
    rest * rest * rest * a + 3.0 * time * (rest * rest) * b + 3.0 * (time * time) * rest * c + time * time * time * d
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named_curves() -> impl Iterator<Item = Curve> {
        (0..=30).map(|number| Curve::of_tween_type(number, &[]))
    }

    #[test]
    fn every_curve_runs_from_zero_to_one() {
        for curve in named_curves() {
            assert!(curve.at(0.0, Dialect::V3).abs() < 1e-6, "{curve:?}");
            assert!((curve.at(1.0, Dialect::V3) - 1.0).abs() < 0.0011, "{curve:?}");
        }
    }

    #[test]
    fn in_out_curves_are_symmetric() {
        for curve in named_curves().filter(|curve| curve.end == CurveEnd::InOut) {
            for time in (0..=32).map(|step| step as f32 / 32.0) {
                let sum = curve.at(time, Dialect::V3) + curve.at(1.0 - time, Dialect::V3);
                assert!((sum - 1.0).abs() < 1e-5, "{curve:?} at {time}");
            }
        }
    }

    #[test]
    fn only_3x_pins_the_ends_of_the_exponential() {
        let curve = Curve::new(CurveShape::Exponential, CurveEnd::InOut, 0.0);
        assert_eq!(curve.at(0.0, Dialect::V3), 0.0);
        assert_eq!(curve.at(0.0, Dialect::V2), 1.0 / 2048.0);
    }

    #[test]
    fn the_dialects_reverse_a_power_differently() {
        let curve = Curve::new(CurveShape::Power, CurveEnd::InOut, 4.0);
        assert_eq!(curve.reversed(Dialect::V2), curve);
        assert_eq!(curve.reversed(Dialect::V3).parameters[0], 0.25);
    }

    #[test]
    fn a_custom_tween_takes_the_heights_of_its_points() {
        let curve = Curve::of_tween_type(-1, &[9.0, 0.0, 9.0, 1.0, 9.0, 1.0, 9.0, 1.0]);
        assert_eq!(curve.at(0.5, Dialect::V3), 0.875);
        assert_eq!(Curve::of_tween_type(-1, &[]).shape, CurveShape::Linear);
    }
}
