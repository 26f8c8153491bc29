//! Sequences of sprite frames, and the cache that names them.

mod cache;
mod frames;

pub use cache::{AnimationCache, add_animations, load};
pub use frames::{Animation, AnimationClass, AnimationFrame};
