//! The curves that bend an action's time.

use crate::action::{Curve, CurveEnd, CurveShape};
use crate::host::dialect;

const SPRING_PERIOD: f32 = 0.3;

macro_rules! eases {
    ($($shape:ident $curve:literal: $start:ident $end:ident $both:ident,)*) => {
        /// How an action gathers and loses speed, for [`Action::ease`](super::Action::ease).
        ///
        /// ```
        /// # use cocos_rs::Ease;
        /// assert_eq!(Ease::QuadIn.at(0.5), 0.25);
        /// assert!(Ease::BackOut.at(0.7) > 1.0);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Ease {
            /// An even pace.
            Linear,
            $(
                #[doc = concat!($curve, " start.")]
                $start,
                #[doc = concat!($curve, " end.")]
                $end,
                #[doc = concat!($curve, " start and end.")]
                $both,
            )*
            /// Time to this power.
            PowerIn(f32),
            /// This root of time.
            PowerOut(f32),
            /// Time to this power, mirrored in the second half.
            PowerInOut(f32),
            /// A spring at the start, the end or both, whose period is this part of the whole time.
            Spring {
                /// The `Elastic` eases have 0.3.
                period: f32,
                /// Whether it springs at the start.
                start: bool,
                /// Whether it springs at the end.
                end: bool,
            },
            /// A cubic Bézier curve with these four heights.
            Bezier([f32; 4]),
        }

        impl Ease {
            pub(crate) fn curve(self) -> Curve {
                use CurveEnd::{In, InOut, Out};
                match self {
                    $(
                        Self::$start => Curve::new(CurveShape::$shape, In, SPRING_PERIOD),
                        Self::$end => Curve::new(CurveShape::$shape, Out, SPRING_PERIOD),
                        Self::$both => Curve::new(CurveShape::$shape, InOut, SPRING_PERIOD),
                    )*
                    Self::PowerIn(power) => Curve::new(CurveShape::Power, In, power),
                    Self::PowerOut(power) => Curve::new(CurveShape::Power, Out, power),
                    Self::PowerInOut(power) => Curve::new(CurveShape::Power, InOut, power),
                    Self::Linear | Self::Spring { start: false, end: false, .. } => Curve::default(),
                    Self::Spring { period, end: false, .. } => Curve::new(CurveShape::Elastic, In, period),
                    Self::Spring { period, start: false, .. } => Curve::new(CurveShape::Elastic, Out, period),
                    Self::Spring { period, .. } => Curve::new(CurveShape::Elastic, InOut, period),
                    Self::Bezier(parameters) => Curve { shape: CurveShape::Bezier, end: In, parameters },
                }
            }
        }
    };
}

eases! {
    Sine "A gentle": SineIn SineOut SineInOut,
    Quadratic "A square": QuadIn QuadOut QuadInOut,
    Cubic "A cubic": CubicIn CubicOut CubicInOut,
    Quartic "A fourth-power": QuartIn QuartOut QuartInOut,
    Quintic "A fifth-power": QuintIn QuintOut QuintInOut,
    Exponential "An exponential": ExpoIn ExpoOut ExpoInOut,
    Circle "A circular": CircleIn CircleOut CircleInOut,
    Back "An overshooting": BackIn BackOut BackInOut,
    Bounce "A bouncing": BounceIn BounceOut BounceInOut,
    Elastic "A springy": ElasticIn ElasticOut ElasticInOut,
}

impl Ease {
    /// How far along an action is, at a time from 0 to 1.
    pub fn at(self, time: f32) -> f32 {
        self.curve().at(time, dialect())
    }
}
