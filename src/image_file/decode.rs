//! Reading image files. The format is told by content, since games ship JPEGs named `.png`.

use std::io::Cursor;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use image::{ColorType, DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::{Bitmap, ImageError, PixelFormat, check_size, container};
use crate::compression;
use crate::files::{self, FileName, LoadError};
use crate::host::{Dialect, dialect};

/// Numbered as 3.x's `Image::Format`.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFileType {
    Jpeg = 0,
    Png = 1,
    Tiff = 2,
    WebP = 3,
    Pvr = 4,
    Pkm = 5,
    Dds = 6,
    Ktx = 7,
    Tga = 8,
    /// Pixels that came from no file.
    Raw = 9,
}

#[derive(Debug)]
pub struct Decoded {
    pub bitmap: Bitmap,
    /// None, or every smaller level down to one pixel.
    pub mipmaps: Vec<Bitmap>,
    pub file_type: ImageFileType,
}

impl Decoded {
    pub fn new(bitmap: Bitmap, file_type: ImageFileType) -> Self {
        Self { bitmap, mipmaps: Vec::new(), file_type }
    }
}

static PREMULTIPLY_PNG: AtomicBool = AtomicBool::new(true);
static PVR_IS_PREMULTIPLIED: AtomicBool = AtomicBool::new(false);

pub fn set_png_premultiplication(enabled: bool) {
    PREMULTIPLY_PNG.store(enabled, Relaxed);
}

/// For the PVR files that do not say.
pub fn set_pvr_premultiplied(premultiplied: bool) {
    PVR_IS_PREMULTIPLIED.store(premultiplied, Relaxed);
}

/// Finds, reads and decodes a file, on any thread.
pub fn load(name: impl FileName) -> Result<Decoded, LoadError> {
    let file = files::read(name)?;
    let mut decoded = decode(&file.bytes, dialect()).map_err(|cause| LoadError::broken(&file.path, cause))?;
    // ETC1 has no alpha, so games ship that as a second, grey picture.
    if decoded.file_type == ImageFileType::Pkm
        && let Some(alpha) = files::resolve([file.path.name_bytes(), b"@alpha"].concat())
    {
        decoded.bitmap = decoded.bitmap.masked_by(&load(alpha)?.bitmap);
    }
    Ok(decoded)
}

/// The pixels come in the format that the dialect's own decoder would give, premultiplied if it would do that.
pub fn decode(bytes: &[u8], dialect: Dialect) -> Result<Decoded, ImageError> {
    let bytes = compression::unwrap(bytes)?;
    if let Some(decoded) = container::decode(&bytes, PVR_IS_PREMULTIPLIED.load(Relaxed), dialect) {
        return decoded;
    }
    let (file_type, format) = match image::guess_format(&bytes) {
        Ok(format @ ImageFormat::Png) => (ImageFileType::Png, format),
        Ok(format @ ImageFormat::Jpeg) => (ImageFileType::Jpeg, format),
        Ok(format @ ImageFormat::Tiff) => (ImageFileType::Tiff, format),
        Ok(format @ ImageFormat::WebP) => (ImageFileType::WebP, format),
        _ if looks_like_tga(&bytes) => (ImageFileType::Tga, ImageFormat::Tga),
        _ => return Err(ImageError::UnknownFormat),
    };
    let decoder = ImageReader::with_format(Cursor::new(&bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let format = pixel_format(decoder.color_type(), file_type, dialect);
    let mut bitmap = Bitmap::new(width, height, format, eight_bit_pixels(DynamicImage::from_decoder(decoder)?, format));
    match file_type {
        ImageFileType::Png if PREMULTIPLY_PNG.load(Relaxed) => bitmap.premultiply(),
        ImageFileType::WebP if dialect == Dialect::V3 => bitmap.premultiply(),
        ImageFileType::Tiff => bitmap.premultiply(),
        // cocos2d-x shows these upside down, and games' art allows for that.
        ImageFileType::Tga => bitmap = bitmap.flipped(),
        _ => {}
    }
    Ok(Decoded::new(bitmap, file_type))
}

/// The format has no signature. This is the start of a true-colour or grey one, plain or run-length coded.
fn looks_like_tga(bytes: &[u8]) -> bool {
    matches!(bytes, [_, 0, 2 | 3 | 10 | 11, ..])
}

fn pixel_format(color: ColorType, file_type: ImageFileType, dialect: Dialect) -> PixelFormat {
    let always_has_alpha =
        file_type == ImageFileType::Tiff || (file_type, dialect) == (ImageFileType::WebP, Dialect::V2);
    let grey = !color.has_color() && dialect == Dialect::V3 && !always_has_alpha;
    match (grey, color.has_alpha() || always_has_alpha) {
        (true, true) => PixelFormat::Ai88,
        (true, false) => PixelFormat::I8,
        (false, true) => PixelFormat::Rgba8888,
        (false, false) => PixelFormat::Rgb888,
    }
}

fn eight_bit_pixels(image: DynamicImage, format: PixelFormat) -> Vec<u8> {
    // Deep channels keep their high byte, as libpng's do, where `image` would round.
    let high_bytes = |channels: Vec<u16>| channels.into_iter().map(|channel| (channel >> 8) as u8).collect();
    let deep = image.color().bytes_per_pixel() > image.color().channel_count();
    match (format, deep) {
        (PixelFormat::I8, false) => image.into_luma8().into_raw(),
        (PixelFormat::I8, true) => high_bytes(image.into_luma16().into_raw()),
        (PixelFormat::Ai88, false) => image.into_luma_alpha8().into_raw(),
        (PixelFormat::Ai88, true) => high_bytes(image.into_luma_alpha16().into_raw()),
        (PixelFormat::Rgb888, false) => image.into_rgb8().into_raw(),
        (PixelFormat::Rgb888, true) => high_bytes(image.into_rgb16().into_raw()),
        (_, false) => image.into_rgba8().into_raw(),
        (_, true) => high_bytes(image.into_rgba16().into_raw()),
    }
}
