//! File names. Games give them in UTF-8 or in the system's code page, and join one kind to the other.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::ptr;

use windows_sys::Win32::Globalization::{CP_ACP, MultiByteToWideChar, WideCharToMultiByte};

pub const MINDS_SPELLING: bool = false;

pub fn path_of(name: &[u8]) -> Cow<'_, Path> {
    str::from_utf8(name).map_or_else(|_| PathBuf::from(text_of(name)).into(), |name| Path::new(name).into())
}

/// A backslash may be half of a character, so only slashes divide the parts.
fn text_of(name: &[u8]) -> String {
    let decode = |part| str::from_utf8(part).map_or_else(|_| from_code_page(part), str::to_owned);
    Vec::from_iter(name.split(|&byte| byte == b'/').map(decode)).join("/")
}

fn from_code_page(bytes: &[u8]) -> String {
    let (mut text, room) = (vec![0; bytes.len()], i32::try_from(bytes.len()).unwrap_or(0));
    // SAFETY: Each buffer has at least that length.
    let length = unsafe { MultiByteToWideChar(CP_ACP, 0, bytes.as_ptr(), room, text.as_mut_ptr(), room) };
    String::from_utf16_lossy(&text[..length as usize])
}

pub fn is_absolute(name: &[u8]) -> bool {
    matches!(name, [b'/' | b'\\', ..] | [b'A'..=b'Z' | b'a'..=b'z', b':', ..])
}

pub fn name_of(path: &Path) -> Vec<u8> {
    path.to_string_lossy().replace('\\', "/").into()
}

/// A name that the code page cannot spell stays as it is, so that the engine still finds the file.
pub fn name_for_c(name: &[u8]) -> Vec<u8> {
    let text = text_of(name);
    let (units, mut bytes) = (Vec::from_iter(text.encode_utf16()), vec![0; 4 * text.len()]);
    let [count, room] = [units.len(), bytes.len()].map(|length| i32::try_from(length).unwrap_or(0));
    // SAFETY: Each buffer has at least its length.
    let length = unsafe {
        WideCharToMultiByte(CP_ACP, 0, units.as_ptr(), count, bytes.as_mut_ptr(), room, ptr::null(), ptr::null_mut())
    };
    bytes.truncate(length as usize);
    if text_of(&bytes) == text { bytes } else { name.into() }
}
