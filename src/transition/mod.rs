//! Scenes that lead from one scene to the next.
//!
//! `relay` hands the two scenes over. `choreography` moves them meanwhile, through the Rust API, as a game would.

mod choreography;
mod kind;
mod relay;

pub use choreography::{Cues, cells, play, start_offset};
pub use kind::{Transition, TransitionStyle};
pub use relay::Relay;
