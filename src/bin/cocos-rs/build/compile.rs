//! Compiling, with repairs between the rounds.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use super::diagnostics::{self, Diagnostic};
use super::{BRIDGES, MAIN, PRELUDE, Workshop, tools};
use crate::cpp::{Code, Edits};
use crate::disk::{self, has_extension};
use crate::engine::Engine;
use crate::failure::{About, Result};
use crate::mend::clashes::Clashes;
use crate::mend::copy_of;
use crate::mend::repairs::Repairs;

const MAX_ROUNDS: usize = 8;

/// Old code leans on what the compilers of its day did with overflow, casts, and calls on null or deleted objects.
pub const FLAGS: [&str; 7] = [
    "-fpermissive",
    "-Wno-narrowing",
    "-fno-strict-aliasing",
    "-fwrapv",
    "-fno-delete-null-pointer-checks",
    "-fno-lifetime-dse",
    "-fno-aggressive-loop-optimizations",
];

/// A compile that fails still writes its object, an empty one, so that it is not tried again until something changes.
const RULES: &str = "\
rule header
  command = g++ @c++.flags -MD -MF $out.d -x c++-header $in -o $out
  depfile = $out.d
rule cpp
  command = g++ @c++.flags -include prelude.h -MD -MF $out.d -c $in -o $out 2>$out.log || : >$out
  depfile = $out.d
rule c
  command = gcc @c.flags -MD -MF $out.d -c $in -o $out 2>$out.log || : >$out
  depfile = $out.d
";

pub struct Unit {
    /// An index into the project's sources, or `None` for our `main`.
    pub source: Option<usize>,
    /// These two are relative to the workshop.
    pub copy: PathBuf,
    pub object: PathBuf,
    /// The game includes its header, or its author listed it. Any other is linked only if something calls into it.
    pub is_wanted: bool,
    pub errors: Vec<Diagnostic>,
}

impl Workshop<'_> {
    /// Gives the units, those that are wanted first.
    pub fn compile(&self) -> Result<Vec<Unit>> {
        let mut units = self.units();
        self.write_plan(&units)?;
        for round in 1.. {
            tools::ninja(&self.folder, "game", &[])?;
            for unit in &mut units {
                unit.errors = self.errors_of(unit);
            }
            let errors: BTreeSet<_> = units.iter().flat_map(|unit| &unit.errors).collect();
            if round == MAX_ROUNDS || errors.is_empty() || !self.repair(&Vec::from_iter(errors))? {
                break;
            }
        }
        Ok(units)
    }

    fn units(&self) -> Vec<Unit> {
        let (sources, reached) = (&self.project.sources, self.includes.reached());
        let unit = |source, copy: PathBuf, is_wanted| {
            let object = format!("obj/{}.o", disk::digest(copy.as_os_str().as_encoded_bytes())).into();
            Unit { source, copy, object, is_wanted, errors: Vec::new() }
        };
        let is_wanted = |index: usize| reached.contains(&index) || sources[index].is_listed;
        let own = (0..sources.len()).filter(|&index| sources[index].is_unit);
        let mut units: Vec<_> =
            own.map(|index| unit(Some(index), copy_of(&sources[index].path), is_wanted(index))).collect();
        units.push(unit(None, MAIN.into(), true));
        units.sort_by_key(|unit| !unit.is_wanted);
        units
    }

    fn write_plan(&self, units: &[Unit]) -> Result<()> {
        let mut shared = vec![if Engine::is_optimised() { "-O2" } else { "-O0" }.to_owned()];
        shared.extend(["-g1", "-ffunction-sections", "-fno-diagnostics-show-caret", "-iquote."].map(String::from));
        shared.push(format!("-iquote{BRIDGES}"));
        shared.extend(self.project.settings.define.iter().map(|definition| format!("-D{definition}")));
        let mut cpp = vec![format!("-std=gnu++{}", self.project.standard)];
        cpp.extend(
            FLAGS
                .into_iter()
                .chain(["-Werror=return-type", "-fdiagnostics-column-unit=byte", "-fpch-deps"])
                .map(String::from),
        );
        cpp.extend(self.engine.include_folders().iter().map(|folder| format!("-I{}", folder.display())));
        disk::update(&self.folder.join("c.flags"), tools::response_file(&shared))?;
        disk::update(&self.folder.join("c++.flags"), tools::response_file(shared.iter().chain(&cpp)))?;

        let mut plan = format!("{RULES}build {PRELUDE}.gch: header {PRELUDE} | c++.flags\n");
        for Unit { copy, object, .. } in units {
            let (rule, also) =
                if has_extension(copy, &["c"]) { ("c", "c.flags".into()) } else { ("cpp", format!("{PRELUDE}.gch")) };
            writeln!(plan, "build {}: {rule} {} | {also}", object.display(), copy.to_string_lossy().replace(' ', "$ "))
                .ok();
        }
        disk::update(&self.folder.join("build.ninja"), &plan).map(drop)
    }

    fn errors_of(&self, unit: &Unit) -> Vec<Diagnostic> {
        let object = self.folder.join(&unit.object);
        let log = String::from_utf8_lossy(&fs::read(object.with_extension("o.log")).unwrap_or_default()).into_owned();
        let mut errors = diagnostics::errors(&log);
        if errors.is_empty() && !fs::metadata(&object).is_ok_and(|object| object.len() > 0) {
            let message = log.lines().next().unwrap_or("the compiler stopped").to_owned();
            errors.push(Diagnostic { file: unit.copy.clone(), line: 1, column: 1, message, origin: None });
            // The cause is not in the source, so the next run tries again.
            fs::remove_file(object).ok();
        }
        errors
    }

    /// Says whether it changed anything.
    fn repair(&self, errors: &[&Diagnostic]) -> Result<bool> {
        let (repairs, mut changed) = (Repairs { project: self.project }, false);
        let mut clashes = Clashes::remembered_in(&self.folder);
        clashes.learn_from(errors)?;
        for source in &self.project.sources {
            let (copy, original) = (self.folder.join(copy_of(&source.path)), self.original(&source.path));
            let text = fs::read_to_string(&copy).about(&copy)?;
            let (first_line, text) = text.split_once('\n').unwrap_or_default();
            let code = Code::new(text.into());
            let mut edits = Edits::new(&code);
            errors
                .iter()
                .filter(|error| error.file == original)
                .for_each(|error| _ = repairs.at_place(&mut edits, error));
            repairs.everywhere(&mut edits, errors);
            clashes.rename(&mut edits, &self.globals);
            if let Some(text) = edits.apply() {
                changed |= disk::update(&copy, format!("{first_line}\n{text}"))?;
            }
        }
        Ok(changed)
    }
}
