//! What stands between a game and running.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::build::Workshop;
use crate::build::diagnostics::Diagnostic;
use crate::disk::{has_extension, lowercase, plain_name};
use crate::failure::Result;
use crate::mend::includes::Header;
use crate::project::resources;

/// The first parts of the paths of cocos2d-x's own headers, and of the libraries that it bundled.
const ENGINE_PARTS: [&str; 24] = [
    "2d",
    "3d",
    "base",
    "box2d",
    "cc",
    "chipmunk",
    "cocos",
    "editor-support",
    "extension",
    "external",
    "gui",
    "json",
    "navmesh",
    "network",
    "physics",
    "platform",
    "renderer",
    "scripting",
    "spine",
    "sqlite",
    "support",
    "tinyxml2",
    "ui",
    "websocket",
];

/// Lines of the form `file:line: what`, each once and in order.
#[derive(Default)]
struct Findings {
    engine: BTreeSet<Finding>,
    foreign: BTreeSet<Finding>,
    code: BTreeSet<Finding>,
    resources: BTreeSet<Finding>,
}

type Finding = (String, usize, String);

pub fn report(workshop: &Workshop) -> Result<()> {
    let (units, mut findings) = (workshop.compile()?, Findings::default());
    let broken = workshop.broken(&units)?;
    for error in broken
        .iter()
        .flat_map(|unit| &unit.errors)
        .filter(|error| !error.message.ends_with("No such file or directory"))
    {
        let (file, line) = error.origin.clone().unwrap_or((error.file.clone(), error.line));
        let list = if is_about_the_engine(error) { &mut findings.engine } else { &mut findings.code };
        list.insert((workshop.shorten(file.display()), line, error.message.clone()));
    }
    let (project, frames) = (workshop.project, frame_names(workshop));
    for source in workshop
        .includes
        .reached()
        .into_iter()
        .chain(broken.iter().filter_map(|unit| unit.source))
        .map(|index| &project.sources[index])
    {
        let at = |token, what: String| (source.path.display().to_string(), source.code.line_of(token), what);
        for (token, header) in source.code.includes().filter(|_| !broken.is_empty()) {
            if matches!(workshop.includes.resolve(&source.path, &source.code, token), Header::Missing) {
                let list = if is_engine_header(&header) { &mut findings.engine } else { &mut findings.foreign };
                list.insert(at(token, format!("the header {}", header.display())));
            }
        }
        let is_missing = |name: &Path| !project.resources.has(name) && !frames.contains(&plain_name(name));
        let missing = resources::named_in(&source.code).filter(|(_, name)| is_missing(name));
        findings.resources.extend(missing.map(|(token, _)| at(token, source.code.at(token).to_owned())));
    }
    findings.print();
    if !broken.is_empty() {
        return Err(format!(
            "{} of {} sources do not compile",
            broken.iter().filter(|unit| unit.source.is_some()).count(),
            units.len() - 1
        ));
    }
    workshop.sort_out_failures(&units)?;
    println!("The game compiles.");
    Ok(())
}

impl Findings {
    fn print(&self) {
        let sections = [
            ("Engine API that libcocos_rs lacks", &self.engine),
            ("Foreign SDKs and missing headers", &self.foreign),
            ("Other errors", &self.code),
            ("Resources that are named but not found", &self.resources),
        ];
        for (title, findings) in sections.into_iter().filter(|(_, findings)| !findings.is_empty()) {
            println!("\n{title}");
            findings.iter().for_each(|(file, line, what)| println!("  {file}:{line}: {what}"));
        }
    }
}

fn is_engine_header(header: &Path) -> bool {
    let path = lowercase(header);
    let first = path.iter().find(|part| *part != "..").unwrap_or_default().to_string_lossy();
    ENGINE_PARTS.iter().any(|part| first.starts_with(part))
}

/// A name that nothing declares is taken for the engine's if it is written as the engine writes its classes.
fn is_about_the_engine(error: &Diagnostic) -> bool {
    let says = |words: &[&str]| words.iter().any(|words| error.message.contains(words));
    let is_a_class =
        error.name().is_some_and(|name| name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase));
    let is_unknown = says(&["not been declared", "not declared", "does not name a type"]);
    (says(&["cocos2d"]) && (is_unknown || says(&["no member named", "not a member"]))) || (is_unknown && is_a_class)
}

/// A sprite sheet's frames are named as files are.
fn frame_names(workshop: &Workshop) -> BTreeSet<String> {
    let sheets = workshop.project.resources.paths().filter(|(path, _)| has_extension(path, &["plist"]));
    let texts = sheets.map(|(path, _)| String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned());
    let keys = |text: String| {
        text.split("<key>").filter_map(|rest| Some(plain_name(rest.split_once('<')?.0.as_ref()))).collect::<Vec<_>>()
    };
    texts.flat_map(keys).collect()
}
