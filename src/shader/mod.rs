//! A game's own GLSL programs, and the stock ones that it may draw with or build on.

mod program;
mod source;
mod state;
pub mod stock;

pub use program::GameProgram;
pub use state::{ProgramState, Setting};
