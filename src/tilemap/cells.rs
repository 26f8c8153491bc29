//! The numbers in a layer's cells, and the ways in which a file stores them.

use crate::compression::{inflate, unpack_zstd};
use crate::render::TexCoords;
use crate::strings::encoding::decode_base64;
use crate::xml::Element;

/// A tile's number among all of a map's tilesets, with its flips in the top bits. Zero is no tile.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gid(pub u32);

impl Gid {
    pub const FLIPS: [u32; 3] = [1 << 31, 1 << 30, 1 << 29];
    pub const HIGHEST: u32 = (1 << 28) - 1;

    pub fn number(self) -> u32 {
        self.0 & Self::HIGHEST
    }

    /// Horizontal, vertical and diagonal.
    pub fn flips(self) -> [bool; 3] {
        Self::FLIPS.map(|bit| self.0 & bit != 0)
    }

    /// Tiled applies the diagonal first.
    pub fn orient(self, mut picture: TexCoords) -> TexCoords {
        let [horizontal, vertical, diagonal] = self.flips();
        if diagonal {
            picture.0.swap(1, 2);
        }
        let picture = if horizontal { picture.flipped_x() } else { picture };
        if vertical { picture.flipped_y() } else { picture }
    }
}

/// Reads the cells in `holder`, which is `data` itself or one of its chunks.
pub fn decode(data: &Element, holder: &Element, count: usize) -> Result<Vec<Gid>, String> {
    let mut cells = match &data.bytes("encoding")[..] {
        b"" => {
            let written = holder.all("tile").map(|tile| number(&tile.bytes("gid")));
            written.chain(std::iter::repeat(Ok(Gid(0)))).take(count).collect::<Result<Vec<_>, _>>()?
        }
        b"csv" => {
            let words = holder.text.split(|byte| *byte == b',' || byte.is_ascii_whitespace());
            words.filter(|word| !word.is_empty()).take(count).map(number).collect::<Result<_, _>>()?
        }
        b"base64" => {
            let bytes = unpack(&holder.text, &data.bytes("compression"), count * size_of::<Gid>())?;
            bytes.as_chunks().0.iter().map(|&word| Gid(u32::from_le_bytes(word))).collect()
        }
        other => return Err(format!("its encoding \"{}\" is unknown", other.escape_ascii())),
    };
    cells.truncate(count);
    if cells.len() == count { Ok(cells) } else { Err(format!("it has {} of its {count} cells", cells.len())) }
}

fn number(word: &[u8]) -> Result<Gid, String> {
    // Some writers store flipped tiles as negative numbers.
    let parsed = if word.is_empty() { Ok(0) } else { String::from_utf8_lossy(word).parse::<i64>() };
    parsed.map(|number| Gid(number as u32)).map_err(|_| format!("\"{:.20}\" is no tile", String::from_utf8_lossy(word)))
}

fn unpack(text: &[u8], compression: &[u8], size: usize) -> Result<Vec<u8>, String> {
    let bytes = decode_base64(text).map_err(|cause| format!("its base64 is broken: {cause}"))?;
    match compression {
        b"" => Ok(bytes),
        b"gzip" | b"zlib" => inflate(&bytes, size).map_err(|cause| cause.to_string()),
        b"zstd" => unpack_zstd(&bytes, size).map_err(|cause| cause.to_string()),
        other => Err(format!("its compression \"{}\" is unknown", other.escape_ascii())),
    }
}
