//! Opening a link with the desktop's own choice of program.

use std::process::{Command, Stdio};
use std::thread;

/// Says whether the opener started. It is not waited for, since it may last as long as the browser.
pub fn open_url(url: &str) -> bool {
    if url.is_empty() || url.starts_with('-') {
        log::error!("openURL: '{url}' is not a URL");
        return false;
    }
    let opener = Command::new("xdg-open").arg(url).stdin(Stdio::null()).spawn();
    let reaper = opener.and_then(|mut opener| thread::Builder::new().spawn(move || opener.wait()));
    reaper.inspect_err(|error| log::error!("openURL: cannot start xdg-open for {url}: {error}")).is_ok()
}
