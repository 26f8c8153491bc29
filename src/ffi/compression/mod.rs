//! `ZipUtils`. Any thread may call these, and each failure is logged.

use std::fmt::Display;

use super::image_file::or_log;
use crate::compression::{self, MAX_UNPACKED_BYTES};
use crate::files;
use crate::host::{Str, StringSink};

/// The length of what was given to `out`, or -1.
fn deliver(what: impl Display, unpacked: Result<impl AsRef<[u8]>, impl Display>, out: StringSink) -> isize {
    or_log(format_args!("unpack {what}"), unpacked).map_or(-1, |bytes| {
        out.put(&bytes);
        bytes.as_ref().len() as isize
    })
}

/// Takes gzip or zlib data. Unlike the others, it gives 0 for a failure.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_inflate(bytes: Str<'_>, out: StringSink) -> isize {
    deliver("data in memory", compression::inflate(bytes.bytes(), MAX_UNPACKED_BYTES), out).max(0)
}

/// Takes the contents of a gzip or CCZ file.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_unwrap(bytes: Str<'_>, out: StringSink) -> isize {
    deliver("data in memory", compression::unwrap(bytes.bytes()), out)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_unwrap_file(name: Str<'_>, out: StringSink) -> isize {
    or_log("unpack a file", files::read(name))
        .map_or(-1, |file| deliver(file.path.display(), compression::unwrap(&file.bytes), out))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_is_gzip(bytes: Str<'_>) -> bool {
    compression::is_gzip(bytes.bytes())
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_is_ccz(bytes: Str<'_>) -> bool {
    compression::is_ccz(bytes.bytes())
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_set_ccz_key_part(index: usize, value: u32) {
    compression::set_ccz_key_part(index, value);
}
