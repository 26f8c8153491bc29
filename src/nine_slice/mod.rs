//! Sprites that stretch in the middle and keep their corners, and the pictures that widgets load into sprites.

mod caps;
mod host;
mod patch;
mod picture;
mod sprite;

pub use caps::{Caps, restrict_center};
pub use host::{NineSliceHost, set_grey, set_host};
pub use picture::{Picture, PictureName, PictureSource};
pub use sprite::NineSlice;
