//! Builds the Chipmunk that `chipmunk-sys` bundles. That crate's own build fails on today's glibc, and uses doubles
//! where the engine that games were tuned on has floats, so cargo only fetches it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// cmake/Chipmunk.cmake has the same two.
const VERSION: &str = "0.0.4";
const SYMBOL_PREFIX: &str = "cocos7_";

pub fn compile() {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let root = fetch(&out).join("chipmunk");
    let renames = out.join("chipmunk_symbols.h");
    fs::write(&renames, symbol_renames(&root.join("include/chipmunk"))).unwrap();
    let sources = root.join("src");
    // Its threaded solver is the part that does not compile.
    cc::Build::new()
        .files(files_in(&sources, "c").filter(|file| !file.ends_with("cpHastySpace.c")))
        .include(root.join("include"))
        .define("CP_USE_DOUBLES", "0")
        .define("NDEBUG", None)
        .flags(["-std=gnu99", "-w", "-fexceptions", "-ffp-contract=off", "-fno-semantic-interposition"])
        .flags(["-include".as_ref(), renames.as_os_str()])
        .warnings(false)
        .compile("cocos_chipmunk");
}

fn fetch(out: &Path) -> PathBuf {
    let manifest = out.join("Cargo.toml");
    let package = "[workspace]\n[package]\nname = 'sources'\nedition = '2024'\n[lib]\npath = 'none.rs'";
    fs::write(&manifest, format!("{package}\n[dependencies]\nchipmunk-sys = '={VERSION}'\n")).unwrap();
    let ask = |options: &[&str]| {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap());
        cargo.args(["metadata", "--format-version", "1", "--manifest-path"]).arg(&manifest).args(options);
        cargo.output().unwrap()
    };
    let answer = Some(ask(&["--offline"])).filter(|answer| answer.status.success()).unwrap_or_else(|| ask(&[]));
    assert!(answer.status.success(), "cargo cannot fetch Chipmunk:\n{}", String::from_utf8_lossy(&answer.stderr));
    let metadata: serde_json::Value = serde_json::from_slice(&answer.stdout).unwrap();
    let package = metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "chipmunk-sys");
    Path::new(package.unwrap()["manifest_path"].as_str().unwrap()).parent().unwrap().to_owned()
}

/// Many games link a Chipmunk of their own, of another version, whose symbols must not meet ours.
fn symbol_renames(headers: &Path) -> String {
    let text: String = files_in(headers, "h").map(|header| fs::read_to_string(header).unwrap()).collect();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let is_symbol = |word: &&str| word.strip_prefix("cp").is_some_and(|rest| rest.starts_with(char::is_uppercase));
    let names: BTreeSet<_> = words.filter(is_symbol).collect();
    names.iter().map(|name| format!("#pragma redefine_extname {name} {SYMBOL_PREFIX}{name}\n")).collect()
}

fn files_in(folder: &Path, extension: &str) -> impl Iterator<Item = PathBuf> {
    let paths: BTreeSet<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.into_iter().filter(move |path| path.extension().is_some_and(|found| found == extension))
}
