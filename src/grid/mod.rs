//! Effects that draw a node into a texture, and show that on a mesh which actions bend or cut into tiles.

mod action;
mod bending;
mod holder;
mod mesh;
mod tiling;

pub use action::{GridAction, GridControl, GridEffect, GridSettings};
pub use holder::{GridNode, grid_of, set_grid};
pub use mesh::{Grid, GridInternals};
