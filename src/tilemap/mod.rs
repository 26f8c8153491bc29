//! Maps made with Tiled, and the parallax that scrolls behind them.

mod cells;
mod file;
mod lattice;
mod layer;
mod objects;
pub mod parallax;
#[cfg(test)]
mod tests;
mod tileset;

pub use cells::Gid;
pub use file::MapFile;
pub use lattice::Lattice;
pub use layer::{LayerPlan, LayerStyle, TileLayer};
pub use objects::MapObject;
pub use tileset::{Tileset, TilesetShape};
