//! TexturePacker's CCZ files: a 16-byte header and a zlib stream, which its "content protection" may have masked.

use std::borrow::Cow;
use std::io;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::UnpackError;

const HEADER_BYTES: usize = 16;
const CHECKSUM_AT: usize = 8;
/// The mask starts with the header's last word, the unpacked length.
const MASK_AT: usize = 12;
const MASK_WORDS: usize = 1024;
/// This many words are all masked, and after them one in every `SPARSE_STEP`.
const DENSE_WORDS: usize = 512;
const SPARSE_STEP: usize = 64;
const CHECKED_WORDS: usize = 128;

static KEY: [AtomicU32; 4] = [const { AtomicU32::new(0) }; 4];

pub fn set_ccz_key_part(index: usize, value: u32) {
    match KEY.get(index) {
        Some(part) => part.store(value, Relaxed),
        None => log::error!("a CCZ key has parts 0 to 3, and no part {index}"),
    }
}

pub fn is_ccz(bytes: &[u8]) -> bool {
    matches!(bytes, [b'C', b'C', b'Z', b'!' | b'p', ..])
}

pub(super) fn zlib_stream(file: &[u8]) -> Result<Cow<'_, [u8]>, UnpackError> {
    let stream = file.get(HEADER_BYTES..).ok_or(io::Error::from(io::ErrorKind::UnexpectedEof))?;
    if file.starts_with(b"CCZ!") {
        return Ok(Cow::Borrowed(stream));
    }
    let mut body = file[MASK_AT..].to_vec();
    apply_mask(&mut body, KEY.each_ref().map(|part| part.load(Relaxed)));
    if checksum(&body).to_be_bytes() != file[CHECKSUM_AT..MASK_AT] {
        return Err(UnpackError::WrongKey);
    }
    Ok(Cow::Owned(body.split_off(HEADER_BYTES - MASK_AT)))
}

pub(super) fn checksum(body: &[u8]) -> u32 {
    body.as_chunks().0.iter().take(CHECKED_WORDS).fold(0, |sum, &word| sum ^ u32::from_le_bytes(word))
}

/// Doing it twice undoes it.
pub(super) fn apply_mask(body: &mut [u8], key: [u32; 4]) {
    let words = body.as_chunks_mut::<4>().0;
    let (dense, sparse) = words.split_at_mut(words.len().min(DENSE_WORDS));
    let masked = dense.iter_mut().chain(sparse.iter_mut().step_by(SPARSE_STEP));
    for (word, mask) in masked.zip(mask(key).iter().cycle()) {
        *word = (u32::from_le_bytes(*word) ^ mask).to_le_bytes();
    }
}

/// A block of zeros, encrypted by XXTEA.
fn mask(key: [u32; 4]) -> [u32; MASK_WORDS] {
    const ROUNDS: u32 = 6;
    const DELTA: u32 = 0x9e37_79b9;
    let mut block = [0_u32; MASK_WORDS];
    for sum in (1..=ROUNDS).map(|round| DELTA.wrapping_mul(round)) {
        for index in 0..MASK_WORDS {
            let (before, after) = (block[(index + MASK_WORDS - 1) % MASK_WORDS], block[(index + 1) % MASK_WORDS]);
            let shifted = (before >> 5 ^ after << 2).wrapping_add(after >> 3 ^ before << 4);
            let keyed = (sum ^ after).wrapping_add(key[(index ^ (sum >> 2) as usize) & 3] ^ before);
            block[index] = block[index].wrapping_add(shifted ^ keyed);
        }
    }
    block
}
