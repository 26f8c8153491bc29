//! The search paths, resolution folders and aliases that turn a name into a path.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::name::{as_folder, is_absolute, path_of, split_folder};
use super::respell;

type Name = Vec<u8>;

/// The two steps of a search that a game's own `FileUtils` can replace.
pub trait Probe {
    fn rename(&self, name: &[u8]) -> Name;
    fn try_place(&self, name: &[u8], resolution: &[u8], folder: &[u8]) -> Option<PathBuf>;
}

#[repr(u8)]
#[derive(Clone, Copy)]
pub enum SearchList {
    Folders,
    /// The folders as the game gave them.
    GivenFolders,
    Resolutions,
}

#[derive(Clone, Debug)]
pub struct Search {
    root: Name,
    /// As the game gave them, so that they can hang from another root later.
    given_folders: Vec<Name>,
    folders: Vec<Name>,
    resolutions: Vec<Name>,
    aliases: FxHashMap<Name, Name>,
}

impl Search {
    pub fn new(root: &[u8]) -> Self {
        let root = as_folder(root);
        let (folders, resolutions) = (vec![root.clone()], vec![Name::new()]);
        Self { root, given_folders: Vec::new(), folders, resolutions, aliases: FxHashMap::default() }
    }

    pub fn root(&self) -> &[u8] {
        &self.root
    }

    pub fn list(&self, list: SearchList) -> &[Name] {
        match list {
            SearchList::Folders => &self.folders,
            SearchList::GivenFolders => &self.given_folders,
            SearchList::Resolutions => &self.resolutions,
        }
    }

    pub fn alias<'a>(&'a self, name: &'a [u8]) -> &'a [u8] {
        self.aliases.get(name).filter(|alias| !alias.is_empty()).map_or(name, Vec::as_slice)
    }

    pub fn set_root(&mut self, root: &[u8]) {
        if self.root != root {
            self.root = as_folder(root);
            self.set_folders(self.given_folders.clone());
        }
    }

    /// The root is searched last, unless it is in the list.
    pub fn set_folders(&mut self, folders: Vec<Name>) {
        self.folders = folders.iter().map(|folder| self.rooted(folder)).collect();
        self.given_folders = folders;
        if !self.folders.contains(&self.root) {
            self.folders.push(self.root.clone());
        }
    }

    pub fn add_folder(&mut self, folder: &[u8], in_front: bool) {
        let rooted = self.rooted(folder);
        add(&mut self.folders, rooted, in_front);
        add(&mut self.given_folders, folder.into(), in_front);
    }

    pub fn remove_folder(&mut self, folder: &[u8]) {
        let rooted = self.rooted(folder);
        if let Some(index) = self.folders.iter().position(|other| *other == rooted) {
            self.folders.remove(index);
            self.given_folders.retain(|given| given != folder);
        }
    }

    pub fn remove_all_folders(&mut self) {
        self.folders.clear();
        self.given_folders.clear();
    }

    /// No resolution folder at all is tried last, unless it is in the list.
    pub fn set_resolutions(&mut self, resolutions: Vec<Name>) {
        self.resolutions = resolutions.iter().map(|resolution| as_folder(resolution)).collect();
        if !self.resolutions.iter().any(Name::is_empty) {
            self.resolutions.push(Name::new());
        }
    }

    pub fn add_resolution(&mut self, resolution: &[u8], in_front: bool) {
        add(&mut self.resolutions, as_folder(resolution), in_front);
    }

    pub fn set_aliases(&mut self, aliases: impl Iterator<Item = (Name, Name)>) {
        self.aliases = aliases.collect();
    }

