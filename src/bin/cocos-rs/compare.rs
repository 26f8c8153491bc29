//! Replaying one recording on two builds, to find the first frame that they draw differently.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};

use clap::Args;
use image::{Rgb, RgbImage};

use crate::failure::{About, Result};

#[derive(Args)]
pub struct Comparison {
    /// A file that COCOS_RS_RECORD wrote
    recording: PathBuf,
    /// A game's executable
    first: PathBuf,
    /// Another build of it
    second: PathBuf,
    /// Where the pictures of a differing frame go
    #[arg(long, value_name = "FOLDER", default_value = "cocos-rs-compare")]
    output: PathBuf,
}

struct Run {
    digests: Vec<String>,
    status: ExitStatus,
}

impl Comparison {
    /// Fails if they differ.
    pub fn run(&self) -> Result<()> {
        let (first, second) = (self.digests(&self.first)?, self.digests(&self.second)?);
        if let Some((frame, _)) = first.digests.iter().zip(&second.digests).find(|(first, second)| first != second) {
            return self.show(frame.split(' ').next().unwrap_or_default());
        }
        let is_whole = first.status.success() && second.status.success();
        if !is_whole || first.digests.len() != second.digests.len() || first.digests.is_empty() {
            let end =
                |game: &Path, run: Run| format!("{} drew {} frames, {}", game.display(), run.digests.len(), run.status);
            return Err(format!("{}\n  {}", end(&self.first, first), end(&self.second, second)));
        }
        println!("All {} frames are the same.", first.digests.len());
        Ok(())
    }

    fn replay(&self, game: &Path, variables: &[(&str, &Path)]) -> Result<ExitStatus> {
        let mut command = crate::game_command(&game.canonicalize().about(game)?);
        command
            .env("COCOS_RS_REPLAY", self.recording.canonicalize().about(&self.recording)?)
            .env("COCOS_RS_HEADLESS", "1");
        command.envs(variables.iter().copied()).stdout(Stdio::null()).status().about(game)
    }

    fn digests(&self, game: &Path) -> Result<Run> {
        let file = tempfile::NamedTempFile::new().about(std::env::temp_dir())?;
        let status = self.replay(game, &[("COCOS_RS_DIGESTS", file.path())])?;
        Ok(Run { digests: fs::read_to_string(&file).about(file.path())?.lines().map(String::from).collect(), status })
    }

    fn show(&self, frame: &str) -> Result<()> {
        let folder = fs::create_dir_all(&self.output).and_then(|()| self.output.canonicalize()).about(&self.output)?;
        let picture = |game: &Path, name: &str| -> Result<RgbImage> {
            let file = folder.join(name);
            self.replay(game, &[("COCOS_RS_FRAMES", frame.as_ref()), ("COCOS_RS_SCREENSHOT", &file)])?;
            Ok(image::open(&file).about(&file)?.into_rgb8())
        };
        let (first, second) = (picture(&self.first, "first.png")?, picture(&self.second, "second.png")?);
        let mut count = 0;
        let difference = RgbImage::from_fn(first.width(), first.height(), |x, y| {
            let differs = second.get_pixel_checked(x, y) != Some(&first[(x, y)]);
            count += u32::from(differs);
            Rgb(if differs { [255, 0, 255] } else { first[(x, y)].0.map(|channel| channel / 3) })
        });
        difference.save(folder.join("difference.png")).about(&folder)?;
        Err(format!(
            "frame {frame} is the first that differs, in {count} pixels. See first.png, second.png and difference.png in {}",
            self.output.display()
        ))
    }
}
