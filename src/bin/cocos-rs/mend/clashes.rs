//! A game's own names that the engine or the C library has since taken.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::build::diagnostics::Diagnostic;
use crate::cpp::Edits;
use crate::disk;
use crate::failure::Result;

/// They are remembered between runs, so that an edited source gets the same new names as the rest.
pub struct Clashes {
    file: PathBuf,
    /// Whether the other meaning is the engine's. A call of the C library's function keeps its name.
    is_the_engines: BTreeMap<String, bool>,
}

impl Clashes {
    pub fn remembered_in(folder: &Path) -> Self {
        let file = folder.join("clashes.json");
        let is_the_engines = fs::read(&file).ok().and_then(|json| serde_json::from_slice(&json).ok());
        Self { file, is_the_engines: is_the_engines.unwrap_or_default() }
    }

    pub fn learn_from(&mut self, errors: &[&Diagnostic]) -> Result<()> {
        for (name, is_the_engines) in errors.iter().filter_map(|error| clash(error)) {
            *self.is_the_engines.entry(name).or_default() |= is_the_engines;
        }
        disk::update(&self.file, serde_json::json!(self.is_the_engines).to_string()).map(drop)
    }

    /// `globals` is what the game declares outside any namespace.
    pub fn rename(&self, edits: &mut Edits, globals: &BTreeSet<&str>) {
        let code = edits.code;
        for (name, &is_the_engines) in self.is_the_engines.iter().filter(|(name, _)| globals.contains(name.as_str())) {
            for index in code.find(&[name]) {
                let is_in_their_namespace =
                    matches!(code.before(index, 2), "cocos2d" | "std") && code.before(index, 1) == "::";
                let is_their_call = code.at(index + 1) == "("
                    && (code.is_member_access(index) || (!is_the_engines && code.before(index, 1) != "::"));
                if !is_in_their_namespace && !is_their_call {
                    edits.replace(index, format!("{name}_own"));
                }
            }
        }
    }
}

fn clash(error: &Diagnostic) -> Option<(String, bool)> {
    let (name, is_the_engines) = match &error.message {
        message if message.contains("is ambiguous") => (error.name()?, true),
        message if message.contains("redeclared as different kind") => (error.name()?, false),
        // In some places GCC picks the engine's namespace, and then misses the member.
        message => (message.split_once(" a member of 'cocos2d::")?.1.split('\'').next()?, true),
    };
    Some((name.into(), is_the_engines))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::diagnostics;
    use crate::cpp::Code;

    #[test]
    fn an_ambiguous_name_is_renamed_in_calls_whichever_error_comes_last() {
        let errors = diagnostics::errors(
            "a.cpp:1:1: error: reference to 'index' is ambiguous\n\
             b.cpp:1:1: error: 'int index' redeclared as different kind of entity",
        );
        let folder = tempfile::tempdir().unwrap();
        Clashes::remembered_in(folder.path()).learn_from(&Vec::from_iter(&errors)).unwrap();
        let code = Code::new("f(index(1));".into());
        let mut edits = Edits::new(&code);
        Clashes::remembered_in(folder.path()).rename(&mut edits, &BTreeSet::from(["index"]));
        assert_eq!(edits.apply().as_deref(), Some("f(index_own(1));"));
    }
}
