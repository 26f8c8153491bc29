//! Drawing into textures.

mod node;
mod surface;

pub use node::{RenderTexture, VirtualViewport};
pub use surface::{Surface, View};
