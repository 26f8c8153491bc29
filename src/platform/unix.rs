//! What Linux and macOS have in common.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, io, thread};

use winit::window::Icon;

/// Whether the system minds a path's letter case and backslashes.
pub const MINDS_SPELLING: bool = true;

pub fn path_of(name: &[u8]) -> Cow<'_, Path> {
    Path::new(OsStr::from_bytes(name)).into()
}

pub fn is_absolute(name: &[u8]) -> bool {
    name.starts_with(b"/")
}

/// A path as games are given it.
pub fn name_of(path: &Path) -> Vec<u8> {
    path.as_os_str().as_bytes().into()
}

/// The name by which `fopen` finds a file.
pub fn name_for_c(name: &[u8]) -> Vec<u8> {
    name.into()
}

pub fn executable_version() -> Option<String> {
    None
}

pub fn executable_icon() -> Option<Icon> {
    None
}

pub fn locale() -> String {
    env::var("LANG").unwrap_or_default()
}

/// The opener is not waited for, since it may last as long as the browser.
pub fn open_url(url: &str) -> io::Result<()> {
    let opener = Command::new(super::OPENER).arg(url).stdin(Stdio::null()).spawn();
    let mut opener = opener.map_err(|error| io::Error::other(format!("{}: {error}", super::OPENER)))?;
    thread::Builder::new().spawn(move || opener.wait()).map(drop)
}

/// Says whether the system has a message box, and returns once the player has closed it.
pub fn show_message(_title: &str, _text: &str) -> bool {
    false
}

pub fn has_standard_error() -> bool {
    true
}

/// Gives a line of the log to a debugger that does not read the standard streams.
pub fn tell_debugger(_line: &[u8]) {}
