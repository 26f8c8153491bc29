//! Nodes that show part of a texture.

mod batch;
mod layout;
mod picture;
mod state;

pub(crate) use batch::set_batch_of_tree;
pub use batch::{Batch, BatchClass};
pub use state::{Sprite, SpriteClass, SpriteNode};
