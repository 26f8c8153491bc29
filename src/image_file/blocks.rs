//! The ways in which GPU containers store a picture. Compressed blocks are unpacked here, so any driver can show them.

use texture2ddecoder as decoder;

use super::{Bitmap, ImageError, PixelFormat, check_size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Storage {
    Plain(PixelFormat),
    Pvrtc2,
    Pvrtc4,
    Etc1,
    Dxt1,
    Dxt3,
    Dxt5,
    Atc,
    AtcExplicitAlpha,
    AtcInterpolatedAlpha,
}

use Storage::*;

impl Storage {
    /// The size that is stored for a picture: whole blocks, and for PVRTC at least two each way.
    fn padded(self, [width, height]: [usize; 2]) -> [usize; 2] {
        match self {
            Plain(_) => [width, height],
            Pvrtc2 => [width.next_multiple_of(8).max(16), height.next_multiple_of(4).max(8)],
            Pvrtc4 => [width, height].map(|side| side.next_multiple_of(4).max(8)),
            _ => [width, height].map(|side| side.next_multiple_of(4)),
        }
    }

    fn bits_per_pixel(self) -> usize {
        match self {
            Plain(format) => format.bytes_per_pixel() * 8,
            Pvrtc2 => 2,
            Pvrtc4 | Etc1 | Dxt1 | Atc => 4,
            Dxt3 | Dxt5 | AtcExplicitAlpha | AtcInterpolatedAlpha => 8,
        }
    }

    /// Takes one picture from the front of the bytes.
    pub fn take(self, bytes: &mut &[u8], [width, height]: [u32; 2]) -> Result<Bitmap, ImageError> {
        check_size(width, height)?;
        let stored = self.padded([width as usize, height as usize]);
        let length = stored[0] * stored[1] * self.bits_per_pixel() / 8;
        let data = bytes.split_off(..length).ok_or(ImageError::Truncated)?;
        if let Plain(format) = self {
            return Bitmap::copied(width, height, format, data);
        }
        let words = self.unpack(data, stored).map_err(|_| ImageError::UnsupportedPixels)?;
        let rows = words.chunks(stored[0]).take(height as usize);
        let pixels = rows.flat_map(|row| &row[..width as usize]).flat_map(|word| word.to_le_bytes()).collect();
        let format = if self == Etc1 { PixelFormat::Rgb888 } else { PixelFormat::Rgba8888 };
        Ok(Bitmap::new(width, height, PixelFormat::Bgra8888, pixels).converted(format).into_owned())
    }

    /// Each word is `0xAARRGGBB`.
    fn unpack(self, data: &[u8], [width, height]: [usize; 2]) -> Result<Vec<u32>, &'static str> {
        let mut words = vec![0; width * height];
        let decode = match self {
            Plain(_) => return Err("there are no blocks"),
            Pvrtc2 => decoder::decode_pvrtc_2bpp,
            Pvrtc4 => decoder::decode_pvrtc_4bpp,
            Etc1 => decoder::decode_etc1,
            Dxt1 => decoder::decode_bc1a,
            Dxt3 => decoder::decode_bc2,
            Dxt5 => decoder::decode_bc3,
            Atc => decoder::decode_atc_rgb4,
            AtcExplicitAlpha => decode_atc_explicit_alpha,
            AtcInterpolatedAlpha => decoder::decode_atc_rgba8,
        };
        decode(data, width, height, &mut words).map(|()| words)
    }
}

/// The library has no decoder for this. A block is DXT3's alpha followed by ATC's colour, so it can do each half.
fn decode_atc_explicit_alpha(data: &[u8], width: usize, height: usize, out: &mut [u32]) -> Result<(), &'static str> {
    const ALPHA: u32 = 0xff00_0000;
    let mut alphas = vec![0; out.len()];
    decoder::decode_bc2(data, width, height, &mut alphas)?;
    decoder::decode_atc_rgba8(data, width, height, out)?;
    out.iter_mut().zip(alphas).for_each(|(word, alpha)| *word = *word & !ALPHA | alpha & ALPHA);
    Ok(())
}
