//! Listing and writing files.

use std::collections::BTreeSet;
use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use crate::failure::{About, Result};

const MAX_FILES: usize = 200_000;

/// The files under a folder, relative to it and in order. Hidden entries and those that `skips` names are left out.
pub fn list(root: &Path, skips: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let (mut files, mut pending) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(folder) = pending.pop() {
        let full = root.join(&folder);
        for entry in fs::read_dir(&full).about(&full)? {
            let entry = entry.about(&full)?;
            let path = entry.path();
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            } else if path.is_file() {
                files.push(folder.join(entry.file_name()));
            } else if path.is_dir() && !leads_back(&path) && !skips(&path) {
                pending.push(folder.join(entry.file_name()));
            }
        }
        if files.len() + pending.len() > MAX_FILES {
            return Err(format!("{} has more than {MAX_FILES} files: name the game's own folder", root.display()));
        }
    }
    files.sort();
    Ok(files)
}

/// Whether a folder is a link to one that the path has already passed through.
fn leads_back(path: &Path) -> bool {
    let holds = |target: PathBuf| {
        path.ancestors().skip(1).filter_map(|above| above.canonicalize().ok()).any(|above| above.starts_with(&target))
    };
    path.is_symlink() && path.canonicalize().is_ok_and(holds)
}

/// Leaves an equal file untouched, so that nothing is rebuilt for it. Says whether it wrote.
pub fn update(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool> {
    if fs::read(path).is_ok_and(|old| old == contents.as_ref()) {
        return Ok(false);
    }
    create_parent(path)?;
    let mut file = File::create(path).about(path)?;
    file.write_all(contents.as_ref()).about(path)?;
    // The kernel's own dates are coarse, and Ninja would take an object of the same tick for up to date.
    file.set_modified(SystemTime::now()).about(path).map(|()| true)
}

/// Copies each file that differs in size or date from its copy, and removes the copies that are no longer wanted.
/// What the game itself has written under `to` stays.
pub fn mirror(to: &Path, files: &[(PathBuf, PathBuf)]) -> Result<()> {
    let index = to.join(".copied");
    let wanted: BTreeSet<_> = files.iter().map(|(_, name)| name.to_string_lossy()).collect();
    for stale in fs::read_to_string(&index).unwrap_or_default().split('\0').filter(|name| !wanted.contains(*name)) {
        fs::remove_file(to.join(stale)).ok();
    }
    for (original, name) in files {
        let (copy, source) = (to.join(name), fs::metadata(original).about(original)?);
        let date = source.modified().about(original)?;
        // A later date is the game's own writing.
        if !fs::metadata(&copy).is_ok_and(|old| {
            old.modified().is_ok_and(|then| then > date || (then == date && old.len() == source.len()))
        }) {
            create_parent(&copy)?;
            let mut file = File::create(&copy).about(&copy)?;
            std::io::copy(&mut File::open(original).about(original)?, &mut file).about(&copy)?;
            file.set_modified(date).about(&copy)?;
        }
    }
    update(&index, Vec::from_iter(wanted).join("\0")).map(drop)
}

/// The command's folder within one of the user's, which an XDG variable may have moved from its usual place.
pub fn user_folder(variable: &str, usual: &str) -> Result<PathBuf> {
    let chosen = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let folder = chosen.or_else(|| env::home_dir().map(|home| home.join(usual)));
    Ok(folder.ok_or_else(|| format!("there is no home folder to work in: set {variable}"))?.join("cocos-rs"))
}

/// Waits for other runs of the command that hold the same file. The lock ends when the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    create_parent(path)?;
    let file = File::create(path).about(path)?;
    file.lock().about(path).map(|()| file)
}

fn create_parent(path: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), |folder| fs::create_dir_all(folder).about(folder))
}

/// Resolves `.` and `..` without asking the disk.
pub fn normalized(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir if result.file_name().is_some() => drop(result.pop()),
            Component::CurDir => {}
            _ => result.push(part),
        }
    }
    result
}

pub fn lowercase(path: &Path) -> PathBuf {
    path.to_string_lossy().to_lowercase().into()
}

/// The last part of a path, in lower case.
pub fn plain_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}

/// A short name for any bytes.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    format!("{:x}", md5::compute(bytes))[..12].to_owned()
}

/// The path that shares the most last parts with `wanted`, which is in lower case. A tie goes to the shorter.
pub fn most_alike<'a>(paths: impl Iterator<Item = &'a Path>, wanted: &Path) -> Option<&'a Path> {
    let shared =
        |path: &Path| lowercase(path).iter().rev().zip(wanted.iter().rev()).take_while(|(a, b)| a == b).count();
    let scored = paths.map(|path| (shared(path), path)).filter(|(score, _)| *score > 0);
    scored.min_by_key(|(score, path)| (std::cmp::Reverse(*score), path.iter().count())).map(|(_, path)| path)
}
