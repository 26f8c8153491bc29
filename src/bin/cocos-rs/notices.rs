//! The licence texts that must travel with a game.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::build::tools;
use crate::disk;
use crate::failure::{About, Result};

/// Libraries that are not crates, with what they ask to have said.
const OTHERS: &str = include_str!("templates/other_notices.txt");

/// The files at the top of a folder that state a licence.
pub fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let states_licence = |path: &PathBuf| {
        let name = disk::plain_name(path);
        path.is_file()
            && ["licen", "copying", "copyright", "notice", "unlicense"].iter().any(|start| name.starts_with(start))
    };
    let paths = fs::read_dir(folder).about(folder)?.flatten().map(|entry| entry.path()).filter(states_licence);
    Ok(Vec::from_iter(paths.collect::<BTreeSet<_>>()))
}

/// Those of the crate in a folder and of all that it links. Each text stands once, under the crates that share it.
pub fn of_crate(folder: &Path) -> Result<String> {
    let cargo = |arguments: &str| tools::output(Command::new("cargo").args(arguments.split(' ')).current_dir(folder));
    let tree = cargo("tree --edges normal,no-proc-macro --prefix none --format {p}")?;
    let linked: BTreeSet<_> = tree.lines().filter_map(|line| line.split(" (").next()).collect();
    let metadata: Value =
        serde_json::from_str(&cargo("metadata --format-version 1")?).map_err(|error| error.to_string())?;
    let (mut list, mut texts) = (String::new(), BTreeMap::<String, Vec<String>>::new());
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !linked.contains(&*name) || field("license").is_empty() {
            continue;
        }
        list += &format!("{name}: {}  {}\n", field("license"), field("repository"));
        for file in licence_files(&Path::new(field("manifest_path")).with_file_name(""))? {
            let text = String::from_utf8_lossy(&fs::read(&file).about(&file)?).trim().to_owned();
            texts.entry(text).or_default().push(name.clone());
        }
    }
    let texts: String =
        texts.iter().map(|(text, names)| format!("\n======== {}\n\n{text}\n", names.join(", "))).collect();
    Ok(format!(
        "This game is built with these libraries. Their sources are at the addresses given.\n\n{list}\n{OTHERS}{texts}"
    ))
}
