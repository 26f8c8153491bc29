//! The engine's headers, and its libraries, which are built once for each user.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::build::tools;
use crate::disk;
use crate::failure::Result;
use crate::settings::Api;

pub struct Engine {
    /// The checkout that the command was built from.
    pub home: PathBuf,
    dialect: &'static str,
    /// The dialect's headers, as a game includes them.
    pub headers: BTreeSet<PathBuf>,
}

pub fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let folder = chosen.or_else(|| env::home_dir().map(|home| home.join(".cache")));
    Ok(folder.ok_or("there is no home folder to build in: set XDG_CACHE_HOME")?.join("cocos-rs"))
}

impl Engine {
    pub fn find(api: Api) -> Result<Self> {
        let (home, dialect) = (PathBuf::from(env!("CARGO_MANIFEST_DIR")), api.dialect());
        if !home.join("include/cocos_rs.h").is_file() {
            return Err(format!("the engine's sources are no longer in {}: install the command again", home.display()));
        }
        let headers = disk::list(&home.join("include").join(dialect), &|_| false)?.into_iter().collect();
        Ok(Self { home, dialect, headers })
    }

    pub fn include_folders(&self) -> impl Iterator<Item = PathBuf> {
        let (own, more) = (self.home.join("include").join(self.dialect), ["include", "platform", "platform/linux"]);
        let more = more.map(|folder| own.join(folder)).into_iter().filter(|_| self.dialect == "v2");
        [own.clone(), self.home.join("include")].into_iter().chain(more)
    }

    pub fn is_optimised() -> bool {
        env::var("COCOS_RS_CARGO_PROFILE").ok().is_none_or(|profile| profile != "dev")
    }

    /// Brings the facade and the Rust library up to date, and gives them in the order of linking.
    pub fn build(&self) -> Result<[PathBuf; 2]> {
        let (profile, outputs, build_type) =
            if Self::is_optimised() { ("release", "release", "Release") } else { ("dev", "debug", "") };
        let folder = cache()?.join(format!("engine-{}", disk::digest(self.home.as_os_str().as_encoded_bytes())));
        let _lock = disk::lock(&folder.join("lock"))?;
        let cargo_target = env::var_os("CARGO_TARGET_DIR").and_then(|path| std::path::absolute(path).ok());
        let (cargo_target, build) = (cargo_target.unwrap_or(folder.join("cargo")), folder.join(profile));
        let libraries = [
            build.join(format!("libcocos_rs_{}_core.a", self.dialect)),
            cargo_target.join(outputs).join("libcocos_rs.a"),
        ];
        if !libraries.iter().all(|library| library.exists()) {
            eprintln!("Building the engine, once for all games. This takes some minutes.");
        }
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--lib", "--locked", "--profile", profile, "--target-dir"]).arg(&cargo_target);
        tools::watch(cargo.args(libraries[1].exists().then_some("--quiet")).current_dir(&self.home))?;
        if !build.join("build.ninja").exists() {
            let settings = [format!("-DCMAKE_BUILD_TYPE={build_type}"), "-DCMAKE_CXX_COMPILER=g++".into()];
            tools::run(
                Command::new("cmake").args(["-G", "Ninja", "-S"]).arg(&self.home).arg("-B").arg(&build).args(settings),
            )?;
        }
        tools::ninja(&build, "engine", &[&format!("cocos_rs_{}_core", self.dialect)])?;
        Ok(libraries)
    }

    /// The header whose path ends most like the one given, which is in lower case.
    pub fn header_like(&self, wanted: &Path) -> Option<&Path> {
        disk::most_alike(self.headers.iter().map(PathBuf::as_path), wanted)
    }
}
