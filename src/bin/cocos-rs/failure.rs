//! Why the command stopped, in words for the user.

use std::fmt::Display;
use std::path::Path;

pub type Result<T> = std::result::Result<T, String>;

pub trait About<T> {
    /// Names the file that an error is about.
    fn about(self, path: impl AsRef<Path>) -> Result<T>;
}

impl<T, E: Display> About<T> for std::result::Result<T, E> {
    fn about(self, path: impl AsRef<Path>) -> Result<T> {
        self.map_err(|error| format!("{}: {error}", path.as_ref().display()))
    }
}
