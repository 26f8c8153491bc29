//! The environment variables that every game obeys.

use std::env;
use std::ffi::OsString;
use std::path::{self, PathBuf};
use std::sync::OnceLock;

use crate::window::Comforts;

#[derive(Debug, Default, PartialEq)]
pub struct Settings {
    /// `COCOS_RS_HEADLESS`: render with no display.
    pub headless: bool,
    /// `COCOS_RS_FRAMES`: end after this many frames, as if the window were closed.
    pub frames: Option<u64>,
    /// `COCOS_RS_FIXED_DT`: every frame has this step, in seconds, and none waits.
    pub fixed_dt: Option<f32>,
    /// `COCOS_RS_SCREENSHOT`: where the last frame is saved.
    pub screenshot: Option<PathBuf>,
    /// `COCOS_RS_AUDIO_OUT`: the WAV file that takes the sound in place of the device.
    pub audio_out: Option<PathBuf>,
    /// `COCOS_RS_CHECK`: stop at the misuse of an object, and list the leaks.
    pub check: bool,
    /// `COCOS_RS_INSPECT`: F12 shows the overlay.
    pub inspect: bool,
    /// `COCOS_RS_RECORD`: where the play is recorded.
    pub record: Option<PathBuf>,
    /// `COCOS_RS_REPLAY`: the recording to play again.
    pub replay: Option<PathBuf>,
    /// `COCOS_RS_DIGESTS`: where a digest of each frame is written.
    pub digests: Option<PathBuf>,
}

/// Reads the environment the first time. A bad value ends the process.
pub fn settings() -> &'static Settings {
    static SETTINGS: OnceLock<Settings> = OnceLock::new();
    SETTINGS.get().unwrap_or_else(|| match Settings::read(|name| env::var_os(name)) {
        Ok(settings) => SETTINGS.get_or_init(|| settings),
        Err(message) => {
            // Destructors that run during the exit must find an answer.
            SETTINGS.get_or_init(Settings::default);
            super::fail(message)
        }
    })
}

/// They are read as the window opens, so that a game's `main` can set them first.
pub fn comforts() -> Result<Comforts, String> {
    let is_on = |name| {
        let variable = Variable::new(name, env::var_os(name));
        Ok::<_, String>(variable.value.is_none() || variable.flag()?)
    };
    Ok(Comforts {
        resizing: is_on("COCOS_RS_RESIZE")?,
        fullscreen_key: is_on("COCOS_RS_ALT_ENTER")?,
        high_density: is_on("COCOS_RS_HIDPI")?,
        vsync: is_on("COCOS_RS_VSYNC")?,
    })
}

impl Settings {
    fn read(lookup: impl Fn(&str) -> Option<OsString>) -> Result<Self, String> {
        let variable = |name| Variable::new(name, lookup(name));
        let (record, replay) = (variable("COCOS_RS_RECORD").new_file()?, variable("COCOS_RS_REPLAY").file()?);
        if record.is_some() && replay.is_some() {
            return Err("COCOS_RS_RECORD and COCOS_RS_REPLAY cannot both be set".into());
        }
        let inspect = variable("COCOS_RS_INSPECT").flag()?;
        if inspect && cfg!(not(feature = "inspector")) {
            return Err("COCOS_RS_INSPECT needs an engine that is built with the feature `inspector`".into());
        }
        Ok(Self {
            inspect,
            record,
            replay,
            digests: variable("COCOS_RS_DIGESTS").new_file()?,
            check: variable("COCOS_RS_CHECK").flag()?,
            headless: variable("COCOS_RS_HEADLESS").flag()?,
            frames: variable("COCOS_RS_FRAMES").parse("a whole number of frames, 1 or more", |count| *count > 0)?,
            fixed_dt: variable("COCOS_RS_FIXED_DT")
                .parse("a number of seconds, such as 0.016", |step: &f32| step.is_finite() && *step >= 0.0)?,
            screenshot: variable("COCOS_RS_SCREENSHOT").new_file()?,
            audio_out: variable("COCOS_RS_AUDIO_OUT").new_file()?,
        })
    }
}

struct Variable {
    name: &'static str,
    value: Option<OsString>,
}

impl Variable {
    /// An empty variable counts as unset.
    fn new(name: &'static str, value: Option<OsString>) -> Self {
        Self { name, value: value.filter(|value| !value.is_empty()) }
    }

    fn parse<T: std::str::FromStr>(&self, expected: &str, is_valid: fn(&T) -> bool) -> Result<Option<T>, String> {
        self.convert(expected, |value| value.to_str()?.trim().parse().ok().filter(is_valid))
    }

    fn flag(&self) -> Result<bool, String> {
        Ok(self.parse("0 or 1", |flag: &u8| *flag <= 1)? == Some(1))
    }

    fn file(&self) -> Result<Option<PathBuf>, String> {
        self.convert("a file that exists", |value| path::absolute(value).ok().filter(|file| file.is_file()))
    }

    /// The path is made absolute, since games change their working directory.
    fn new_file(&self) -> Result<Option<PathBuf>, String> {
        let can_exist = |file: &PathBuf| !file.is_dir() && file.parent().is_some_and(|folder| folder.is_dir());
        self.convert("a file in a folder that exists", |value| path::absolute(value).ok().filter(can_exist))
    }

    fn convert<T>(&self, expected: &str, convert: impl Fn(&OsString) -> Option<T>) -> Result<Option<T>, String> {
        let complaint = |value: &OsString| format!("{} must be {expected}, not '{}'", self.name, value.display());
        self.value.as_ref().map(|value| convert(value).ok_or_else(|| complaint(value))).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str, value: &str) -> Result<Settings, String> {
        Settings::read(|other| (other == name).then(|| value.into()))
    }

    #[test]
    fn good_values_are_read() {
        assert!(read("COCOS_RS_HEADLESS", "1").unwrap().headless);
        assert_eq!(read("COCOS_RS_HEADLESS", "0"), Ok(Settings::default()));
        assert_eq!(read("COCOS_RS_FRAMES", ""), Ok(Settings::default()));
        assert_eq!(read("COCOS_RS_FRAMES", "120").unwrap().frames, Some(120));
        assert_eq!(read("COCOS_RS_FIXED_DT", "0.25").unwrap().fixed_dt, Some(0.25));
        let screenshot = read("COCOS_RS_SCREENSHOT", "last.png").unwrap().screenshot;
        assert_eq!(screenshot, Some(env::current_dir().unwrap().join("last.png")));
    }

    #[test]
    fn a_bad_value_is_named_with_its_variable() {
        for (name, values) in [
            ("COCOS_RS_HEADLESS", ["maybe", "2", "-1"]),
            ("COCOS_RS_FRAMES", ["0", "-5", "1.5"]),
            ("COCOS_RS_FIXED_DT", ["1/60", "-1", "nan"]),
            ("COCOS_RS_SCREENSHOT", ["no/such/folder.png", ".", "/"]),
            ("COCOS_RS_AUDIO_OUT", ["no/such/folder.wav", ".", "/"]),
        ] {
            for value in values {
                let message = read(name, value).unwrap_err();
                assert!(message.starts_with(name) && message.ends_with(&format!("'{value}'")), "{message}");
            }
        }
    }
}
