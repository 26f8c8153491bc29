//! Finding what an `#include` meant on a system that ignored case, and with the old engine's many include paths.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::copy_of;
use crate::cpp::{Code, Edits, Kind};
use crate::disk::{self, lowercase, plain_name};
use crate::engine::Engine;
use crate::project::Project;

/// What these declared comes from the prelude instead.
const WINDOWS_HEADERS: [&str; 12] = [
    "conio.h",
    "crtdbg.h",
    "direct.h",
    "io.h",
    "mmsystem.h",
    "process.h",
    "sdkddkver.h",
    "tchar.h",
    "windef.h",
    "windows.h",
    "winuser.h",
    "winnls.h",
];

pub enum Header<'a> {
    /// An index into the project's sources.
    Own(usize),
    Engine(&'a Path),
    System(PathBuf),
    Missing,
}

pub struct Includes<'a> {
    pub project: &'a Project,
    pub engine: &'a Engine,
    pub system_folders: Vec<PathBuf>,
}

impl Includes<'_> {
    pub fn resolve(&self, from: &Path, code: &Code, token: usize) -> Header<'_> {
        let (written, sources) = (code.included(token), &self.project.sources);
        let wanted = lowercase(&written);
        let own = |path: &Path| sources.iter().position(|source| source.path == path).map(Header::Own);
        let beside = || {
            let path = disk::normalized(&from.with_file_name("").join(&written));
            own(&path).or_else(|| {
                sources.iter().position(|source| lowercase(&source.path) == lowercase(&path)).map(Header::Own)
            })
        };
        let namesakes =
            || sources.iter().map(|source| &*source.path).filter(|path| plain_name(path) == plain_name(&wanted));
        let is_suffix = |path: &&Path| lowercase(path).ends_with(&wanted);
        let own_whole = || disk::most_alike(namesakes().filter(is_suffix), &wanted).and_then(own);
        let own_loose = || disk::most_alike(namesakes(), &wanted).and_then(own);
        let engine_whole = || self.engine.header_like(&wanted).filter(is_suffix).map(Header::Engine);
        let engine_loose = || self.engine.header_like(&wanted).map(Header::Engine);
        let system = |name: &Path| {
            self.system_folders.iter().any(|folder| folder.join(name).is_file()).then(|| Header::System(name.into()))
        };
        let stand_in = || match plain_name(&wanted) {
            name if WINDOWS_HEADERS.contains(&&*name) => Some(Header::System("stddef.h".into())),
            name if name == "iconv.h" => Some(Header::System(name.into())),
            _ => None,
        };
        let found = match code.at(token).starts_with('<') {
            true => system(&written).or_else(|| system(&wanted)).or_else(own_whole).or_else(engine_whole),
            false => beside()
                .or_else(own_whole)
                .or_else(engine_whole)
                .or_else(|| system(&written))
                .or_else(|| system(&wanted)),
        };
        found.or_else(stand_in).or_else(own_loose).or_else(engine_loose).unwrap_or(Header::Missing)
    }

    /// Those in another platform's branch too, since a repair may switch that on.
    pub fn mend(&self, from: &Path, edits: &mut Edits) {
        let code = edits.code;
        for token in (0..code.tokens.len()).filter(|&token| code.is(token, Kind::HeaderName)) {
            match self.resolve(from, code, token) {
                Header::Own(index) => {
                    edits.replace(token, format!("\"{}\"", copy_of(&self.project.sources[index].path).display()))
                }
                Header::Engine(path) => edits.replace(token, format!("<{}>", path.display())),
                Header::System(path) => edits.replace(token, format!("<{}>", path.display())),
                Header::Missing => {}
            }
        }
    }

    /// The sources that the application includes, those named after them, and so on.
    pub fn reached(&self) -> BTreeSet<usize> {
        let sources = &self.project.sources;
        let (mut reached, mut pending) = (BTreeSet::new(), vec![self.project.application]);
        while let Some(index) = pending.pop() {
            if reached.insert(index) {
                let (path, code) = (&sources[index].path, &sources[index].code);
                let included = code.includes().map(|(token, _)| self.resolve(path, code, token));
                pending.extend(
                    included.filter_map(|header| if let Header::Own(index) = header { Some(index) } else { None }),
                );
                let stem = lowercase(&path.with_extension(""));
                pending.extend(
                    (0..sources.len()).filter(|&other| lowercase(&sources[other].path.with_extension("")) == stem),
                );
            }
        }
        reached
    }
}
