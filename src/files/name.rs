//! File names as games give them: bytes, in whatever encoding the source had.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::host::Str;
use crate::platform;
pub(super) use crate::platform::is_absolute;

/// Text, bytes or a path.
pub trait FileName {
    fn name_bytes(&self) -> &[u8];
}

impl FileName for [u8] {
    fn name_bytes(&self) -> &[u8] {
        self
    }
}

impl FileName for str {
    fn name_bytes(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl FileName for Path {
    fn name_bytes(&self) -> &[u8] {
        self.as_os_str().as_encoded_bytes()
    }
}

impl FileName for Str<'_> {
    fn name_bytes(&self) -> &[u8] {
        self.bytes()
    }
}

macro_rules! name_by_deref {
    ($([$($generics:tt)*] $pointer:ty),*) => {$(
        impl<$($generics)*> FileName for $pointer {
            fn name_bytes(&self) -> &[u8] {
                (**self).name_bytes()
            }
        }
    )*};
}

name_by_deref!(
    [] String,
    [] Vec<u8>,
    [] PathBuf,
    [T: FileName + ?Sized] &T,
    [T: FileName + ?Sized] Arc<T>,
    [T: FileName + ToOwned + ?Sized] Cow<'_, T>
);

pub fn path_of(name: &(impl FileName + ?Sized)) -> Cow<'_, Path> {
    platform::path_of(name.name_bytes())
}

pub(super) fn is_separator(byte: &u8) -> bool {
    matches!(byte, b'/' | b'\\')
}

/// The folder, with its last separator, and the rest.
pub fn split_folder(name: &[u8]) -> (&[u8], &[u8]) {
    name.split_at(name.iter().rposition(is_separator).map_or(0, |index| index + 1))
}

/// With a slash at the end, unless it is empty.
pub(super) fn as_folder(name: &[u8]) -> Vec<u8> {
    if name.is_empty() || name.ends_with(b"/") { name.to_vec() } else { [name, b"/"].concat() }
}
