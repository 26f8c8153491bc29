//! What a project's own build files say. Most are a template's, never kept up, so they are only evidence.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::tree::{SOURCES, Tree};
use crate::disk::{has_extension, plain_name};
use crate::settings::parse_name;

pub struct BuildFile {
    pub path: PathBuf,
    /// Without its comments.
    text: String,
    /// The last part of each source that it names, in lower case.
    sources: HashSet<String>,
}

impl BuildFile {
    pub fn all_in(tree: &Tree) -> Vec<Self> {
        let is_build_file = |path: &&PathBuf| match plain_name(path).as_str() {
            "cmakelists.txt" | "makefile" => path.iter().count() <= 2,
            "android.mk" | "project.pbxproj" => true,
            _ => has_extension(path, &["vcxproj", "vcproj"]),
        };
        let mut files: Vec<_> =
            tree.files.iter().filter(is_build_file).map(|path| Self::new(path, &tree.read(path))).collect();
        // One that `init` wrote knows only what we do.
        files.retain(|file| !file.text.contains("cocos_rs_add_game"));
        files.sort_by_key(|file| file.path.iter().count());
        files
    }

    fn new(path: &Path, text: &str) -> Self {
        let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default());
        let text = lines.collect::<Vec<_>>().join("\n");
        let parts = text.split(|c: char| c.is_whitespace() || "\"'/\\()<>;=".contains(c));
        let sources = parts.filter(|part| has_extension(part.as_ref(), &SOURCES)).map(str::to_lowercase).collect();
        Self { path: path.to_owned(), text, sources }
    }

    pub fn lists(&self, source: &Path) -> bool {
        self.sources.contains(&plain_name(source))
    }

    /// Whether its author added the game's sources to it.
    pub fn is_kept_up(&self, sources: &[&Path]) -> bool {
        sources.iter().filter(|source| self.lists(source)).count() * 2 > sources.len()
    }

    pub fn is_for(&self, platform: &str) -> bool {
        self.path.to_string_lossy().to_lowercase().contains(platform)
    }

    /// The word that follows the first place where these words stand in a row.
    fn word_after(&self, words: &[&str]) -> Option<&str> {
        let parts =
            self.text.split(|c: char| c.is_whitespace() || "\"():=".contains(c)).filter(|part| !part.is_empty());
        let parts: Vec<_> = parts.collect();
        let matches = |run: &&[&str]| run.iter().zip(words).all(|(part, word)| part.eq_ignore_ascii_case(word));
        parts.windows(words.len() + 1).find(matches).map(|run| run[words.len()])
    }

    pub fn cpp_standard(&self) -> Option<u32> {
        let spellings = |year: &u32| [format!("CXX_STANDARD {year}"), format!("++{year}"), format!("stdcpp{year}")];
        [20, 17].into_iter().find(|year| spellings(year).iter().any(|spelling| self.text.contains(spelling)))
    }
}

/// The name that the executable had, and the file that says so. A Linux name comes first, since its saves may exist.
pub fn executable_name(files: &[BuildFile]) -> Option<(String, &Path)> {
    let stated = |words: &[&str]| {
        let names = files.iter().filter_map(|file| Some((file.word_after(words)?, &*file.path)));
        names.filter(|(name, _)| !name.contains('$')).find_map(|(name, path)| Some((parse_name(name).ok()?, path)))
    };
    let visual_studio = || {
        let project = files.iter().find(|file| file.is_for("win32") && file.is_for(".vc"))?;
        let name = project.path.file_stem()?.to_str()?;
        Some((parse_name(name.trim_end_matches(".win32")).ok()?, &*project.path))
    };
    let ways: [&[&str]; 4] = [&["set", "APP_NAME"], &["add_executable"], &["EXECUTABLE"], &["project"]];
    let is_cmake_or_make = |(_, path): &(String, &Path)| matches!(&*plain_name(path), "cmakelists.txt" | "makefile");
    ways.iter().find_map(|words| stated(words).filter(is_cmake_or_make)).or_else(visual_studio)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_that_is_commented_out_is_not_listed() {
        let file = BuildFile::new("Android.mk".as_ref(), "SRC := ..\\Classes\\Hero.CPP \\\r\n# ../Classes/Old.cpp\n");
        assert!(file.lists("Classes/hero.cpp".as_ref()) && !file.lists("Classes/Old.cpp".as_ref()));
    }

    #[test]
    fn the_linux_name_wins() {
        let name = |cmake| {
            let files = [("CMakeLists.txt", cmake), ("proj.win32/Old.win32.vcxproj", "")];
            executable_name(&files.map(|(path, text)| BuildFile::new(path.as_ref(), text))).unwrap().0
        };
        assert_eq!(name("SET (APP_NAME \"Frog\")\nif(ANDROID)\nset(APP_NAME MyGame)"), "Frog");
        assert_eq!(name("project(Toad)\nadd_executable(${PROJECT_NAME} a.cpp)"), "Toad");
        assert_eq!(name(""), "Old");
    }
}
