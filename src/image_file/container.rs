//! The files that hold pixels as a GPU takes them: PVR versions 2 and 3, PKM, DDS and KTX.

use super::PixelFormat::*;
use super::blocks::Storage::{self, *};
use super::{Bitmap, Decoded, ImageError, ImageFileType, mipmap_size};
use crate::host::Dialect;

/// What a header says.
struct Layout<'a> {
    file_type: ImageFileType,
    storage: Option<Storage>,
    size: [u32; 2],
    levels: u32,
    /// The levels, largest first.
    body: &'a [u8],
    premultiplied: bool,
}

/// `None` if it is none of these. A PVR file is taken to be `pvr_premultiplied` if it does not say, and always in 2.x.
pub(super) fn decode(bytes: &[u8], pvr_premultiplied: bool, dialect: Dialect) -> Option<Result<Decoded, ImageError>> {
    let layout = match bytes {
        [b'P', b'V', b'R', 3, ..] => pvr_3(bytes, (dialect == Dialect::V2).then_some(pvr_premultiplied)),
        [b'P', b'K', b'M', b' ', ..] => pkm(bytes),
        [b'D', b'D', b'S', b' ', ..] => dds(bytes),
        [0xab, b'K', b'T', b'X', b' ', b'1', b'1', ..] => ktx(bytes),
        _ if bytes.get(44..48) == Some(b"PVR!") => pvr_2(bytes, pvr_premultiplied),
        _ => return None,
    };
    Some(layout.ok_or(ImageError::Truncated).and_then(Layout::read))
}

impl Layout<'_> {
    fn read(mut self) -> Result<Decoded, ImageError> {
        let storage = self.storage.ok_or(ImageError::UnsupportedPixels)?;
        let mut read_level = |level| {
            if self.file_type == ImageFileType::Ktx {
                // Each level starts with its length.
                self.body = self.body.get(4..).unwrap_or_default();
            }
            let bitmap = storage.take(&mut self.body, mipmap_size(self.size, level))?;
            Ok(Bitmap { premultiplied: self.premultiplied, ..bitmap })
        };
        let bitmap: Bitmap = read_level(0)?;
        // OpenGL samples only from a chain that goes down to one pixel.
        let last = bitmap.width.max(bitmap.height).ilog2();
        let chain = (self.levels > last).then(|| (1..=last).map(read_level).collect::<Result<_, ImageError>>());
        Ok(Decoded { bitmap, mipmaps: chain.and_then(Result::ok).unwrap_or_default(), file_type: self.file_type })
    }
}

/// A header of little-endian words, and what follows it.
fn split_header<const WORDS: usize>(bytes: &[u8]) -> Option<([u32; WORDS], &[u8])> {
    let (header, body) = bytes.split_at_checked(WORDS * 4)?;
    Some((std::array::from_fn(|index| u32::from_le_bytes(header.as_chunks().0[index])), body))
}

fn pvr_2(bytes: &[u8], premultiplied: bool) -> Option<Layout<'_>> {
    let ([_, height, width, smaller_levels, flags, ..], body) = split_header::<13>(bytes)?;
    let storage = match flags & 0xff {
        0x10 => Some(Plain(Rgba4444)),
        0x11 => Some(Plain(Rgb5a1)),
        0x12 => Some(Plain(Rgba8888)),
        0x13 => Some(Plain(Rgb565)),
        0x15 => Some(Plain(Rgb888)),
        0x16 => Some(Plain(I8)),
        0x17 => Some(Plain(Ai88)),
        0x18 => Some(Pvrtc2),
        0x19 => Some(Pvrtc4),
        0x1a => Some(Plain(Bgra8888)),
        0x1b => Some(Plain(A8)),
        _ => None,
    };
    let levels = smaller_levels.saturating_add(1);
    Some(Layout { file_type: ImageFileType::Pvr, storage, size: [width, height], levels, body, premultiplied })
}

