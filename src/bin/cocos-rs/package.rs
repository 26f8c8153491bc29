//! `cocos-rs package`: an archive that a player unpacks and runs.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Args;
use tempfile::NamedTempFile;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::build::tools;
use crate::failure::{About, Result};
use crate::{Game, disk, notices, sources};

/// Libraries that a game may link and that a desktop need not have.
const CARRIED_LIBRARIES: [&str; 2] = ["libtinyxml2", "libsqlite3"];
const LAUNCHER: &str = include_str!("templates/launcher.sh");

#[derive(Args)]
pub struct Shipment {
    /// The zip archive to write, in place of NAME-linux-ARCH.zip
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// An executable that CMake or cargo has built. Without it, the game is built as `run` builds it
    #[arg(long, value_name = "FILE")]
    executable: Option<PathBuf>,
}

/// Each file's path, and its name among the resources.
type Resources = Vec<(PathBuf, PathBuf)>;

impl Shipment {
    pub fn make(&self, game: &Game) -> Result<()> {
        let (executable, resources) = match &self.executable {
            Some(executable) => (executable.canonicalize().about(executable)?, resources_of(executable, &game.folder)?),
            // The originals, and not the copy in which the game has been played.
            None => {
                game.in_workshop(None, |shop| Ok((shop.build()?, shop.project.resources.layout(shop.project.codes()))))?
            }
        };
        let name = executable.file_name().unwrap_or_default().to_string_lossy();
        let output =
            self.output.clone().unwrap_or_else(|| format!("{name}-linux-{}.zip", std::env::consts::ARCH).into());
        let output = std::path::absolute(&output).about(&output)?;
        // An older archive is replaced only by a whole one.
        let mut builder = tempfile::Builder::new();
        let draft =
            builder.permissions(Permissions::from_mode(DATA)).tempfile_in(output.with_file_name("")).about(&output)?;
        let mut archive = Archive { zip: ZipWriter::new(draft), top: &name };
        archive.add_program(&executable)?;
        archive.add_licences(&game.folder)?;
        for (file, name) in &resources {
            archive.add_file(&format!("bin/Resources/{}", name.display()), file, DATA)?;
        }
        let draft = archive.zip.finish().map_err(io::Error::from).about(&output)?;
        draft.persist(&output).map_err(io::Error::from).about(&output)?;
        println!("{}", output.display());
        Ok(())
    }
}

/// Those beside the executable, where CMake puts them, or else the project's.
fn resources_of(executable: &Path, project: &Path) -> Result<Resources> {
    let places = [executable.with_file_name("Resources"), project.join("Resources")];
    let Some(folder) = places.iter().find(|folder| folder.is_dir()) else {
        return Err(format!("there are no resources in {} or in {}", places[0].display(), places[1].display()));
    };
    Ok(disk::list(folder, &|_| false)?.into_iter().map(|name| (folder.join(&name), name)).collect())
}

const DATA: u32 = 0o644;
const PROGRAM: u32 = 0o755;

struct Archive<'a> {
    zip: ZipWriter<NamedTempFile>,
    /// The one folder that it unpacks to, which has the game's name.
    top: &'a str,
}

impl Archive<'_> {
    fn add(&mut self, name: &str, contents: &[u8], mode: u32) -> Result<()> {
        let started =
            self.zip.start_file(format!("{}/{name}", self.top), SimpleFileOptions::default().unix_permissions(mode));
        started.map_err(io::Error::from).and_then(|()| self.zip.write_all(contents)).about(Path::new(name))
    }

    fn add_file(&mut self, name: &str, file: &Path, mode: u32) -> Result<()> {
        self.add(name, &fs::read(file).about(file)?, mode)
    }

    /// The executable keeps its name, since its saves are found by that.
    fn add_program(&mut self, executable: &Path) -> Result<()> {
        let folder = tempfile::tempdir().about(std::env::temp_dir())?;
        let stripped = folder.path().join("game");
        tools::run(Command::new("strip").args(["--strip-debug", "-o"]).arg(&stripped).arg(executable))?;
        self.add_file(&format!("bin/{}", self.top), &stripped, PROGRAM)?;
        let quoted_name = format!("'{}'", self.top.replace('\'', r"'\''"));
        self.add("play", LAUNCHER.replace("@NAME@", &quoted_name).as_bytes(), PROGRAM)?;
        for line in tools::output(Command::new("ldd").arg(executable))?.lines() {
            if let Some((name, place)) = line.trim().split_once(" => ")
                && CARRIED_LIBRARIES.iter().any(|carried| name.starts_with(carried))
            {
                self.add_file(
                    &format!("lib/{name}"),
                    Path::new(place.rsplit_once(" (").map_or(place, |(path, _)| path)),
                    DATA,
                )?;
            }
        }
        Ok(())
    }

    /// A game's own crate links the engine's dependencies, and may have more.
    fn add_licences(&mut self, project: &Path) -> Result<()> {
        let own_crate =
            [project.to_owned(), project.join("rust")].into_iter().find(|folder| folder.join("Cargo.toml").exists());
        self.add("NOTICES.txt", notices::of_crate(&own_crate.map_or_else(sources::home, Ok)?)?.as_bytes(), DATA)?;
        for file in notices::licence_files(project)? {
            self.add_file(&format!("licences/{}", file.file_name().unwrap_or_default().display()), &file, DATA)?;
        }
        Ok(())
    }
}
