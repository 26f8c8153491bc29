//! Nodes that show part of a texture.

mod batch;
mod batch_walk;
mod layout;
mod picture;
mod stamps;
mod state;

pub(crate) use batch::set_batch_of_tree;
pub use batch::{Batch, BatchClass};
pub use state::{Sprite, SpriteClass, SpriteNode};
