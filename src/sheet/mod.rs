//! Sprite frames, the sheets that hold them, and the cache that names them.

mod cache;
mod format;
mod frame;

pub use cache::{FrameCache, SheetTexture, add_frames, load, reload, remove_frames_listed, try_load};
pub use format::Sheet;
pub use frame::{FrameShape, Mesh, NINE_PATCH_SUFFIX, SpriteFrame, create_frame};
