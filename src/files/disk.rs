//! Operations on paths that need no search.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::name::{FileName, as_folder, path_of};
use super::{LoadError, ReadStatus, purge};

/// For a file, and for an entry of a zip archive once it is unpacked.
pub const MAX_FILE_BYTES: u64 = 512 << 20;

pub fn read(path: &Path) -> Result<Vec<u8>, LoadError> {
    let failure = |error: io::Error| match error.kind() {
        ErrorKind::NotFound => LoadError::missing(path),
        ErrorKind::PermissionDenied => LoadError::new(path, ReadStatus::OpenFailed, error),
        _ => LoadError::broken(path, error),
    };
    let metadata = path.metadata().map_err(failure)?;
    if !metadata.is_file() {
        return Err(LoadError::new(path, ReadStatus::NotRegularFile, "it is not a regular file"));
    }
    check_size(path, metadata.len())?;
    fs::read(path).map_err(failure)
}

pub fn read_from_zip(archive: &Path, entry: &str) -> Result<Vec<u8>, LoadError> {
    let name = archive.join(entry);
    let file = File::open(archive).map_err(|error| LoadError::broken(archive, error))?;
    let mut archive = zip::ZipArchive::new(file).map_err(|error| LoadError::broken(archive, error))?;
    let entry = archive.by_name(entry).map_err(|error| LoadError::broken(&name, error))?;
    let (size, mut bytes) = (entry.size(), Vec::new());
    check_size(&name, size)?;
    // One byte more reaches the end of the entry, where its checksum is tested.
    entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| LoadError::broken(&name, error))?;
    Ok(bytes)
}

fn check_size(path: &Path, size: u64) -> Result<(), LoadError> {
    if size > MAX_FILE_BYTES {
        let cause = format!("it is larger than {} MiB", MAX_FILE_BYTES >> 20);
        return Err(LoadError::new(path, ReadStatus::TooLarge, cause));
    }
    Ok(())
}

/// Replaces a file in one step, so that a kill or a full disk leaves the old contents or the new, never a part.
pub fn write(path: impl FileName, bytes: &[u8]) -> io::Result<()> {
    // The draft's name is fixed so that kills leave at most one behind, and so threads take turns.
    static DRAFTING: Mutex<()> = Mutex::new(());

    let path = path_of(&path);
    let target = fs::canonicalize(&path).unwrap_or_else(|_| path.into());
    let existing = target.metadata().ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file() || metadata.permissions().readonly()) {
        return fs::write(target, bytes);
    }
    let draft = with_suffix(&target, ".draft");
    let _turn = DRAFTING.lock().unwrap_or_else(PoisonError::into_inner);
    fs::write(&draft, bytes)
        .and_then(|()| existing.map_or(Ok(()), |metadata| fs::set_permissions(&draft, metadata.permissions())))
        .and_then(|()| fs::rename(&draft, &target))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    path_of(&[path.name_bytes(), suffix.as_bytes()].concat()).into()
}

/// Backslashes separate folders too.
pub fn create_folder(path: &[u8]) -> io::Result<()> {
    let path: Vec<u8> = path.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte }).collect();
    if path.is_empty() { Err(ErrorKind::InvalidInput.into()) } else { fs::create_dir_all(path_of(&path)) }
}

/// Removes a file or an empty folder, or with `contents` any folder.
pub fn remove(path: &Path, contents: bool) -> io::Result<()> {
    let result = match (path.symlink_metadata()?.is_dir(), contents) {
        (true, true) => fs::remove_dir_all(path),
        (true, false) => fs::remove_dir(path),
        (false, _) => fs::remove_file(path),
    };
    purge();
    result
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to).inspect(|()| purge())
}

/// Sorted paths, with a slash after each folder. As in cocos2d-x, only a flat listing has `./` and `../`.
pub fn list(folder: &[u8], recursive: bool) -> Vec<Vec<u8>> {
    let folder = as_folder(folder);
    let Ok(entries) = fs::read_dir(path_of(&folder)) else { return Vec::new() };
    let mut paths =
        if recursive { Vec::new() } else { vec![[&folder, &b"./"[..]].concat(), [&folder, &b"../"[..]].concat()] };
    for entry in entries.flatten() {
        let path = [&folder, entry.file_name().as_encoded_bytes()].concat();
        // A link to a folder is listed but not entered, since it may lead back here.
        if recursive && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            paths.extend(list(&path, true));
        }
        paths.push(if path_of(&path).is_dir() { as_folder(&path) } else { path });
    }
    paths.sort();
    paths
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn a_write_goes_through_a_link_and_leaves_no_draft() {
        let root = tempfile::tempdir().unwrap();
        let (real, link) = (root.path().join("real"), root.path().join("link"));
        write(&real, b"old").unwrap();
        symlink(&real, &link).unwrap();
        write(&link, b"new").unwrap();
        assert_eq!(read(&real).unwrap(), b"new");
        assert_eq!(list(root.path().name_bytes(), true), [link.name_bytes(), real.name_bytes()]);
    }

    #[test]
    fn a_failed_write_keeps_the_old_contents() {
        let root = tempfile::tempdir().unwrap();
        let save = root.path().join("save");
        write(&save, b"old").unwrap();
        fs::create_dir(with_suffix(&save, ".draft")).unwrap();
        assert!(write(&save, b"new").is_err());
        assert_eq!(read(&save).unwrap(), b"old");
    }

    #[test]
    fn each_failure_to_read_has_its_status() {
        let root = tempfile::tempdir().unwrap();
        let huge = root.path().join("huge");
        File::create(&huge).unwrap().set_len(MAX_FILE_BYTES + 1).unwrap();
        assert_eq!(read(&huge).unwrap_err().status(), ReadStatus::TooLarge);
        assert_eq!(read(root.path()).unwrap_err().status(), ReadStatus::NotRegularFile);
        assert_eq!(read(&root.path().join("none")).unwrap_err().status(), ReadStatus::NotExists);
    }

    #[test]
    fn an_entry_is_unpacked_from_a_zip_archive() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut archive = zip::ZipWriter::new(file.as_file());
        archive.start_file("levels/one.txt", zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(&[b'x'; 500]).unwrap();
        archive.finish().unwrap();
        assert_eq!(read_from_zip(file.path(), "levels/one.txt").unwrap(), [b'x'; 500]);
        assert!(read_from_zip(file.path(), "two.txt").unwrap_err().to_string().contains("two.txt"));
    }
}
