//! Showing only a part of what is drawn: within a rectangle, or where other drawing lands.

mod nodes;
mod scissor;
mod stencil;

pub use nodes::{RectangleClip, StencilClip};
pub use scissor::scissor;
pub use stencil::{StencilMode, stencil};
