//! Finds the game in a folder, and tells its own files from the engine's and from those of other platforms.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::cpp::{Code, declarations};
use crate::disk::{self, has_extension, plain_name};
use crate::failure::{About, Result};

pub const SOURCES: [&str; 4] = ["cpp", "cc", "cxx", "c"];
pub const HEADERS: [&str; 6] = ["h", "hpp", "hh", "hxx", "inl", "inc"];
const MAX_SOURCE_BYTES: u64 = 32 << 20;

/// The folders that lie beside the core in a copy of the engine.
const ENGINE_PARTS: [&str; 11] = [
    "cocosdenshion",
    "extensions",
    "external",
    "licenses",
    "plugin",
    "samples",
    "scripting",
    "template",
    "templates",
    "tests",
    "tools",
];

pub struct Tree {
    pub root: PathBuf,
    /// Relative to the root, without the engine's copy and build folders.
    pub files: Vec<PathBuf>,
    /// The file that defines the class derived from `Application`, relative to the root.
    pub application: PathBuf,
}

impl Tree {
    pub fn find(folder: &Path) -> Result<Self> {
        let files = disk::list(folder, &is_not_the_game)?;
        let mut games = Vec::new();
        for file in files.iter().filter(|file| is_code(file) && !is_for_a_platform(file)) {
            if defines_application(&read_source(&folder.join(file))?) {
                games.push((project_root(folder, file), file));
            }
        }
        games.sort_by_key(|(root, file)| {
            (root.iter().count(), !file.starts_with(root.join("Classes")), file.as_os_str().len())
        });
        let (root, application) = games.first().ok_or_else(|| not_a_game(folder, &files))?;
        let rivals: BTreeSet<_> =
            games.iter().map(|(other, _)| other).filter(|other| other.iter().count() == root.iter().count()).collect();
        if rivals.len() > 1 {
            let names: Vec<_> =
                rivals.iter().take(10).map(|other| format!("\n  {}", folder.join(other).display())).collect();
            return Err(format!("{} holds several games. Name one of them:{}", folder.display(), names.concat()));
        }
        let is_another_game = |file: &Path| games.iter().any(|(other, _)| other != root && file.starts_with(other));
        let inside = |file: &PathBuf| file.strip_prefix(root).ok().map(Path::to_owned);
        Ok(Self {
            root: disk::normalized(&folder.join(root)),
            application: inside(application).expect("a root is above its file"),
            files: files.iter().filter(|file| !is_another_game(file)).filter_map(inside).collect(),
        })
    }

    /// Where the game's own code is: `Classes`, or whichever top folder holds its application.
    pub fn code_folder(&self) -> &Path {
        self.application.ancestors().skip(1).find(|folder| folder.iter().count() <= 1).unwrap_or(Path::new(""))
    }

    /// A path that the user gave, relative to the root.
    pub fn locate(&self, path: &Path) -> Result<PathBuf> {
        let full = path.canonicalize().about(path)?;
        full.strip_prefix(&self.root)
            .map(Path::to_owned)
            .map_err(|_| format!("{} is outside the game's folder", full.display()))
    }

    /// The files that have this name, in lower case.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().filter(move |file| plain_name(file) == name)
    }

    /// A project file's text. Only its ASCII matters, whatever the encoding.
    pub fn read(&self, file: &Path) -> String {
        encoding_rs::UTF_8.decode(&fs::read(self.root.join(file)).unwrap_or_default()).0.into_owned()
    }
}

pub fn read_source(path: &Path) -> Result<Vec<u8>> {
    if fs::metadata(path).about(path)?.len() > MAX_SOURCE_BYTES {
        return Err(format!("{}: a source may have at most {} MiB", path.display(), MAX_SOURCE_BYTES >> 20));
    }
    fs::read(path).about(path)
}

pub fn is_code(file: &Path) -> bool {
    has_extension(file, &SOURCES) || has_extension(file, &HEADERS)
}

/// Whether a file is in a platform's project folder, such as `proj.android`.
pub fn is_for_a_platform(file: &Path) -> bool {
    let mut folders = file.ancestors().skip(1).map(plain_name);
    folders
        .any(|name| name.starts_with("proj.") || ["android", "ios", "jni", "linux", "mac", "win32"].contains(&&*name))
}

pub fn application_class(code: &Code) -> Option<&str> {
    let is_application = |base: &str| matches!(base.rsplit([':', ' ']).next(), Some("Application" | "CCApplication"));
    declarations::derived_classes(code).find(|class| is_application(class.first_base)).map(|class| class.name)
}

fn defines_application(bytes: &[u8]) -> bool {
    // Without its zeros, UTF-16 reads as well as any other encoding does.
    let text = String::from_utf8_lossy(bytes).replace(['\0', '\u{fffd}'], "").replace('\r', "\n");
    text.contains("applicationDidFinishLaunching") && application_class(&Code::new(text)).is_some()
}

/// The nearest folder above the application that has `Classes` or `Resources` in it.
fn project_root(folder: &Path, application: &Path) -> PathBuf {
    let has = |above: &&Path, names: &[&str]| {
        let entries = fs::read_dir(folder.join(above)).into_iter().flatten().flatten();
        entries.map(|entry| plain_name(&entry.path())).any(|name| names.contains(&&*name))
    };
    let nearest = |names| application.ancestors().skip(1).find(|above| has(above, names));
    nearest(&["classes"]).or_else(|| nearest(&["resources", "resource"])).unwrap_or(Path::new("")).to_owned()
}

/// Whether a folder is the engine's `cocos` or `cocos2dx`.
fn is_engine_core(folder: &Path) -> bool {
    let has_header = ["cocos2d.h", "include/cocos2d.h", "2d/cocos2d.h"].iter().any(|name| folder.join(name).is_file());
    has_header && plain_name(folder).starts_with("cocos")
}

fn is_not_the_game(folder: &Path) -> bool {
    let name = plain_name(folder);
    let holds_core = |above: &Path| ["cocos", "cocos2dx"].iter().any(|core| is_engine_core(&above.join(core)));
    is_engine_core(folder)
        || name == "cocos2d"
        || (name.starts_with("cocos2d")
            && holds_core(folder)
            && !folder.join("projects").is_dir()
            && !folder.join("Classes").is_dir())
        || (ENGINE_PARTS.contains(&&*name) && folder.parent().is_some_and(holds_core))
        || ["CMakeCache.txt", "CACHEDIR.TAG", "include/cocos_rs.h"].iter().any(|mark| folder.join(mark).is_file())
}

fn not_a_game(folder: &Path, files: &[PathBuf]) -> String {
    let reason = if files.iter().any(|file| has_extension(file, &SOURCES)) {
        "none of its sources derives a class from Application or CCApplication, as an AppDelegate does"
    } else {
        "it has no C++ sources"
    };
    format!(
        "{} is not a cocos2d-x C++ game: {reason}. Name the folder that holds Classes and Resources.",
        folder.display()
    )
}
