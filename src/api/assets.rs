//! A game's files. A name is looked for in the folders that have been added, and in `Resources` beside the executable.
//! Any thread may call these functions.
//!
//! ```
//! # use cocos_rs::prelude::*;
//! assets::add_folder("cpp-samples/port/resources");
//! assert!(assets::read("ball.png")?.starts_with(b"\x89PNG"));
//! assert!(assets::find("bat.png").is_none());
//! # Ok::<(), Error>(())
//! ```

use std::path::{self, Path, PathBuf};

use super::{LoadError, Result};
use crate::files::{self, FileName, path_of, places};

/// Searches this folder before all others. A relative one starts from the working directory.
pub fn add_folder(folder: impl AsRef<Path>) {
    let folder = absolute(folder.as_ref());
    files::configure(|search| search.add_folder(folder.name_bytes(), true));
}

/// Undoes [`add_folder`].
pub fn remove_folder(folder: impl AsRef<Path>) {
    let folder = absolute(folder.as_ref());
    files::configure(|search| search.remove_folder(folder.name_bytes()));
}

fn absolute(folder: &Path) -> PathBuf {
    path::absolute(folder).unwrap_or_else(|_| folder.to_owned()).join("")
}

/// The file that a name stands for.
pub fn find(name: &str) -> Option<PathBuf> {
    files::resolve(name)
}

/// The bytes of a file.
pub fn read(name: &str) -> Result<Vec<u8>> {
    Ok(files::read(name)?.bytes)
}

/// The text of a UTF-8 file, without any byte order mark and with `\n` for every `\r\n`.
pub fn read_text(name: &str) -> Result<String> {
    let text = String::from_utf8(read(name)?).map_err(|cause| LoadError::broken(name, cause))?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(&text).replace("\r\n", "\n"))
}

/// The folder for the game's own files, which is made if it is missing.
pub fn writable_folder() -> PathBuf {
    path_of(&places::writable_folder()).into()
}

/// Replaces a file of the writable folder. A crash meanwhile leaves the old one whole.
pub fn write(name: &str, bytes: &[u8]) -> Result<()> {
    let path = writable_folder().join(name);
    let named = |cause: std::io::Error| std::io::Error::new(cause.kind(), format!("{}: {cause}", path.display()));
    Ok(files::write(path.as_path(), bytes).map_err(named)?)
}
