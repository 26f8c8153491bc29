//! Joints.

use super::{Body, World};
use crate::api::{Error, Result, Vec2, enter};
use crate::rigid_body::{self, JointKind, JointTuning, PhysicsJoint};

/// How a joint holds two bodies. A pair of anchors has one in each body's own space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Tie {
    /// They move as one, and do not collide. Both nodes should be near this point of the world.
    Weld { at: Vec2 },
    /// The anchors stay together.
    Pivot { anchors: [Vec2; 2] },
    /// The anchors stay this far apart.
    Rod { anchors: [Vec2; 2], length: f32 },
    /// Their distance stays within a range.
    Rope { anchors: [Vec2; 2], min: f32, max: f32 },
    /// They are drawn towards this distance.
    Spring { anchors: [Vec2; 2], length: f32, stiffness: f32, damping: f32 },
    /// The second body's anchor slides between two points of the first.
    Groove { ends: [Vec2; 2], anchor: Vec2 },
    /// The bodies are twisted towards this angle.
    RotarySpring { angle: f32, stiffness: f32, damping: f32 },
    /// The angle between them stays within a range.
    RotaryLimit { min: f32, max: f32 },
    /// They turn one way only, in clicks of a tooth's angle.
    Ratchet { phase: f32, tooth: f32 },
    /// The first turns `ratio` times as far as the second.
    Gear { phase: f32, ratio: f32 },
    /// The first spins this much faster than the second.
    Motor { rate: f32 },
}

physics_handle! {
    /// It lasts until it is removed, or until one of its bodies leaves the world. Dropping this does not remove it.
    Joint(PhysicsJoint)
}

impl Tie {
    /// Its kind and numbers, and the length or angle that it keeps.
    fn unpack(self, base: JointTuning) -> (JointKind, JointTuning, Option<f32>) {
        let at = |[anchor_a, anchor_b]: [Vec2; 2]| JointTuning { anchor_a, anchor_b, ..base };
        match self {
            Self::Weld { at: point } => (JointKind::Fixed, at([point; 2]), None),
            Self::Pivot { anchors } => (JointKind::Pin, at(anchors), None),
            Self::Rod { anchors, length } => (JointKind::Distance, at(anchors), Some(length)),
            Self::Rope { anchors, min, max } => (JointKind::Limit, JointTuning { min, max, ..at(anchors) }, None),
            Self::Spring { anchors, length, stiffness, damping } => {
                (JointKind::Spring, JointTuning { stiffness, damping, ..at(anchors) }, Some(length))
            }
            Self::Groove { ends: [groove_start, groove_end], anchor } => {
                (JointKind::Groove, JointTuning { groove_start, groove_end, ..at([anchor; 2]) }, None)
            }
            Self::RotarySpring { angle, stiffness, damping } => {
                (JointKind::RotarySpring, JointTuning { stiffness, damping, ..base }, Some(angle))
            }
            Self::RotaryLimit { min, max } => (JointKind::RotaryLimit, JointTuning { min, max, ..base }, None),
            Self::Ratchet { phase, tooth } => (JointKind::Ratchet, JointTuning { phase, ratio: tooth, ..base }, None),
            Self::Gear { phase, ratio } => (JointKind::Gear, JointTuning { phase, ratio, ..base }, None),
            Self::Motor { rate } => (JointKind::Motor, JointTuning { rate, ..base }, None),
        }
    }
}

impl World {
    /// Ties two different bodies together, from the next step on.
    pub fn join(&self, a: &Body, b: &Body, tie: Tie) -> Result<Joint> {
        let kind = tie.unpack(JointTuning::default()).0;
        let joint = Joint(enter(|cx| rigid_body::new_joint(cx, kind)));
        joint.0.tie(kind, &a.0, &b.0).map_err(|cause| Error::Invalid(cause.to_owned()))?;
        joint.apply(tie);
        self.0.add_joint(&joint.0);
        Ok(joint)
    }
}

impl Joint {
    /// Changes its numbers, such as a motor's rate. It cannot become another kind, and a weld has none to change.
    pub fn retune(&self, tie: Tie) -> Result<()> {
        let kind = self.0.kind.get();
        if tie.unpack(JointTuning::default()).0 != kind || kind == JointKind::Fixed {
            return Err(Error::Invalid(format!("a joint of the kind {kind:?} cannot be changed to {tie:?}")));
        }
        self.apply(tie);
        Ok(())
    }

    fn apply(&self, tie: Tie) {
        let (_, tuning, rest) = tie.unpack(self.0.tuning.get());
        self.0.tuning.set(tuning);
        rest.map_or_else(|| self.0.retune(), |rest| self.0.set_rest(rest));
    }

    /// The most that it pushes with. At first there is no limit.
    pub fn set_max_force(&self, max_force: f32) {
        self.0.tuning.set(JointTuning { max_force, ..self.0.tuning.get() });
        self.0.retune();
    }

    /// Whether its two bodies collide with each other, as they do at first.
    pub fn set_bodies_collide(&self, collide: bool) {
        self.0.bodies_collide.set(collide);
    }

    /// Its two bodies, until it has ended.
    pub fn bodies(&self) -> Option<[Body; 2]> {
        self.0.bodies().map(|bodies| bodies.map(Body::of))
    }

    /// Ends it.
    pub fn remove(&self) {
        enter(|_| self.0.destroy());
    }
}
