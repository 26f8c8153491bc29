//! Pictures in memory, and the files that hold them.

mod bitmap;
mod blocks;
mod container;
mod decode;
mod encode;
mod pixel_format;
#[cfg(test)]
mod tests;

pub use bitmap::Bitmap;
pub use decode::{Decoded, ImageFileType, decode, load, set_png_premultiplication, set_pvr_premultiplied};
pub use pixel_format::PixelFormat;

/// The longest side of a picture, in pixels. It is also the longest that most drivers take for a texture.
pub const MAX_SIDE: u32 = 16384;

#[derive(Debug, thiserror::Error)]
pub enum ImageError {
    #[error("it is not a PNG, JPEG, TIFF, WebP, TGA, PVR, PKM, DDS or KTX image")]
    UnknownFormat,
    #[error("it is {0}x{1} pixels, and each side must be from 1 to {MAX_SIDE}")]
    BadSize(u32, u32),
    #[error("it ends before its last pixel")]
    Truncated,
    #[error("its pixels are compressed or laid out in a way that is not supported")]
    UnsupportedPixels,
    #[error(transparent)]
    Packing(#[from] crate::compression::UnpackError),
    #[error("the name must end in .png or .jpg")]
    UnknownExtension,
    #[error(transparent)]
    Codec(#[from] image::ImageError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

pub fn check_size(width: u32, height: u32) -> Result<(), ImageError> {
    let fits = |side| (1..=MAX_SIDE).contains(&side);
    if fits(width) && fits(height) { Ok(()) } else { Err(ImageError::BadSize(width, height)) }
}

/// Each side is half that of the level before.
pub fn mipmap_size(size: [u32; 2], level: u32) -> [u32; 2] {
    size.map(|side| side.unbounded_shr(level).max(1))
}