fn pvr_3(bytes: &[u8], premultiplied: Option<bool>) -> Option<Layout<'_>> {
    const PREMULTIPLIED_FLAG: u32 = 2;
    let ([_, flags, channels, bits, _, _, height, width, .., levels, metadata_bytes], rest) =
        split_header::<13>(bytes)?;
    // With no bits given, the channels' place holds the number of a compressed format.
    let storage = match (&channels.to_le_bytes(), bits.to_le_bytes()) {
        ([0 | 1, 0, 0, 0], [0, 0, 0, 0]) => Some(Pvrtc2),
        ([2 | 3, 0, 0, 0], [0, 0, 0, 0]) => Some(Pvrtc4),
        ([6, 0, 0, 0], [0, 0, 0, 0]) => Some(Etc1),
        ([7, 0, 0, 0], [0, 0, 0, 0]) => Some(Dxt1),
        ([9, 0, 0, 0], [0, 0, 0, 0]) => Some(Dxt3),
        ([11, 0, 0, 0], [0, 0, 0, 0]) => Some(Dxt5),
        (b"rgba", [8, 8, 8, 8]) => Some(Plain(Rgba8888)),
        (b"bgra", [8, 8, 8, 8]) => Some(Plain(Bgra8888)),
        (b"rgba", [4, 4, 4, 4]) => Some(Plain(Rgba4444)),
        (b"rgba", [5, 5, 5, 1]) => Some(Plain(Rgb5a1)),
        (b"rgb\0", [5, 6, 5, 0]) => Some(Plain(Rgb565)),
        (b"rgb\0", [8, 8, 8, 0]) => Some(Plain(Rgb888)),
        (b"a\0\0\0", [8, 0, 0, 0]) => Some(Plain(A8)),
        (b"l\0\0\0", [8, 0, 0, 0]) => Some(Plain(I8)),
        (b"la\0\0", [8, 8, 0, 0]) => Some(Plain(Ai88)),
        _ => None,
    };
    let (body, premultiplied) =
        (rest.get(metadata_bytes as usize..)?, premultiplied.unwrap_or(flags & PREMULTIPLIED_FLAG != 0));
    Some(Layout { file_type: ImageFileType::Pvr, storage, size: [width, height], levels, body, premultiplied })
}

fn pkm(bytes: &[u8]) -> Option<Layout<'_>> {
    let (header, body) = bytes.split_at_checked(16)?;
    let number = |at: usize| u32::from(u16::from_be_bytes([header[at], header[at + 1]]));
    let (storage, size) = ((number(6) == 0).then_some(Etc1), [number(12), number(14)]);
    Some(Layout { file_type: ImageFileType::Pkm, storage, size, levels: 1, body, premultiplied: false })
}

fn dds(bytes: &[u8]) -> Option<Layout<'_>> {
    const FOUR_CHARACTER_CODE: usize = 21;
    let (header @ [_, _, _, height, width, _, _, levels, ..], body) = split_header::<32>(bytes)?;
    let storage = match &header[FOUR_CHARACTER_CODE].to_le_bytes() {
        b"DXT1" => Some(Dxt1),
        b"DXT3" => Some(Dxt3),
        b"DXT5" => Some(Dxt5),
        _ => None,
    };
    Some(Layout { file_type: ImageFileType::Dds, storage, size: [width, height], levels, body, premultiplied: false })
}

fn ktx(bytes: &[u8]) -> Option<Layout<'_>> {
    let ([.., gl_format, _, width, height, _, _, _, levels, metadata_bytes], rest) = split_header::<16>(bytes)?;
    let storage = match gl_format {
        0x8c92 => Some(Atc),
        0x8c93 => Some(AtcExplicitAlpha),
        0x87ee => Some(AtcInterpolatedAlpha),
        0x8d64 => Some(Etc1),
        _ => None,
    };
    let body = rest.get(metadata_bytes as usize..)?;
    Some(Layout { file_type: ImageFileType::Ktx, storage, size: [width, height], levels, body, premultiplied: false })
}
