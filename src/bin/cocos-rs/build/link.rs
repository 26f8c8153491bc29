//! Telling stale sources from broken ones, and linking.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::{Unit, Workshop, tools};
use crate::cpp::declarations;
use crate::disk;
use crate::failure::{About, Result};
use crate::parts::Part;

const SHOWN_ERRORS: usize = 5;
const HOOKS: &str = include_str!("../../../../cmake/link_hooks.txt");
const SYSTEM_LIBRARIES: [&str; 6] = ["-lGL", "-lasound", "-ludev", "-lpthread", "-ldl", "-lm"];

impl Workshop<'_> {
    /// The units that do not compile, and that the rest of the game calls into.
    pub fn broken<'a>(&self, units: &'a [Unit]) -> Result<Vec<&'a Unit>> {
        let (sound, mut failed): (Vec<_>, Vec<_>) = units.iter().partition(|unit| unit.errors.is_empty());
        if failed.is_empty() {
            return Ok(failed);
        }
        let mut listing = Command::new("nm");
        listing
            .args(["--undefined-only", "--demangle"])
            .args(sound.iter().filter(|unit| unit.is_wanted).map(|unit| &unit.object));
        let symbols =
            String::from_utf8_lossy(&listing.current_dir(&self.folder).output().about("nm")?.stdout).into_owned();
        let called: BTreeSet<_> =
            symbols.lines().filter_map(|line| line.split(['(', '[']).next()?.rsplit(' ').next()).collect();
        let mut broken = Vec::new();
        // What a broken unit calls cannot be listed, so all that is wanted beside one counts as called.
        broken.extend(failed.extract_if(.., |unit| {
            self.functions_of(unit).is_none_or(|names| names.iter().any(|name| is_called(&called, name)))
        }));
        broken.extend(failed.into_iter().filter(|unit| unit.is_wanted && !broken.is_empty()).collect::<Vec<_>>());
        Ok(broken)
    }

    /// The functions that a unit defines, each with its class if that is written before it.
    fn functions_of(&self, unit: &Unit) -> Option<Vec<String>> {
        let code = &self.project.sources[unit.source?].code;
        let defined = code.words().filter(|&(index, _)| {
            declarations::is_function_definition(code, index) || code.before(index, 2) == code.at(index)
        });
        let name = |(index, word): (usize, &str)| {
            if code.before(index, 1) == "::" { format!("{}::{word}", code.before(index, 2)) } else { word.into() }
        };
        Some(defined.map(name).collect())
    }

    /// Fails if the game needs a unit that does not compile, and otherwise says which it does without.
    pub fn sort_out_failures(&self, units: &[Unit]) -> Result<()> {
        let broken = self.broken(units)?;
        if !broken.is_empty() {
            return Err(self.explain(&broken));
        }
        for (unit, error) in units.iter().filter_map(|unit| Some((unit.source?, unit.errors.first()?))) {
            eprintln!(
                "Left out   {}, which nothing calls: {}",
                self.project.sources[unit].path.display(),
                self.shorten(error)
            );
        }
        Ok(())
    }

    pub fn shorten(&self, text: impl ToString) -> String {
        text.to_string().replace(&format!("{}/", self.project.root.display()), "")
    }

    /// A unit's later errors mostly follow from its first. A missing header goes before all, since it explains the most.
    fn explain(&self, broken: &[&Unit]) -> String {
        let mut seen = BTreeSet::new();
        let mut causes: Vec<_> =
            broken.iter().map(|unit| &unit.errors[0]).filter(|error| seen.insert(&error.message)).collect();
        causes.sort_by_key(|error| !error.message.ends_with("No such file or directory"));
        let lines: Vec<_> = causes.iter().take(SHOWN_ERRORS).map(|error| self.shorten(error)).collect();
        format!("{}\nThe game does not compile. `cocos-rs check` lists all that stands in its way.", lines.join("\n  "))
    }

    pub(super) fn link(&self, units: &[Unit], parts: &[Part]) -> Result<PathBuf> {
        let libraries = &self.engine.build(parts)?;
        let executable = self.folder.join("bin").join(&self.project.name.value);
        let objects = |wanted| {
            units.iter().filter(move |unit| unit.errors.is_empty() && unit.is_wanted == wanted).map(|unit| &unit.object)
        };
        let date = |path: &PathBuf| fs::metadata(self.folder.join(path)).and_then(|file| file.modified()).ok();
        let inputs: Vec<_> =
            objects(true).chain(objects(false)).chain(libraries).map(|path| (path, date(path))).collect();
        let (record, state) = (self.folder.join("linked"), format!("{} {:?} {inputs:?}", self.digest, executable));
        if executable.exists() && fs::read_to_string(&record).is_ok_and(|old| old == state) {
            return Ok(executable);
        }
        fs::create_dir_all(self.folder.join("bin")).about(&self.folder)?;
        fs::remove_file(self.folder.join("spare.a")).ok();
        tools::run(Command::new("ar").args(["rcs", "spare.a"]).args(objects(false)).current_dir(&self.folder))?;
        let mut linker = Command::new("g++");
        linker.arg("-o").arg(&executable).args(objects(true)).arg("spare.a").args(libraries).args(SYSTEM_LIBRARIES);
        linker.args(parts.iter().filter_map(|part| if let Part::Installed(_, flag) = part { *flag } else { None }));
        linker.args(HOOKS.lines().map(|flag| format!("-Wl,{flag}")));
        // Projects keep old copies of their files, which define the same things.
        tools::run(linker.args(["-Wl,--gc-sections", "-Wl,--allow-multiple-definition"]).current_dir(&self.folder))
            .map_err(|log| self.explain_link(units, &log))?;
        disk::update(&record, &state).map(|_| executable)
    }

    fn explain_link(&self, units: &[Unit], log: &str) -> String {
        let failed: Vec<_> = units.iter().filter(|unit| !unit.errors.is_empty()).collect();
        let missing: BTreeSet<_> = log
            .lines()
            .filter(|line| line.contains("undefined reference"))
            .map(|line| self.shorten(line.trim_start_matches("/usr/bin/ld: ")))
            .collect();
        match (&failed[..], missing.is_empty()) {
            ([], false) => format!(
                "{}\nThe game does not link.",
                Vec::from_iter(missing.into_iter().take(SHOWN_ERRORS)).join("\n  ")
            ),
            (_, false) => self.explain(&failed),
            _ => log.to_owned(),
        }
    }
}

fn is_called(symbols: &BTreeSet<&str>, name: &str) -> bool {
    // A class's bare name stands for its vtable.
    let is_virtual = name.split_once("::").is_some_and(|(class, _)| symbols.contains(class));
    is_virtual
        || symbols.iter().any(|symbol| {
            symbol
                .strip_suffix(name)
                .is_some_and(|scope| scope.is_empty() || (scope.ends_with("::") && name.contains("::")))
        })
}
