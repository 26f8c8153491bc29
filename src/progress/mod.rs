//! Nodes that show a share of a sprite, as a dial or a bar.

mod action;
mod shape;
mod timer;

pub use action::ProgressAction;
pub use shape::ProgressShape;
pub use timer::ProgressTimer;
