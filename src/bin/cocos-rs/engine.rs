//! The engine's headers, and its libraries, which are built once for each user.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::build::tools;
use crate::failure::Result;
use crate::parts::Part;
use crate::settings::Api;
use crate::{disk, sources};

const V2_FOLDERS: [&str; 4] = ["include", "platform", "platform/linux", "extensions"];
const V3_FOLDERS: [&str; 2] = ["editor-support", "extensions"];

pub struct Engine {
    /// The engine's sources.
    pub home: PathBuf,
    pub dialect: &'static str,
    /// The headers of the dialect and of the bundled libraries, as a game includes them.
    pub headers: BTreeSet<PathBuf>,
    bundled_folders: Vec<PathBuf>,
}

pub fn cache() -> Result<PathBuf> {
    disk::user_folder("XDG_CACHE_HOME", ".cache")
}

impl Engine {
    /// A game's own CMake build has laid out the bundled libraries' headers, and names their folder.
    pub fn find(api: Api, bundled: Option<&Path>) -> Result<Self> {
        let (home, dialect) = (sources::home()?, api.dialect());
        let bundled = match bundled {
            Some(folder) => folder.to_owned(),
            None => Build::open(&home)?.folder.join("bundled"),
        };
        let generated = bundled.with_file_name("generated");
        let mut bundled_folders: Vec<_> =
            fs::read_dir(bundled).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        bundled_folders.sort();
        let mut headers = BTreeSet::new();
        for folder in bundled_folders.iter().chain([&home.join("include").join(dialect)]) {
            headers.extend(disk::list(folder, &|_| false)?);
        }
        bundled_folders.push(generated);
        Ok(Self { home, dialect, headers, bundled_folders })
    }

    pub fn include_folders(&self) -> Vec<PathBuf> {
        let own = self.home.join("include").join(self.dialect);
        let more = if self.dialect == "v2" { &V2_FOLDERS[..] } else { &V3_FOLDERS };
        let more = more.iter().map(|folder| own.join(folder));
        [own.clone(), self.home.join("include")].into_iter().chain(more).chain(self.bundled_folders.clone()).collect()
    }

    pub fn is_optimised() -> bool {
        env::var("COCOS_RS_CARGO_PROFILE").ok().is_none_or(|profile| profile != "dev")
    }

    /// Brings the parts and the Rust library up to date, and gives them in the order of linking.
    pub fn build(&self, parts: &[Part]) -> Result<Vec<PathBuf>> {
        let build = Build::open(&self.home)?;
        let (profile, outputs) = if Self::is_optimised() { ("release", "release") } else { ("dev", "debug") };
        let cargo_target = env::var_os("CARGO_TARGET_DIR").and_then(|path| std::path::absolute(path).ok());
        let cargo_target = cargo_target.unwrap_or(build.folder.with_file_name("cargo"));
        let rust = cargo_target.join(outputs).join("libcocos_rs.a");
        let compiled = parts.iter().filter(|part| !matches!(part, Part::Installed(..)));
        let targets: Vec<_> = compiled.map(|part| format!("cocos_rs_{}", part.target(self.dialect))).collect();
        let mut libraries: Vec<_> = targets.iter().map(|target| build.folder.join(format!("lib{target}.a"))).collect();
        libraries.push(rust.clone());
        if !libraries.iter().all(|library| library.exists()) {
            eprintln!("Building the engine, once for all games. This takes some minutes.");
        }
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--lib", "--locked", "--profile", profile, "--target-dir"]).arg(&cargo_target);
        tools::watch(cargo.args(rust.exists().then_some("--quiet")).current_dir(&self.home))?;
        tools::ninja(&build.folder, "engine", &Vec::from_iter(targets.iter().map(String::as_str)))?;
        Ok(libraries)
    }

    /// The header whose path ends most like the one given, which is in lower case.
    pub fn header_like(&self, wanted: &Path) -> Option<&Path> {
        disk::most_alike(self.headers.iter().map(PathBuf::as_path), wanted)
    }
}

/// The engine's CMake build in the user's cache, configured and locked.
struct Build {
    folder: PathBuf,
    _lock: fs::File,
}

impl Build {
    fn open(home: &Path) -> Result<Self> {
        let (profile, build_type) = if Engine::is_optimised() { ("release", "Release") } else { ("dev", "") };
        let shared = cache()?.join(format!("engine-{}", disk::digest(home.as_os_str().as_encoded_bytes())));
        let (_lock, folder) = (disk::lock(&shared.join("lock"))?, shared.join(profile));
        if folder.join("build.ninja").exists() {
            tools::run(Command::new("ninja").arg("build.ninja").current_dir(&folder))?;
        } else {
            let settings = [
                format!("-DCMAKE_BUILD_TYPE={build_type}"),
                "-DCMAKE_CXX_COMPILER=g++".into(),
                "-DCOCOS_RS_INSTALL=OFF".into(),
            ];
            tools::run(
                Command::new("cmake").args(["-G", "Ninja", "-S"]).arg(home).arg("-B").arg(&folder).args(settings),
            )?;
        }
        Ok(Self { folder, _lock })
    }
}