    /// The folder and the file name that one step of a search tries. A resolution folder comes after the name's own.
    pub fn place<'a>(name: &'a [u8], resolution: &[u8], folder: &[u8]) -> (Name, &'a [u8]) {
        let (own_folder, file) = split_folder(name);
        ([folder, own_folder, resolution].concat(), file)
    }

    /// An exact spelling in any folder beats another spelling in an earlier one.
    pub fn find_file(&self, name: &[u8], probe: &impl Probe) -> Option<PathBuf> {
        if name.is_empty() || is_absolute(name) {
            return respell(name, Path::is_file);
        }
        let name = probe.rename(name);
        let exact = self.places().find_map(|(folder, resolution)| probe.try_place(&name, resolution, folder));
        exact.or_else(|| {
            self.places().find_map(|(folder, resolution)| respell(joined(&name, resolution, folder), Path::is_file))
        })
    }

    /// The result ends with a slash, unless the name was absolute.
    pub fn find_folder(&self, name: &[u8]) -> Option<Name> {
        let spelled = |path: &[u8]| Some(respell(path, Path::is_dir)?.into_os_string().into_encoded_bytes());
        if name.is_empty() || is_absolute(name) {
            return spelled(name);
        }
        let found =
            self.places().find_map(|(folder, resolution)| spelled(&joined(&as_folder(name), resolution, folder)));
        found.as_deref().map(as_folder)
    }

    /// Every folder that a search for a plain file name tries, in order.
    pub(super) fn searched_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.places().map(|(folder, resolution)| path_of(&[folder, resolution].concat()).into())
    }

    fn places(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        self.folders.iter().flat_map(|folder| self.resolutions.iter().map(|resolution| (&folder[..], &resolution[..])))
    }

    fn rooted(&self, folder: &[u8]) -> Name {
        as_folder(&[if is_absolute(folder) { &[] } else { self.root() }, folder].concat())
    }
}

impl Probe for Search {
    fn rename(&self, name: &[u8]) -> Name {
        self.alias(name).into()
    }

    fn try_place(&self, name: &[u8], resolution: &[u8], folder: &[u8]) -> Option<PathBuf> {
        Some(path_of(&joined(name, resolution, folder)).to_path_buf()).filter(|path| path.is_file())
    }
}

fn joined(name: &[u8], resolution: &[u8], folder: &[u8]) -> Name {
    let (folder, file) = Search::place(name, resolution, folder);
    [&folder, file].concat()
}

fn add(list: &mut Vec<Name>, name: Name, in_front: bool) {
    list.insert(if in_front { 0 } else { list.len() }, name);
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::files::FileName;

    fn search_in(files: &[&str]) -> (tempfile::TempDir, Search) {
        let root = tempfile::tempdir().unwrap();
        for path in files.iter().map(|name| root.path().join(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        let search = Search::new(root.path().name_bytes());
        (root, search)
    }

    fn found(search: &Search, name: &str) -> Option<String> {
        let path = search.find_file(name.as_bytes(), search)?;
        Some(path.strip_prefix(path_of(search.root())).unwrap().display().to_string())
    }

    #[test]
    fn an_earlier_folder_beats_a_better_resolution() {
        let (_root, mut search) = search_in(&["patch/a", "base/hd/a", "base/ui/hd/b", "base/ui/b"]);
        search.set_folders(vec!["patch".into(), "base".into()]);
        search.set_resolutions(vec!["hd".into()]);
        assert_eq!(found(&search, "a").unwrap(), "patch/a");
        assert_eq!(found(&search, "ui/b").unwrap(), "base/ui/hd/b");
        assert_eq!(found(&search, "UI\\B").unwrap(), "base/ui/hd/b");
        assert_eq!(found(&search, ""), None);
    }

    #[test]
    fn an_exact_spelling_beats_an_earlier_folder() {
        let (_root, mut search) = search_in(&["first/HERO", "hero"]);
        search.add_folder(b"first", true);
        assert_eq!(found(&search, "hero").unwrap(), "hero");
        assert_eq!(found(&search, "Hero").unwrap(), "first/HERO");
    }

    #[test]
    fn relative_folders_follow_the_root() {
        let mut search = Search::new(b"/old");
        search.set_folders(vec!["art".into(), "/fixed/".into()]);
        search.set_root(b"/new");
        assert_eq!(search.list(SearchList::Folders), ["/new/art/", "/fixed/", "/new/"].map(str::as_bytes));
    }
}
