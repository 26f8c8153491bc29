//! `cocos-rs`: builds and runs an old cocos2d-x project as its author left it.

mod build;
mod check;
mod cmake;
mod compare;
mod cpp;
mod disk;
mod engine;
mod failure;
mod mend;
mod new;
mod notices;
mod package;
mod parts;
mod project;
#[cfg(test)]
#[path = "../../property.rs"]
mod property;
mod settings;
mod sources;

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::{Args, Parser};

use build::Workshop;
use engine::Engine;
use failure::{About, Result};
use project::Project;
use settings::Settings;

/// Builds and runs a cocos2d-x 2.x, 3.x or 4.0 project on libcocos_rs, without changing it.
#[derive(Parser)]
#[command(name = "cocos-rs", version)]
enum Task {
    /// Start a game
    New(new::NewGame),
    /// Build the game, and play it
    Run {
        #[command(flatten)]
        game: Game,
        /// Arguments for the game
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Build the game, and print the path of its executable
    Build(Game),
    /// Make an archive that a player unpacks and runs
    Package {
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        shipment: package::Shipment,
    },
    /// Say what stands between the game and running
    Check(Game),
    /// Write a CMakeLists.txt that builds the game
    Init {
        #[command(flatten)]
        game: Game,
        /// Replace the one that is there, keeping a copy
        #[arg(long)]
        force: bool,
    },
    /// Replay a recording on two builds, and show the first frame that differs
    Compare(compare::Comparison),
    /// Mend the sources for `cocos_rs_add_game`
    #[command(hide = true)]
    Prepare {
        #[command(flatten)]
        game: Game,
        #[arg(long)]
        bundled_headers: PathBuf,
    },
}

#[derive(Args)]
struct Game {
    /// The project's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Build here, and not in the user's cache
    #[arg(long, value_name = "FOLDER")]
    build_dir: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

impl Game {
    fn open(&self) -> Result<Project> {
        let folder = self.folder.canonicalize().about(&self.folder)?;
        let project = Project::open(&folder, self.settings.clone().or_file_in(&folder)?)?;
        eprint!("{project}");
        Ok(project)
    }

    fn in_workshop<R>(&self, bundled: Option<&Path>, work: impl FnOnce(&Workshop) -> Result<R>) -> Result<R> {
        let project = self.open()?;
        let engine = Engine::find(project.api.value, bundled)?;
        work(&Workshop::open(&project, &engine, self.build_dir.as_deref())?)
    }
}

/// On Windows a game started in its resources, and many open files there by themselves.
fn game_command(executable: &Path) -> Command {
    let (mut game, resources) = (Command::new(executable), executable.with_file_name("Resources"));
    for name in ["SCREENSHOT", "AUDIO_OUT", "RECORD", "REPLAY", "DIGESTS"].map(|name| format!("COCOS_RS_{name}")) {
        game.envs(std::env::var_os(&name).and_then(|path| std::path::absolute(path).ok()).map(|path| (name, path)));
    }
    if resources.is_dir() {
        game.current_dir(resources);
    }
    game
}

fn play(executable: &Path, arguments: &[OsString]) -> Result<()> {
    Err(game_command(executable).args(arguments).exec()).about(executable)
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Run { game, arguments } => {
            game.in_workshop(None, |shop| shop.build()).and_then(|path| play(&path, &arguments))
        }
        Task::Build(game) => game.in_workshop(None, |shop| shop.build()).map(|path| println!("{}", path.display())),
        Task::New(game) => game.create(),
        Task::Package { game, shipment } => shipment.make(&game),
        Task::Check(game) => game.in_workshop(None, check::report),
        Task::Init { game, force } => game.open().and_then(|project| cmake::init(&project, force)),
        Task::Compare(comparison) => comparison.run(),
        Task::Prepare { game, bundled_headers } => game.in_workshop(Some(&bundled_headers), cmake::prepare),
    };
    outcome.inspect_err(|cause| eprintln!("cocos-rs: {cause}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
