//! The saves that a play started with. A replay gets a copy of them, and never touches the player's.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

const MAX_BYTES: u64 = 16 << 20;

#[derive(Debug, PartialEq)]
pub struct SavedFile {
    /// Inside the writable folder.
    pub path: String,
    pub bytes: Vec<u8>,
}

impl SavedFile {
    pub fn new(path: String, bytes: Vec<u8>) -> Result<Self, String> {
        if Path::new(&path).components().all(|part| matches!(part, Component::Normal(_))) {
            Ok(Self { path, bytes })
        } else {
            Err(format!("{path} is not inside the folder of the saves"))
        }
    }
}

/// The files in and under a folder, the smallest first, as far as they fit in a recording.
pub fn gather(root: &Path) -> Vec<SavedFile> {
    let (mut folders, mut files) = (vec![root.to_owned()], Vec::<(u64, PathBuf)>::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            match entry.metadata() {
                Ok(about) if about.is_dir() => folders.push(entry.path()),
                Ok(about) if about.is_file() => files.push((about.len(), entry.path())),
                _ => {}
            }
        }
    }
    files.sort();
    let mut total = 0;
    let mut read = |size: u64, file: &Path| {
        total += size;
        let path = file.strip_prefix(root).ok()?.to_str().filter(|_| total <= MAX_BYTES)?.into();
        Some(SavedFile { path, bytes: fs::read(file).ok()? })
    };
    let saved = |(size, file): (u64, PathBuf)| {
        read(size, &file).or_else(|| {
            log::warn!("the recording leaves out {}, so a replay that reads it will differ", file.display());
            None
        })
    };
    files.into_iter().filter_map(saved).collect()
}

pub fn restore(files: &[SavedFile], root: &Path) -> io::Result<()> {
    files.iter().try_for_each(|SavedFile { path, bytes }| {
        let file = root.join(path);
        fs::create_dir_all(file.parent().unwrap_or(root)).and_then(|()| fs::write(file, bytes))
    })
}
