//! Unpacking compressed data, never past a limit.

mod ccz;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::io::{self, Read};

pub use ccz::{is_ccz, set_ccz_key_part};
use flate2::read::{GzDecoder, ZlibDecoder};

/// Room for 8192x8192 RGBA pixels and their mipmaps.
pub const MAX_UNPACKED_BYTES: usize = 384 << 20;

#[derive(Debug, thiserror::Error)]
pub enum UnpackError {
    #[error("it unpacks to more than {0} bytes")]
    TooLarge(usize),
    #[error("it is an encrypted CCZ file, and ZipUtils has not been given its key")]
    WrongKey,
    #[error("its compressed data is damaged: {0}")]
    Damaged(#[from] io::Error),
}

pub fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

/// Unpacks gzip or zlib data.
pub fn inflate(bytes: &[u8], limit: usize) -> Result<Vec<u8>, UnpackError> {
    if is_gzip(bytes) { read_up_to(GzDecoder::new(bytes), limit) } else { read_up_to(ZlibDecoder::new(bytes), limit) }
}

pub fn unpack_zstd(bytes: &[u8], limit: usize) -> Result<Vec<u8>, UnpackError> {
    read_up_to(ruzstd::decoding::StreamingDecoder::new(bytes).map_err(io::Error::other)?, limit)
}

/// What is inside a gzip or CCZ file, or the bytes themselves if they are neither.
pub fn unwrap(bytes: &[u8]) -> Result<Cow<'_, [u8]>, UnpackError> {
    if is_ccz(bytes) {
        inflate(&ccz::zlib_stream(bytes)?, MAX_UNPACKED_BYTES).map(Cow::Owned)
    } else if is_gzip(bytes) {
        inflate(bytes, MAX_UNPACKED_BYTES).map(Cow::Owned)
    } else {
        Ok(Cow::Borrowed(bytes))
    }
}

fn read_up_to(decoder: impl Read, limit: usize) -> Result<Vec<u8>, UnpackError> {
    let mut unpacked = Vec::new();
    decoder.take(limit as u64 + 1).read_to_end(&mut unpacked)?;
    if unpacked.len() > limit { Err(UnpackError::TooLarge(limit)) } else { Ok(unpacked) }
}
