//! What a project is made of, and how each of those things was decided.

mod build_files;
pub mod resources;
mod text;
mod tree;
mod version;
mod window;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use crate::cpp::{Code, declarations};
use crate::disk::{self, has_extension, plain_name};
use crate::failure::Result;
use crate::settings::{Api, Settings, Size, parse_name};
use build_files::BuildFile;
use resources::Resources;
use text::Legacy;
pub use tree::application_class;
use tree::{SOURCES, Tree};

pub struct Decided<T> {
    pub value: T,
    pub reason: String,
}

impl<T> Decided<T> {
    pub fn new(value: T, reason: impl Into<String>) -> Self {
        Self { value, reason: reason.into() }
    }

    fn chosen(value: Option<T>) -> Option<Self> {
        value.map(|value| Self::new(value, "as you chose"))
    }
}

/// A source or a header.
pub struct Source {
    /// Relative to the project's root.
    pub path: PathBuf,
    pub code: Code,
    pub encoding: &'static Encoding,
    /// Whether it is compiled by itself.
    pub is_unit: bool,
    /// The user, or a build file that was kept up, names it.
    pub is_listed: bool,
}

pub struct Project {
    pub root: PathBuf,
    pub sources: Vec<Source>,
    /// The index of the one that defines the application's class.
    pub application: usize,
    pub api: Decided<Api>,
    pub name: Decided<String>,
    /// `None` leaves it to the game's own code.
    pub window: Option<Decided<Size>>,
    pub resources: Resources,
    pub standard: u32,
    pub settings: Settings,
}

impl Project {
    pub fn open(folder: &Path, settings: Settings) -> Result<Self> {
        let tree = Tree::find(folder)?;
        let inside = |paths: &[PathBuf]| -> Result<Vec<PathBuf>> {
            paths.iter().map(|path| tree.locate(&folder.join(path))).collect()
        };
        let (chosen, excluded) = (inside(&settings.source)?, inside(&settings.exclude)?);
        let build_files = BuildFile::all_in(&tree);
        let mut sources = read_sources(&tree, &excluded, settings.encoding)?;
        choose_units(&mut sources, &tree, &build_files, &chosen);
        let application = sources.iter().position(|source| source.path == tree.application);
        let api = Decided::chosen(settings.api).unwrap_or_else(|| version::decide(&tree, &sources));
        let resources = Resources::find(&tree, settings.resources.as_ref().map(|path| folder.join(path)))?;
        Ok(Self {
            application: application.ok_or_else(|| format!("{} cannot be left out", tree.application.display()))?,
            name: Decided::chosen(settings.name.clone()).unwrap_or_else(|| name(&tree, &build_files)),
            window: Decided::chosen(settings.window).or_else(|| window::decide(&tree, &sources, &resources, api.value)),
            standard: settings
                .std
                .as_ref()
                .and_then(|year| year.parse().ok())
                .unwrap_or_else(|| standard(&sources, &build_files)),
            root: tree.root,
            sources,
            api,
            resources,
            settings,
        })
    }

    pub fn codes(&self) -> impl Iterator<Item = &Code> + Clone {
        self.sources.iter().map(|source| &source.code)
    }

    pub fn has_own_main(&self) -> bool {
        self.sources.iter().any(|source| source.is_unit && defines_main(&source.code, &["main"]))
    }
}

fn read_sources(tree: &Tree, excluded: &[PathBuf], chosen: Option<&'static Encoding>) -> Result<Vec<Source>> {
    // Visual Studio puts new files beside its project, so Windows' folder may hold the game's own.
    let is_wanted = |path: &&PathBuf| {
        let is_portable =
            !tree::is_for_a_platform(path) || path.parent().is_some_and(|folder| plain_name(folder) == "proj.win32");
        tree::is_code(path) && is_portable && !excluded.iter().any(|folder| path.starts_with(folder))
    };
    let read = |path: &PathBuf| Ok((path.clone(), tree::read_source(&tree.root.join(path))?));
    let files = tree.files.iter().filter(is_wanted).map(read).collect::<Result<Vec<_>>>()?;
    let legacy = chosen.map_or_else(|| Legacy::likely(files.iter().map(|(_, bytes)| &bytes[..])), Legacy::Chosen);
    let source = |(path, bytes): (PathBuf, Vec<u8>)| {
        let (text, encoding) = legacy.decode(&bytes);
        Source { path, code: Code::new(text), encoding, is_unit: false, is_listed: false }
    };
    Ok(files.into_iter().map(source).collect())
}

