//! Opening a link with the desktop's own choice of program.

use crate::platform;

/// Says whether the opener started.
pub fn open_url(url: &str) -> bool {
    if url.is_empty() || url.starts_with('-') {
        log::error!("openURL: '{url}' is not a URL");
        return false;
    }
    platform::open_url(url).inspect_err(|error| log::error!("openURL: cannot open {url}: {error}")).is_ok()
}
