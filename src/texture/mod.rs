//! Textures, and the cache that loads them.

mod atlas;
mod background;
mod cache;
mod gpu;
mod object;
mod quad_list;

use std::sync::atomic::{AtomicI32, AtomicU32, Ordering::Relaxed};

pub use atlas::Atlas;
pub use background::{deliver_loaded, load_in_background, stop_loading, unbind_callbacks};
pub use cache::{TextureCache, add_bitmap, find, load, refill, reload, remove, remove_if, rename, try_load};
pub use gpu::GpuTexture;
pub use object::{Texture, create, format_offset};
pub use quad_list::QuadList;

use crate::image_file::PixelFormat;

static CONTENT_SCALE_BITS: AtomicU32 = AtomicU32::new(1f32.to_bits());
static DEFAULT_FORMAT: AtomicI32 = AtomicI32::new(PixelFormat::Rgba8888 as i32);

/// How many of a texture's pixels make a point.
#[inline]
pub fn content_scale() -> f32 {
    f32::from_bits(CONTENT_SCALE_BITS.load(Relaxed))
}

pub fn set_content_scale(scale: f32) {
    CONTENT_SCALE_BITS.store(scale.to_bits(), Relaxed);
}

/// What pictures are converted to when they become textures. `None` leaves each as it is.
pub fn default_format() -> Option<PixelFormat> {
    PixelFormat::from_number(DEFAULT_FORMAT.load(Relaxed))
}

pub fn set_default_format(format: Option<PixelFormat>) {
    DEFAULT_FORMAT.store(format.map_or(0, |format| format as i32), Relaxed);
}
