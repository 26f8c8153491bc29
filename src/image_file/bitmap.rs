//! A picture in memory.

use std::borrow::Cow;

use super::{ImageError, PixelFormat, check_size};

/// Tightly packed rows, the top one first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub format: PixelFormat,
    pub pixels: Vec<u8>,
    /// The colours have been scaled by alpha.
    pub premultiplied: bool,
}

impl Bitmap {
    pub fn new(width: u32, height: u32, format: PixelFormat, pixels: Vec<u8>) -> Self {
        Self { width, height, format, pixels, premultiplied: false }
    }

    /// Takes as many of the bytes as the size calls for.
    pub fn copied(width: u32, height: u32, format: PixelFormat, bytes: &[u8]) -> Result<Self, ImageError> {
        check_size(width, height)?;
        let pixels = bytes.get(..format.bytes_for(width, height)).ok_or(ImageError::Truncated)?;
        Ok(Self::new(width, height, format, pixels.to_vec()))
    }

    /// Upside down.
    pub fn flipped(self) -> Self {
        let row = (self.width as usize * self.format.bytes_per_pixel()).max(1);
        Self { pixels: self.pixels.rchunks_exact(row).collect::<Vec<_>>().concat(), ..self }
    }

    pub fn converted(&self, format: PixelFormat) -> Cow<'_, Self> {
        if format == self.format {
            return Cow::Borrowed(self);
        }
        let source = self.pixels.chunks_exact(self.format.bytes_per_pixel());
        let mut pixels = Vec::with_capacity(source.len() * format.bytes_per_pixel());
        source.for_each(|pixel| format.write(self.format.read(pixel), &mut pixels));
        Cow::Owned(Self { format, pixels, ..*self })
    }

    /// Premultiplied RGBA8888, whose alpha is the mask's brightness.
    pub(super) fn masked_by(&self, mask: &Self) -> Self {
        let mut masked = self.converted(PixelFormat::Rgba8888).into_owned();
        let alphas = mask.converted(PixelFormat::I8);
        masked
            .pixels
            .as_chunks_mut::<4>()
            .0
            .iter_mut()
            .zip(&alphas.pixels)
            .for_each(|(pixel, &alpha)| pixel[3] = alpha);
        masked.premultiply();
        masked
    }

    /// Scales the colours of an RGBA8888 picture by alpha, rounding as cocos2d-x does. Other formats stay as they are.
    pub fn premultiply(&mut self) {
        if self.format != PixelFormat::Rgba8888 || self.premultiplied {
            return;
        }
        for pixel in self.pixels.as_chunks_mut::<4>().0 {
            let [r, g, b, a] = *pixel;
            let scaled = |channel: u8| ((u16::from(channel) * (u16::from(a) + 1)) >> 8) as u8;
            *pixel = [scaled(r), scaled(g), scaled(b), a];
        }
        self.premultiplied = true;
    }
}
