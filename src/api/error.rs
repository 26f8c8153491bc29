//! What can go wrong.

use std::io;

pub use crate::files::LoadError;

/// Why something could not be loaded, saved or opened. Its message names the file and the cause.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file is missing, or is not what it should be.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The request cannot be met, for the reason given.
    #[error("{0}")]
    Invalid(String),
}

/// It reads as the message, since that is what a `main` that returns it prints.
impl std::fmt::Debug for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{self}")
    }
}

/// A result whose error is [`Error`], unless another is named.
pub type Result<T, E = Error> = std::result::Result<T, E>;
