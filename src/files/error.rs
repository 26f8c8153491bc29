//! Why a file could not be loaded.

use std::fmt::{self, Display};
use std::path::PathBuf;

use super::name::{FileName, is_absolute, path_of};
use super::search;

/// The values of `FileUtils::Status`.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadStatus {
    Ok = 0,
    NotExists = 1,
    OpenFailed = 2,
    ReadFailed = 3,
    TooLarge = 5,
    NotRegularFile = 7,
}

/// Why a file could not be loaded. Its message names the file, the cause and the folders that were searched.
#[derive(Clone, Debug)]
pub struct LoadError {
    name: PathBuf,
    status: ReadStatus,
    cause: String,
    searched: Vec<PathBuf>,
}

impl LoadError {
    /// For a file that was found but cannot be used.
    pub(crate) fn broken(name: impl FileName, cause: impl Display) -> Self {
        Self::new(name, ReadStatus::ReadFailed, cause)
    }

    pub(crate) fn missing(name: impl FileName) -> Self {
        let mut error = Self::new(&name, ReadStatus::NotExists, "there is no such file");
        if !is_absolute(name.name_bytes()) {
            error.searched = search().searched_folders().collect();
        }
        error
    }

    pub(super) fn new(name: impl FileName, status: ReadStatus, cause: impl Display) -> Self {
        Self { name: path_of(&name).into(), status, cause: cause.to_string(), searched: Vec::new() }
    }

    pub(crate) fn status(&self) -> ReadStatus {
        self.status
    }
}

impl Display for LoadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "cannot load \"{}\": {}", self.name.display(), self.cause)?;
        for (index, folder) in self.searched.iter().enumerate() {
            write!(out, "{} {}", if index == 0 { "; searched" } else { "," }, folder.display())?;
        }
        Ok(())
    }
}

impl std::error::Error for LoadError {}

/// Logs a failure, whose message names the file.
pub fn logged<T>(result: Result<T, impl std::fmt::Display>) -> Option<T> {
    result.inspect_err(|error| log::error!("{error}")).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_message_names_the_file_the_cause_and_the_folders() {
        let error = LoadError { searched: vec!["/a/".into(), "/b/".into()], ..LoadError::missing("hero.png") };
        assert_eq!(error.to_string(), "cannot load \"hero.png\": there is no such file; searched /a/, /b/");
    }
}
