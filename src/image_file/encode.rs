//! Writing image files.

use std::fs;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageFormat};

use super::{Bitmap, ImageError, PixelFormat};

const JPEG_QUALITY: u8 = 90;

impl Bitmap {
    /// Writes a PNG or a JPEG, as the extension says. `opaque` leaves out a PNG's alpha.
    pub fn save(&self, path: impl AsRef<Path>, opaque: bool) -> Result<(), ImageError> {
        let Self { width, height, .. } = *self;
        if self.pixels.len() != self.format.bytes_for(width, height) {
            return Err(ImageError::Truncated);
        }
        let rgb = || self.converted(PixelFormat::Rgb888);
        let mut file = Vec::new();
        match ImageFormat::from_path(&path) {
            Ok(ImageFormat::Png) if !opaque && self.format.has_alpha() => {
                let rgba = self.converted(PixelFormat::Rgba8888);
                PngEncoder::new(&mut file).write_image(&rgba.pixels, width, height, ExtendedColorType::Rgba8)?;
            }
            Ok(ImageFormat::Png) => {
                PngEncoder::new(&mut file).write_image(&rgb().pixels, width, height, ExtendedColorType::Rgb8)?;
            }
            Ok(ImageFormat::Jpeg) => {
                let encoder = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
                encoder.write_image(&rgb().pixels, width, height, ExtendedColorType::Rgb8)?;
            }
            _ => return Err(ImageError::UnknownExtension),
        }
        Ok(fs::write(path, file)?)
    }
}
