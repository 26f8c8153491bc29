//! The engine's sources. The command carries them, so that it needs no checkout.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use include_dir::{Dir, File, include_dir};

use crate::build::tools;
use crate::disk;
use crate::failure::{About, Result};

static FOLDERS: [(&str, Dir); 3] = [
    ("cmake", include_dir!("$CARGO_MANIFEST_DIR/cmake")),
    ("include", include_dir!("$CARGO_MANIFEST_DIR/include")),
    ("src", include_dir!("$CARGO_MANIFEST_DIR/src")),
];

macro_rules! carried {
    ($($path:literal),*) => {
        [$(($path, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path)) as &[u8])),*]
    };
}

static FILES: [(&str, &[u8]); 7] = carried!(
    "CMakeLists.txt",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "build.rs",
    "docs/licences.md",
    "scripts/install-deps"
);

pub fn files_in(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_in)).collect()
}

/// The checkout that `COCOS_RS_DIR` names, or else the command's own copy, which is unpacked on first use.
pub fn home() -> Result<PathBuf> {
    match env::var_os("COCOS_RS_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from) {
        Some(folder) if folder.join("include/cocos_rs.h").is_file() => folder.canonicalize().about(&folder),
        Some(folder) => Err(format!("COCOS_RS_DIR must be a checkout of cocos-rs, and {} is none", folder.display())),
        None => unpacked(),
    }
}

/// Projects name this folder in their build files, so it is kept with the user's data and not in the cache.
fn unpacked() -> Result<PathBuf> {
    let in_folders = FOLDERS.iter().flat_map(|(name, folder)| {
        files_in(folder).into_iter().map(move |file| (Path::new(name).join(file.path()), file.contents()))
    });
    let files: Vec<_> = FILES.iter().map(|&(path, bytes)| (PathBuf::from(path), bytes)).chain(in_folders).collect();
    let digest = disk::digest(files.iter().map(|(_, bytes)| disk::digest(bytes)).collect::<String>());
    let versions = disk::user_folder("XDG_DATA_HOME", ".local/share")?;
    let home = versions.join(format!("{}-{digest}", env!("CARGO_PKG_VERSION")));
    let _lock = disk::lock(&versions.join("lock"))?;
    if !home.exists() {
        let staging = tempfile::tempdir_in(&versions).about(&versions)?;
        files.iter().try_for_each(|(path, bytes)| disk::update(&staging.path().join(path), bytes).map(drop))?;
        drop_workspace_members(staging.path())?;
        fs::rename(staging.keep(), &home).about(&home)?;
    }
    Ok(home)
}

/// The samples and the tests are not carried.
fn drop_workspace_members(home: &Path) -> Result<()> {
    let path = home.join("Cargo.toml");
    let manifest = fs::read_to_string(&path).about(&path)?;
    let kept = manifest.split_inclusive('\n').filter(|line| !line.starts_with("members = "));
    disk::update(&path, kept.collect::<String>())?;
    let prune = |reach: &[&str]| {
        tools::run(Command::new("cargo").args(["update", "--workspace"]).args(reach).current_dir(home))
    };
    prune(&["--offline"]).or_else(|_| prune(&[])).map(drop)
}