fn defines_main(code: &Code, names: &[&str]) -> bool {
    code.words().any(|(index, word)| {
        names.contains(&word) && code.before(index, 1) != "::" && declarations::is_function_definition(code, index)
    })
}

/// It errs towards too many: the build leaves out those that the game turns out not to use.
fn choose_units(sources: &mut [Source], tree: &Tree, build_files: &[BuildFile], chosen: &[PathBuf]) {
    let is_own = |path: &Path| has_extension(path, &SOURCES) && path.starts_with(tree.code_folder());
    let own: Vec<_> = tree.files.iter().map(PathBuf::as_path).filter(|path| is_own(path)).collect();
    let kept_up: Vec<_> = build_files.iter().filter(|file| file.is_kept_up(&own)).collect();
    let included: BTreeSet<_> =
        sources.iter().flat_map(|source| source.code.includes()).map(|(_, name)| plain_name(&name)).collect();
    for source in sources.iter_mut().filter(|source| has_extension(&source.path, &SOURCES)) {
        let is_listed = kept_up.iter().any(|file| file.lists(&source.path));
        let has_used_header = included.contains(&plain_name(&source.path.with_extension("h")));
        let has_main = defines_main(&source.code, &["main"]);
        let is_foreign_main = defines_main(&source.code, &["_tWinMain", "WinMain", "wWinMain"])
            || (has_main && (tree::is_for_a_platform(&source.path) || !starts_application(&source.code)));
        // A build file that finds the classes by a pattern still names its `main`.
        let is_named_main = has_main && build_files.iter().any(|file| file.lists(&source.path));
        let is_found = (is_own(&source.path) || is_listed || has_used_header || is_named_main)
            && !is_foreign_main
            && !included.contains(&plain_name(&source.path));
        source.is_unit =
            if chosen.is_empty() { is_found } else { chosen.iter().any(|path| source.path.starts_with(path)) };
        source.is_listed = is_listed || !chosen.is_empty();
    }
}

fn starts_application(code: &Code) -> bool {
    code.find(&["run", "("]).any(|index| code.is_member_access(index))
}

fn name(tree: &Tree, build_files: &[BuildFile]) -> Decided<String> {
    let stated = build_files::executable_name(build_files)
        .map(|(name, path)| Decided::new(name, format!("from {}", path.display())));
    let of_folder =
        || parse_name(&tree.root.file_name().unwrap_or_default().to_string_lossy()).unwrap_or("game".into());
    stated.unwrap_or_else(|| Decided::new(of_folder(), "after its folder"))
}

fn standard(sources: &[Source], build_files: &[BuildFile]) -> u32 {
    const NEW_IN_17: [&str; 8] = ["any", "byte", "clamp", "filesystem", "gcd", "optional", "string_view", "variant"];
    let is_modern = |code: &Code| code.find(&["std", "::", "$"]).any(|index| NEW_IN_17.contains(&code.at(index + 2)));
    let used = if sources.iter().any(|source| is_modern(&source.code)) { 17 } else { 14 };
    build_files.iter().filter_map(BuildFile::cpp_standard).fold(used, u32::max)
}

impl fmt::Display for Project {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let encodings: BTreeSet<_> = self
            .sources
            .iter()
            .filter(|source| source.encoding != UTF_8)
            .map(|source| source.encoding.name())
            .collect();
        let encodings: String = encodings.iter().map(|name| format!(", some in {name}")).collect();
        writeln!(out, "Project    {}", self.root.display())?;
        writeln!(out, "Engine     cocos2d-x {}, {}", self.api.value, self.api.reason)?;
        writeln!(out, "Name       {}, {}", self.name.value, self.name.reason)?;
        writeln!(
            out,
            "Sources    {} as C++{}{encodings}",
            self.sources.iter().filter(|source| source.is_unit).count(),
            self.standard
        )?;
        match &self.resources.folder {
            Some(folder) => writeln!(
                out,
                "Resources  {}",
                disk::normalized(folder.strip_prefix(&self.root).unwrap_or(folder)).display()
            )?,
            None => writeln!(out, "Resources  none found")?,
        }
        match &self.window {
            Some(Decided { value, reason }) => writeln!(out, "Window     {value}, {reason}"),
            None => writeln!(out, "Window     as the game opens it"),
        }
    }
}
