//! Pushing a body as a C++ game expects. Until cocos2d-x 3.10, forces and impulses lay along the world's axes, and a
//! force or torque lasted until it was reset. Since then they are in the body's space, and last for one step.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{IMMOVABLE, PhysicsBody};
use crate::geometry::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForceRules {
    Early,
    Late,
}

static GAME_IS_EARLY: AtomicBool = AtomicBool::new(false);

impl ForceRules {
    pub fn of_game() -> Self {
        if GAME_IS_EARLY.load(Ordering::Relaxed) { Self::Early } else { Self::Late }
    }

    pub fn give_to_game(self) {
        GAME_IS_EARLY.store(self == Self::Early, Ordering::Relaxed);
    }
}

impl PhysicsBody {
    pub fn apply_force(&self, rules: ForceRules, force: Vec2, offset: Vec2) {
        let (motion, settings) = (self.motion(), self.settings());
        match rules {
            _ if !settings.dynamic.get() || settings.mass.get().value == IMMOVABLE => {}
            ForceRules::Late => motion.apply_force(force, offset),
            ForceRules::Early => {
                motion.steady_force.set(motion.steady_force.get() + force);
                motion.steady_torque.set(motion.steady_torque.get() + offset.cross(force));
            }
        }
    }

    pub fn apply_impulse(&self, rules: ForceRules, impulse: Vec2, offset: Vec2) {
        match rules {
            ForceRules::Late => self.motion().apply_impulse(impulse, offset),
            ForceRules::Early => self.motion().apply_world_impulse(impulse, self.motion().position() + offset),
        }
    }

    pub fn set_torque(&self, rules: ForceRules, torque: f32) {
        match rules {
            ForceRules::Late => self.motion().set_torque(torque),
            ForceRules::Early => self.motion().steady_torque.set(torque),
        }
    }
}
