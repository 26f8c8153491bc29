//! The folder in which a game's mended copy is kept, compiled and linked.

mod compile;
pub mod diagnostics;
mod link;
pub mod tools;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};

use crate::cpp::declarations::{self, Reach};
use crate::cpp::{Code, Edits};
use crate::engine::{self, Engine};
use crate::failure::{About, Result};
use crate::mend::clashes::Clashes;
use crate::mend::includes::Includes;
use crate::mend::{self, copy_of, prelude};
use crate::project::Project;
use crate::{disk, parts};
pub use compile::{FLAGS, Unit};

pub const PRELUDE: &str = "prelude.h";
pub const MAIN: &str = "main.cpp";
const BRIDGES: &str = "bridges";

pub struct Workshop<'a> {
    pub project: &'a Project,
    pub engine: &'a Engine,
    pub includes: Includes<'a>,
    pub folder: PathBuf,
    globals: BTreeSet<&'a str>,
    /// Of every mended text, and of how they are compiled.
    digest: String,
    _lock: File,
}

impl<'a> Workshop<'a> {
    /// Brings the copies up to date.
    pub fn open(project: &'a Project, engine: &'a Engine, chosen: Option<&Path>) -> Result<Self> {
        let folder = match chosen {
            Some(folder) => std::path::absolute(folder).about(folder)?,
            None => engine::cache()?.join("games").join(disk::digest(project.root.as_os_str().as_encoded_bytes())),
        };
        claim(&folder)?;
        let globals = project
            .codes()
            .flat_map(|code| declarations::declared(code, Reach::Global))
            .map(|(_, name)| name)
            .collect();
        let includes = Includes { project, engine, system_folders: tools::system_include_folders()? };
        let (_lock, digest) = (disk::lock(&folder.join("lock"))?, String::new());
        let mut workshop = Self { project, engine, includes, folder, globals, digest, _lock };
        workshop.digest = workshop.copy_sources()?;
        Ok(workshop)
    }

    /// A copy whose original has not changed keeps its repairs.
    fn copy_sources(&self) -> Result<String> {
        let header = prelude::header(self.project, &self.globals);
        let mut digests = disk::digest(format!("{header} {:?} {}", self.project.settings, self.project.standard));
        let clashes = Clashes::remembered_in(&self.folder);
        for source in &self.project.sources {
            let text = mend::mended(self.project, &self.includes, source);
            let (copy, digest) = (self.folder.join(copy_of(&source.path)), disk::digest(&text));
            let first_line =
                format!("#line 1 {} // {digest}\n", mend::literal(&self.original(&source.path).to_string_lossy()));
            if !fs::read_to_string(&copy).is_ok_and(|old| old.starts_with(&first_line)) {
                let code = Code::new(text);
                let mut edits = Edits::new(&code);
                clashes.rename(&mut edits, &self.globals);
                disk::update(&copy, &(first_line + edits.apply().as_ref().unwrap_or(&code.text)))?;
            }
            digests += &digest;
        }
        disk::update(&self.folder.join(PRELUDE), &header)?;
        disk::update(&self.folder.join(MAIN), prelude::main(self.project))?;
        Ok(disk::digest(digests))
    }

    pub fn original(&self, path: &Path) -> PathBuf {
        self.project.root.join(path)
    }

    /// The headers of a game's Rust classes, which only a CMake build generates.
    pub fn bridges(&self) -> BTreeSet<PathBuf> {
        let included = self.project.codes().flat_map(|code| code.includes().map(|(token, _)| code.included(token)));
        let is_plain = |path: &PathBuf| path.components().all(|part| matches!(part, Component::Normal(_)));
        included.filter(|path| path.to_string_lossy().ends_with(".rs.h") && is_plain(path)).collect()
    }

    /// An empty header lets the compiler read on, and so name what else needs repair.
    pub fn stand_in_for(&self, bridge: &Path) -> Result<()> {
        disk::update(&self.folder.join(BRIDGES).join(bridge), "").map(drop)
    }

    /// The game gets a copy, since some write among their resources.
    pub fn copy_resources(&self) -> Result<PathBuf> {
        let folder = self.folder.join("bin/Resources");
        disk::mirror(&folder, &self.project.resources.layout(self.project.codes())).map(|()| folder)
    }

    /// Gives the executable.
    pub fn build(&self) -> Result<PathBuf> {
        if let Some(bridge) = self.bridges().first() {
            return Err(format!(
                "The game includes {}, so a part of it is Rust: build it with CMake",
                bridge.display()
            ));
        }
        let units = self.compile()?;
        // The engine takes minutes, so a game that cannot run is told so first.
        self.sort_out_failures(&units)?;
        let executable = self.link(&units, &parts::needed(&self.includes))?;
        self.copy_resources().map(|_| executable)
    }
}

/// Files in the folder get replaced, so it must be new or ours.
fn claim(folder: &Path) -> Result<()> {
    let tag = folder.join("CACHEDIR.TAG");
    if !tag.exists() && fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(format!("{} holds other files: name an empty folder to build in", folder.display()));
    }
    disk::update(&tag, "Signature: 8a477f597d28d172789f06886806bc55\n").map(drop)
}
