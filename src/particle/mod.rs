//! Particle systems.

mod batch;
mod emitter;
mod file;
mod lanes;
mod presets;
mod spawn;
mod swarm;
mod system;
#[cfg(test)]
mod tests;

pub use batch::ParticleBatch;
pub use emitter::{Emitter, EmitterMode, GravityMotion, PositionType, RadiusMotion, Varied};
pub use presets::ParticlePreset;
pub use system::{ParticleClass, ParticleNode, ParticleSystem};

/// The most that one system holds.
pub const MAX_PARTICLES: i32 = 1 << 20;
