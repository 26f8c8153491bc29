//! Linux, under X11 or Wayland.

mod desktop;
mod queue;

use std::path::{Path, PathBuf};
use std::{env, panic, thread};

pub use desktop::*;
use fontconfig_parser::FontConfig;
pub use queue::Queue;

use super::Alias;
use crate::host::Dialect;

pub(super) const OPENER: &str = "xdg-open";

pub fn saves_folder(executable: &Path) -> PathBuf {
    let configured = env::var_os("XDG_CONFIG_HOME").filter(|folder| !folder.is_empty());
    let base = configured.map_or_else(|| env::home_dir().unwrap_or_default().join(".config"), PathBuf::from);
    base.join(executable.file_name().unwrap_or_default())
}

/// For when no `Resources` is beside the executable. 2.x's makefiles put the executable three folders further down.
pub fn other_resource_folder(executable: &Path, dialect: Dialect) -> PathBuf {
    executable.with_file_name(if dialect == Dialect::V2 { "../../../Resources" } else { "Resources" })
}

pub fn font_aliases() -> Vec<Alias> {
    let path = env::var_os("FONTCONFIG_FILE").map_or_else(|| PathBuf::from("/etc/fonts/fonts.conf"), PathBuf::from);
    let mut config = FontConfig::default();
    if let Err(error) = config.merge_config(&path) {
        log::debug!("no font aliases, since {} cannot be read: {error}", path.display());
    }
    config.aliases
}

/// ALSA prints a screenful about a missing card, unless the calling thread has taken its messages for good.
pub fn open_sound<T: Send + 'static>(open: fn() -> T) -> T {
    let opening = thread::spawn(move || {
        let _messages = alsa::Output::local_error_handler();
        open()
    });
    opening.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
}
