//! The director: the order of a frame, the stack of scenes, the projection, and the end of it all.

mod clock;
pub mod configuration;
mod frame;
pub mod matrices;
mod projection;
mod scenes;
mod state;
mod statistics;
mod statistics_font;
mod teardown;
#[cfg(test)]
mod tests;

pub use projection::{DefaultView, Lens, ProjectionKind};
pub use state::{Director, DirectorClass, DirectorEvent};
