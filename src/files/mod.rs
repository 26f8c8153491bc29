//! Finding, reading and writing a game's files. Everything here may be called from any thread.

pub mod background;
pub mod disk;
mod error;
mod lookup;
mod name;
pub mod places;
pub mod saves;
mod search;
mod spelling;

use std::path::{Path, PathBuf};

pub use disk::write;
pub use error::{LoadError, ReadStatus, logged};
pub use lookup::{Provider, cached, configure, find, generation, purge, reset, resolve_shared, search, set_provider};
pub use name::{FileName, path_of, split_folder};
pub use search::{Probe, Search, SearchList};
pub use spelling::{PathTest, respell};

pub struct File {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// The path of the existing file that a name stands for.
pub fn resolve(name: impl FileName) -> Option<PathBuf> {
    resolve_shared(name).as_deref().map(Path::to_path_buf)
}

/// Like [`resolve`], with an error that lists the folders searched.
pub fn locate(name: impl FileName) -> Result<PathBuf, LoadError> {
    resolve(&name).ok_or_else(|| LoadError::missing(name))
}

/// The name of a file that another refers to, such as a font's image. It need not exist.
pub fn beside(name: impl FileName, other_file: impl FileName) -> PathBuf {
    let search = search();
    let name = search.alias(name.name_bytes());
    let folder = if name::is_absolute(name) { &[] } else { name::split_folder(other_file.name_bytes()).0 };
    path_of(&[folder, name].concat()).into()
}

pub fn resolve_beside(name: impl FileName, other_file: impl FileName) -> Option<PathBuf> {
    resolve(beside(name, other_file))
}

pub fn read(name: impl FileName) -> Result<File, LoadError> {
    let path = locate(name)?;
    let bytes = match lookup::provider() {
        Some(provider) => provider.read(&path)?,
        None => disk::read(&path)?,
    };
    Ok(File { path, bytes })
}
