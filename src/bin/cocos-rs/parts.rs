//! The parts of the engine that only some games use, and that the others need not wait for.

use std::collections::BTreeSet;
use std::path::Path;

use crate::disk::lowercase;
use crate::mend::includes::{Header, Includes};

#[derive(PartialEq, Eq, PartialOrd, Ord, Clone, Copy)]
pub enum Part {
    /// A module of the dialect's facade.
    Module(&'static str),
    /// A library that the engine's build compiles.
    Built(&'static str),
    /// A library of the system's, and what to link for it.
    Installed(&'static str, Option<&'static str>),
}

use Part::{Built, Installed, Module};

/// Each part before those that it links to, with the beginnings of the folders or files that call for it.
const V2: [(Part, &[&str]); 3] =
    [(Module("studio"), &["extensions"]), (Module("ui"), &["extensions"]), (Module("ext"), &["extensions"])];
const V3: [(Part, &[&str]); 4] = [
    (Module("studio"), &["editor-support"]),
    (Module("ext"), &["extensions"]),
    (Module("ui"), &["ui", "extensions", "editor-support"]),
    (Module("physics"), &["physics"]),
];
const LIBRARIES: [(Part, &[&str]); 5] = [
    (Built("box2d"), &["box2d"]),
    (Built("chipmunk"), &["chipmunk"]),
    (Installed("rapidjson", None), &["json", "rapidjson", "cocostudio", "editor-support", "extensions"]),
    (Installed("tinyxml2", Some("-ltinyxml2")), &["tinyxml2"]),
    (Installed("sqlite", Some("-lsqlite3")), &["sqlite3"]),
];
/// What other headers bring along, so that no include tells of it, and a piece of the names that use it.
const BROUGHT_ALONG: [(&str, &str); 4] =
    [("physics", "Physics"), ("chipmunk", "cpSpace"), ("box2d", "b2World"), ("tinyxml2", "tinyxml2")];

impl Part {
    /// What follows `cocos_rs::` in the name of its CMake target.
    pub fn target(self, dialect: &str) -> String {
        match self {
            Module(name) => format!("{dialect}_{name}"),
            Built(name) | Installed(name, _) => name.into(),
        }
    }
}

/// Those that the game's includes call for and the facade's core, in the order of linking.
pub fn needed(includes: &Includes) -> Vec<Part> {
    let (project, mut names) = (includes.project, included_names(includes));
    let is_used = |piece: &str| project.codes().any(|code| code.words().any(|(_, word)| word.contains(piece)));
    names.extend(BROUGHT_ALONG.iter().filter(|(_, piece)| is_used(piece)).map(|(name, _)| name.to_string()));
    let is_included = |start: &&str| names.iter().any(|name| name.starts_with(start));
    let modules = if project.api.value.is_2x() { &V2[..] } else { &V3 };
    let wanted = modules.iter().chain(&LIBRARIES).filter(|(_, starts)| starts.iter().any(is_included));
    wanted.map(|(part, _)| *part).chain([Module("core")]).collect()
}

/// The first folder, in lower case, of each included header whose code the game does not have.
fn included_names(includes: &Includes) -> BTreeSet<String> {
    let sources = &includes.project.sources;
    let headers = sources.iter().flat_map(|source| {
        source.code.includes().map(|(token, _)| includes.resolve(&source.path, &source.code, token))
    });
    let first = |path: &Path| {
        let path = lowercase(path);
        let mut parts = path.iter().map(|part| part.to_string_lossy().into_owned());
        parts.find(|part| !["external", "support"].contains(&&**part))
    };
    let name = |header| match header {
        // Studio's folder also has a way to the audio engine.
        Header::Engine(path) if path.ends_with("SimpleAudioEngine.h") => None,
        Header::Engine(path) => first(path),
        Header::System(path) => first(&path),
        // Windows games kept SQLite's header beside a prebuilt library.
        Header::Own(index) => sources[index].path.ends_with("sqlite3.h").then(|| "sqlite3".into()),
        Header::Missing => None,
    };
    headers.filter_map(name).collect()
}
