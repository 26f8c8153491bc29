//! The game's pictures, sounds and data.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::tree::Tree;
use crate::cpp::Code;
use crate::disk::{self, has_extension, lowercase, plain_name};
use crate::failure::Result;

const FOLDERS: [&str; 5] = ["resources", "resource", "res", "assets", "proj.android/assets"];
const KINDS: [&str; 20] = [
    "png",
    "jpg",
    "jpeg",
    "webp",
    "tga",
    "pvr",
    "ccz",
    "plist",
    "fnt",
    "ttf",
    "otf",
    "tmx",
    "mp3",
    "ogg",
    "wav",
    "caf",
    "csb",
    "exportjson",
    "fsh",
    "vsh",
];

pub struct Resources {
    pub folder: Option<PathBuf>,
    /// Relative to the folder.
    pub files: Vec<PathBuf>,
}

/// The string literals that name a whole resource, in lower case, by their tokens.
pub fn named_in(code: &Code) -> impl Iterator<Item = (usize, PathBuf)> {
    let is_whole = |index: usize, text: &str| !text.contains(['%', ':']) && !matches!(code.before(index, 1), "+" | "<");
    let names = code.strings().filter(move |&(index, text)| is_whole(index, text));
    names.map(|(index, text)| (index, path_in(text))).filter(|(_, path)| has_extension(path, &KINDS))
}

/// The path that the text of a string literal spells, in lower case.
pub fn path_in(literal: &str) -> PathBuf {
    disk::normalized(&lowercase(literal.replace("\\\\", "/").as_ref()))
}

impl Resources {
    pub fn find(tree: &Tree, chosen: Option<PathBuf>) -> Result<Self> {
        let folders: BTreeSet<_> = tree.files.iter().flat_map(|file| file.ancestors().skip(1)).collect();
        let usual =
            || FOLDERS.iter().find_map(|name| folders.iter().find(|folder| lowercase(folder) == Path::new(name)));
        let folder = chosen.or_else(|| usual().map(|folder| tree.root.join(folder)));
        let files = folder.as_ref().map(|folder| disk::list(folder, &|_| false)).transpose()?.unwrap_or_default();
        Ok(Self { folder, files })
    }

    /// Whether a file ends with this path, which is in lower case. A search path may supply the rest.
    pub fn has(&self, name: &Path) -> bool {
        self.files.iter().any(|file| plain_name(file) == plain_name(name) && lowercase(file).ends_with(name))
    }

    pub fn paths(&self) -> impl Iterator<Item = (PathBuf, &PathBuf)> {
        self.folder.iter().flat_map(|folder| self.files.iter().map(|file| (folder.join(file), file)))
    }

    /// Each file, and where the game expects it. Xcode puts the files of a group in the bundle's top folder, so a game
    /// that has no search paths may name them with no folder.
    pub fn layout<'a>(&self, mut codes: impl Iterator<Item = &'a Code> + Clone) -> Vec<(PathBuf, PathBuf)> {
        let mut layout: Vec<_> = self.paths().map(|(path, name)| (path, name.clone())).collect();
        let mut taken: BTreeSet<_> = self.files.iter().map(|file| lowercase(file)).collect();
        let is_only_below = |name: PathBuf| name.iter().count() == 1 && !taken.contains(&name) && self.has(&name);
        let is_flat = codes.clone().flat_map(named_in).any(|(_, name)| is_only_below(name));
        let searches = |code: &Code| code.words().any(|(_, word)| matches!(word, "addSearchPath" | "setSearchPaths"));
        if is_flat && !codes.any(searches) {
            let below = self.paths().filter(|(_, name)| taken.insert(plain_name(name).into()));
            layout.extend(below.filter_map(|(path, name)| Some((path, name.file_name()?.into()))));
        }
        layout
    }
}
