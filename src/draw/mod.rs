//! Lines and shapes: kept in a node, drawn at once, or trailing behind something that moves.

mod canvas;
pub mod curves;
mod immediate;
mod pen;
mod polygon;
mod streak;

pub use canvas::{Canvas, CanvasLayer};
pub use immediate::Ink;
pub use pen::Pen;
pub use streak::Streak;
