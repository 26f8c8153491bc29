//! The application: its run loop, the window's life, and the settings that any game takes from the environment.

mod digests;
mod display;
mod language;
mod logger;
mod pacing;
mod run_loop;
mod screenshot;
mod settings;
mod url;

use std::fmt::Display;

use crate::host::{Cx, exit};
use crate::{platform, replay};

pub use display::{
    WindowMode, close_view, native_window, open_window, poll_events, present, should_close, try_open_window,
};
pub use language::{language_code, language_number};
pub use logger::install_logger;
pub use run_loop::{App, AppClass, run};
pub use settings::settings;
pub use url::open_url;

/// What comes before a game's own code.
pub fn prepare(cx: &mut Cx) {
    install_logger();
    replay::begin(cx);
}

/// It goes to the log where the system has no box, or nobody would be there to close one.
pub fn message_box(title: &str, text: &str) {
    let is_unattended = settings().headless || settings().frames.is_some() || replay::is_replaying();
    if is_unattended || !platform::show_message(title, text) {
        log::info!("{title}: {text}");
    }
}

/// Ends the process, for what no game can go on from. Many a `main` ignores what `run` returns.
pub fn fail(cause: impl Display) -> ! {
    log::error!("{cause}");
    if !platform::has_standard_error() {
        platform::show_message("The game cannot go on", &cause.to_string());
    }
    exit(libc::EXIT_FAILURE)
}
