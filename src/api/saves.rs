//! Small values that outlast the process, such as a high score. They are C++'s `UserDefault`, in the same file.
//! Any thread may call these functions.
//!
//! ```no_run
//! # use cocos_rs::prelude::*;
//! let best = saves::get("best").unwrap_or(0);
//! saves::set("best", best.max(120));
//! ```

use std::fmt::Display;
use std::str::FromStr;

use crate::files::saves::with_shared;
use crate::value::{Scalar, ValueKind};

/// The value, unless there is none or it is not a `T`.
pub fn get<T: FromStr>(key: &str) -> Option<T> {
    with_shared(|file| file.text(key.as_bytes()).map(|text| String::from_utf8_lossy(text).into_owned()))?.parse().ok()
}

/// Saves the value at once. A failure is logged, and the next change tries again.
pub fn set(key: &str, value: impl Display) {
    let text = value.to_string();
    with_shared(|file| file.set(key.as_bytes(), Scalar::new(ValueKind::String, 0.0, text.as_bytes())));
}

/// Bytes that [`set_bytes`] has saved.
pub fn get_bytes(key: &str) -> Option<Vec<u8>> {
    with_shared(|file| file.data(key.as_bytes()))
}

/// Saves bytes at once.
pub fn set_bytes(key: &str, bytes: &[u8]) {
    with_shared(|file| file.set_data(key.as_bytes(), bytes));
}

/// Forgets a value.
pub fn remove(key: &str) {
    with_shared(|file| file.remove(key.as_bytes()));
}
