//! `cocos-rs new`: the smallest game of each kind.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use include_dir::{Dir, include_dir};

use crate::failure::{About, Result};
use crate::{cmake, disk, sources};

static RESOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/cpp-samples/hello-resources");
static V2_CLASSES: Dir = include_dir!("$CARGO_MANIFEST_DIR/cpp-samples/hello-v2/Classes");
static V3_CLASSES: Dir = include_dir!("$CARGO_MANIFEST_DIR/cpp-samples/hello-v3/Classes");
const V2_MAIN: &str = include_str!("../../../cpp-samples/hello-v2/main.cpp");
const V3_MAIN: &str = include_str!("../../../cpp-samples/hello-v3/main.cpp");

#[derive(Args)]
pub struct NewGame {
    /// A folder that is new or empty. The game is named after it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_enum, default_value = "3.x")]
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    /// C++, with the headers of cocos2d-x 3
    #[value(name = "3.x")]
    V3,
    /// C++, with the headers of cocos2d-x 2
    #[value(name = "2.x")]
    V2,
    /// A 3.x game with a class in Rust
    Mixed,
    /// Rust alone
    Rust,
}

/// Each file's path, and its contents.
type Files = Vec<(PathBuf, Vec<u8>)>;

impl NewGame {
    pub fn create(&self) -> Result<()> {
        let folder = disk::normalized(&std::path::absolute(&self.folder).about(&self.folder)?);
        if folder.exists() && fs::read_dir(&folder).about(&folder)?.next().is_some() {
            return Err(format!("{} holds other files: name a new or empty folder", folder.display()));
        }
        let files = self.kind.files(&program_name(&folder), &sources::home()?);
        files.iter().try_for_each(|(path, contents)| disk::update(&folder.join(path), contents).map(drop))?;
        let way_to_play = match self.kind {
            Kind::V3 | Kind::V2 => "cocos-rs run".to_owned(),
            Kind::Mixed => format!("cmake -B build && cmake --build build && build/{}", program_name(&folder)),
            Kind::Rust => "cargo run --release".to_owned(),
        };
        println!("Made {}. To play it, run this there:\n  {way_to_play}", folder.display());
        Ok(())
    }
}

/// A name that CMake, cargo and a shell all take as it is.
fn program_name(folder: &Path) -> String {
    let name = disk::plain_name(folder);
    let words =
        Vec::from_iter(name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())).join("-");
    let is_taken =
        ["all", "build", "clean", "deps", "examples", "help", "install", "test", "cocos-rs"].contains(&&*words);
    match words.starts_with(char::is_alphabetic) && !is_taken {
        true => words,
        false => format!("game-{words}").trim_end_matches('-').to_owned(),
    }
}

fn folder_of(name: &str, folder: &'static Dir) -> Files {
    sources::files_in(folder).iter().map(|file| (Path::new(name).join(file.path()), file.contents().to_vec())).collect()
}

impl Kind {
    fn files(self, name: &str, home: &Path) -> Files {
        let (mut files, dialect) = (folder_of("Resources", &RESOURCES), if self == Self::V2 { "v2" } else { "v3" });
        let rust_line = if self == Self::Mixed { "cocos_rs_add_crate(@NAME@ rust)\n" } else { "" };
        let project = include_str!("templates/CMakeLists.txt.in").replace("@CRATE@", rust_line);
        let texts: &[(&str, &str)] = match self {
            Self::V3 => &[("main.cpp", V3_MAIN), ("CMakeLists.txt", &project)],
            Self::V2 => &[("main.cpp", V2_MAIN), ("CMakeLists.txt", &project)],
            Self::Mixed => &[
                ("main.cpp", V3_MAIN),
                ("CMakeLists.txt", &project),
                ("Classes/HelloWorldScene.cpp", include_str!("templates/mixed/HelloWorldScene.cpp.in")),
                ("rust/Cargo.toml", include_str!("templates/mixed/Cargo.toml.in")),
                ("rust/src/lib.rs", include_str!("templates/mixed/lib.rs.in")),
            ],
            Self::Rust => &[
                ("Cargo.toml", include_str!("templates/rust/Cargo.toml.in")),
                ("src/main.rs", include_str!("templates/rust/main.rs.in")),
            ],
        };
        if self != Self::Rust {
            files.extend(folder_of("Classes", if self == Self::V2 { &V2_CLASSES } else { &V3_CLASSES }));
        }
        // JSON's strings are TOML's too. The path goes in last, so that nothing in it is taken for a blank.
        let (in_cmake, in_toml) = (cmake::quoted(home), serde_json::json!(home.to_string_lossy()).to_string());
        for (path, text) in texts.iter().chain(&[(".gitignore", "/build/\ntarget/\n")]) {
            let home = if path.ends_with(".toml") { &in_toml } else { &in_cmake };
            let text = text.replace("@NAME@", name).replace("@DIALECT@", dialect).replace("@HOME@", home);
            files.retain(|(other, _)| other != Path::new(path));
            files.push((path.into(), text.into()));
        }
        files
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folder_gives_a_plain_name() {
        let names = ["My Game!", "2048", "игра", "test"].map(|folder| program_name(Path::new(folder)));
        assert_eq!(names, ["my-game", "game-2048", "game", "game-test"]);
    }
}
