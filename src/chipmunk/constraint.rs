//! What ties two bodies together.

use std::mem::{self, Discriminant};
use std::rc::Rc;

use super::CpBody;
use super::sys::{Pointer, call};
use crate::geometry::Vec2;

/// Each of a pair of anchors is in its own body's space.
#[derive(Clone, Copy)]
pub enum CpLink {
    Pivot { anchors: [Vec2; 2] },
    Rod { anchors: [Vec2; 2], length: f32 },
    Slide { anchors: [Vec2; 2], min: f32, max: f32 },
    Spring { anchors: [Vec2; 2], length: f32, stiffness: f32, damping: f32 },
    Groove { ends: [Vec2; 2], anchor: Vec2 },
    RotarySpring { angle: f32, stiffness: f32, damping: f32 },
    RotaryLimit { min: f32, max: f32 },
    Ratchet { phase: f32, tooth: f32 },
    Gear { phase: f32, ratio: f32 },
    Motor { rate: f32 },
}

pub struct CpConstraint {
    pub(super) raw: Pointer,
    kind: Discriminant<CpLink>,
    _bodies: [Rc<CpBody>; 2],
}

impl CpConstraint {
    pub fn new(bodies: [Rc<CpBody>; 2], link: CpLink, error_bias: f32) -> Rc<Self> {
        let (a, b, origin) = (bodies[0].raw(), bodies[1].raw(), Vec2::ZERO);
        let raw = match link {
            CpLink::Pivot { .. } => call!(cpPivotJointNew2(a, b, origin, origin)),
            CpLink::Rod { .. } => call!(cpPinJointNew(a, b, origin, origin)),
            CpLink::Slide { .. } => call!(cpSlideJointNew(a, b, origin, origin, 0.0, 0.0)),
            CpLink::Spring { .. } => call!(cpDampedSpringNew(a, b, origin, origin, 0.0, 0.0, 0.0)),
            CpLink::Groove { .. } => call!(cpGrooveJointNew(a, b, origin, origin, origin)),
            CpLink::RotarySpring { .. } => call!(cpDampedRotarySpringNew(a, b, 0.0, 0.0, 0.0)),
            CpLink::RotaryLimit { .. } => call!(cpRotaryLimitJointNew(a, b, 0.0, 0.0)),
            CpLink::Ratchet { .. } => call!(cpRatchetJointNew(a, b, 0.0, 0.0)),
            CpLink::Gear { .. } => call!(cpGearJointNew(a, b, 0.0, 1.0)),
            CpLink::Motor { .. } => call!(cpSimpleMotorNew(a, b, 0.0)),
        };
        call!(cpConstraintSetErrorBias(raw, error_bias.max(0.0)));
        let constraint = Self { raw, kind: mem::discriminant(&link), _bodies: bodies };
        constraint.tune(link);
        Rc::new(constraint)
    }

    /// The link must be of the kind that it was made with.
    pub fn tune(&self, link: CpLink) {
        assert_eq!(self.kind, mem::discriminant(&link));
        macro_rules! set {
            ($($setter:ident = $value:expr),*) => {{ $(call!($setter(self.raw, $value));)* }};
        }
        match link {
            CpLink::Pivot { anchors: [a, b] } => set!(cpPivotJointSetAnchorA = a, cpPivotJointSetAnchorB = b),
            CpLink::Rod { anchors: [a, b], length } => {
                set!(cpPinJointSetAnchorA = a, cpPinJointSetAnchorB = b, cpPinJointSetDist = length);
            }
            CpLink::Slide { anchors: [a, b], min, max } => {
                set!(cpSlideJointSetAnchorA = a, cpSlideJointSetAnchorB = b);
                set!(cpSlideJointSetMin = min, cpSlideJointSetMax = max);
            }
            CpLink::Spring { anchors: [a, b], length, stiffness, damping } => {
                set!(cpDampedSpringSetAnchorA = a, cpDampedSpringSetAnchorB = b, cpDampedSpringSetRestLength = length);
                set!(cpDampedSpringSetStiffness = stiffness, cpDampedSpringSetDamping = damping);
            }
            CpLink::Groove { ends: [a, b], anchor } => {
                set!(cpGrooveJointSetGrooveA = a, cpGrooveJointSetGrooveB = b, cpGrooveJointSetAnchorB = anchor);
            }
            CpLink::RotarySpring { angle, stiffness, damping } => {
                set!(cpDampedRotarySpringSetRestAngle = angle);
                set!(cpDampedRotarySpringSetStiffness = stiffness, cpDampedRotarySpringSetDamping = damping);
            }
            CpLink::RotaryLimit { min, max } => set!(cpRotaryLimitJointSetMin = min, cpRotaryLimitJointSetMax = max),
            CpLink::Ratchet { phase, tooth } => set!(cpRatchetJointSetPhase = phase, cpRatchetJointSetRatchet = tooth),
            CpLink::Gear { phase, ratio } => set!(cpGearJointSetPhase = phase, cpGearJointSetRatio = ratio),
            CpLink::Motor { rate } => set!(cpSimpleMotorSetRate = rate),
        }
    }

    pub fn set_max_force(&self, force: f32) {
        call!(cpConstraintSetMaxForce(self.raw, force.max(0.0)));
    }

    fn is_ratchet(&self) -> bool {
        self.kind == mem::discriminant(&CpLink::Ratchet { phase: 0.0, tooth: 0.0 })
    }

    /// The angle that a ratchet has clicked to.
    pub fn ratchet_angle(&self) -> Option<f32> {
        self.is_ratchet().then(|| call!(cpRatchetJointGetAngle(self.raw)))
    }

    pub fn set_ratchet_angle(&self, angle: f32) {
        if self.is_ratchet() {
            call!(cpRatchetJointSetAngle(self.raw, angle));
        }
    }
}

impl Drop for CpConstraint {
    fn drop(&mut self) {
        call!(cpConstraintFree(self.raw));
    }
}
