//! The two ways in which the command serves a CMake build.

use std::fs;
use std::path::Path;

use crate::build::{FLAGS, PRELUDE, Workshop};
use crate::failure::{About, Result};
use crate::project::Project;
use crate::{disk, parts, sources};

/// An argument that CMake reads as just this text.
pub fn quoted(text: impl AsRef<Path>) -> String {
    let escaped = |c: char| if "\\\"$;@".contains(c) { format!("\\{c}") } else { c.to_string() };
    format!("\"{}\"", text.as_ref().to_string_lossy().chars().map(escaped).collect::<String>())
}

pub fn init(project: &Project, force: bool) -> Result<()> {
    let path = project.root.join("CMakeLists.txt");
    if path.exists() && !force {
        return Err(format!("{} is there already. With --force it is replaced, and a copy is kept", path.display()));
    }
    if path.exists() {
        let copy = (1..)
            .map(|number| path.with_extension(format!("txt.old{number}")))
            .find(|copy| !copy.exists())
            .expect("one is free");
        fs::rename(&path, &copy).about(&path)?;
        eprintln!("Kept       {}", copy.display());
    }
    // The old file may have been the only evidence for the name and the standard.
    let settings = &project.settings;
    let mut options = vec![
        ("NAME", project.name.value.clone()),
        ("API", project.api.value.to_string()),
        ("STD", project.standard.to_string()),
    ];
    options.extend(settings.window.map(|size| ("WINDOW", size.to_string())));
    options.extend(settings.encoding.map(|encoding| ("ENCODING", encoding.name().into())));
    let paths =
        [("RESOURCES", settings.resources.as_slice()), ("SOURCE", &settings.source), ("EXCLUDE", &settings.exclude)];
    options.extend(
        paths.into_iter().flat_map(|(key, paths)| paths.iter().map(move |path| (key, path.display().to_string()))),
    );
    options.extend(settings.define.iter().map(|definition| ("DEFINE", definition.clone())));
    let options: String = options.iter().map(|(key, value)| format!("\n  {key} {}", quoted(value))).collect();
    let text = format!(
        "cmake_minimum_required(VERSION 3.20)\nproject(game C CXX)\n\n\
         set(COCOS_RS_DIR {} CACHE PATH \"A checkout of cocos-rs\")\nadd_subdirectory(\"${{COCOS_RS_DIR}}\" cocos-rs)\n\n\
         cocos_rs_add_game(game{options})\n",
        quoted(sources::home()?)
    );
    disk::update(&path, &text)?;
    println!("{}", path.display());
    Ok(())
}

/// Writes `game.cmake`, which `cocos_rs_add_game` reads.
pub fn prepare(workshop: &Workshop) -> Result<()> {
    let bridges = workshop.bridges();
    bridges.iter().try_for_each(|bridge| workshop.stand_in_for(bridge))?;
    let (project, mut units) = (workshop.project, workshop.compile()?);
    if !bridges.is_empty() {
        // Calls into Rust cannot compile yet. CMake's own build reports any error that is real.
        units.iter_mut().filter(|unit| unit.is_wanted).for_each(|unit| unit.errors.clear());
    }
    let copies = |wanted| units.iter().filter(move |unit| unit.errors.is_empty() && unit.is_wanted == wanted);
    if bridges.is_empty() {
        workshop.sort_out_failures(&units)?;
    }
    let parts = parts::needed(&workshop.includes);
    let list = |name: &str, items: &mut dyn Iterator<Item = String>| {
        format!("set(game_{name} {})\n", Vec::from_iter(items).join("\n  "))
    };
    let text = [
        list("name", &mut [quoted(&project.name.value)].into_iter()),
        list("parts", &mut parts.iter().map(|part| format!("cocos_rs::{}", part.target(workshop.engine.dialect)))),
        list("standard", &mut [project.standard.to_string()].into_iter()),
        list("flags", &mut FLAGS.iter().map(quoted)),
        list("definitions", &mut project.settings.define.iter().map(quoted)),
        list("prelude", &mut [quoted(workshop.folder.join(PRELUDE))].into_iter()),
        list("resources", &mut [quoted(workshop.copy_resources()?)].into_iter()),
        list("sources", &mut copies(true).map(|unit| quoted(workshop.folder.join(&unit.copy)))),
        list("spare_sources", &mut copies(false).map(|unit| quoted(workshop.folder.join(&unit.copy)))),
        list(
            "originals",
            &mut project
                .sources
                .iter()
                .map(|source| workshop.original(&source.path))
                .chain(project.resources.paths().map(|(path, _)| path))
                .map(quoted),
        ),
    ];
    disk::update(&workshop.folder.join("game.cmake"), text.concat()).map(drop)
}
