//! Finds files that a game names as only Windows and macOS allow: in another letter case, or with backslashes.

use std::fs;
use std::path::{Path, PathBuf};

use super::name::{FileName, is_absolute, is_separator, path_of};
use crate::platform;

/// What must be at a path. An entry is a file or a folder. Only the exact tests mind letter case and backslashes.
#[repr(u8)]
#[derive(Clone, Copy)]
pub enum PathTest {
    ExactFile,
    ExactEntry,
    Folder,
    Entry,
}

impl PathTest {
    pub fn passes(self, path: &Path) -> bool {
        match self {
            Self::ExactFile => path.is_file(),
            Self::ExactEntry => path.exists(),
            Self::Folder => respell(path, Path::is_dir).is_some(),
            Self::Entry => respell(path, Path::exists).is_some(),
        }
    }
}

/// The path as the disk spells it, if it leads to something that `is_wanted`. The given spelling comes first.
pub fn respell(path: impl FileName, is_wanted: fn(&Path) -> bool) -> Option<PathBuf> {
    let name = path.name_bytes();
    if is_wanted(&path_of(name)) {
        return Some(path_of(name).into());
    }
    if !platform::MINDS_SPELLING {
        return None;
    }
    let parts: Vec<_> = name.split(is_separator).filter(|part| !part.is_empty()).collect();
    let start = if is_absolute(name) { "/" } else { "." };
    descend(Path::new(start), &parts, is_wanted).filter(|_| !parts.is_empty())
}

fn descend(reached: &Path, parts: &[&[u8]], is_wanted: fn(&Path) -> bool) -> Option<PathBuf> {
    let Some((&part, rest)) = parts.split_first() else { return is_wanted(reached).then(|| reached.into()) };
    let exact = reached.join(path_of(part));
    if exact.exists() {
        return descend(&exact, rest, is_wanted);
    }
    let names = fs::read_dir(reached).ok()?.flatten().map(|entry| entry.file_name());
    let mut matches: Vec<_> = names.filter(|name| same_but_for_case(name.as_encoded_bytes(), part)).collect();
    matches.sort();
    matches.iter().find_map(|name| descend(&reached.join(name), rest, is_wanted))
}

fn same_but_for_case(a: &[u8], b: &[u8]) -> bool {
    match (str::from_utf8(a), str::from_utf8(b)) {
        (Ok(a), Ok(b)) => a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase)),
        _ => a.eq_ignore_ascii_case(b),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_backslashes_are_forgiven_but_the_exact_name_wins() {
        let root = tempfile::tempdir().unwrap();
        let at = |name: &str| root.path().join(name);
        fs::create_dir(at("Art")).unwrap();
        for name in ["Art/Été.png", "Art/a.png", "Art/A.png"] {
            fs::write(at(name), "").unwrap();
        }
        assert_eq!(respell(at("ART\\été.PNG"), Path::is_file), Some(at("Art/Été.png")));
        assert_eq!(respell(at("art/a.png"), Path::is_file), Some(at("Art/a.png")));
        assert_eq!(respell(at("art"), Path::is_file), None);
        assert_eq!(respell("", Path::is_dir), None);
    }
}
