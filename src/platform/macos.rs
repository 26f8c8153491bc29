//! macOS. This is only compiled: no game has run on it.

use std::env;
use std::path::{Path, PathBuf};

use glutin::config::Config;
use glutin::display::{Display, DisplayApiPreference};
use winit::event_loop::EventLoop;
use winit::raw_window_handle::HasDisplayHandle;
use winit::window::{Window, WindowAttributes};

use super::{Alias, Cause, OffscreenDisplay};
use crate::host::Dialect;

pub(super) const OPENER: &str = "open";
pub const OFFSCREEN_NEEDS: &str = "macOS has none.";

pub fn saves_folder(executable: &Path) -> PathBuf {
    let base = env::home_dir().unwrap_or_default().join("Library/Application Support");
    base.join(executable.file_name().unwrap_or_default())
}

pub fn other_resource_folder(executable: &Path, _: Dialect) -> PathBuf {
    executable.with_file_name("../Resources")
}

pub fn font_aliases() -> Vec<Alias> {
    super::sans_serif_is(&["Helvetica"])
}

pub fn open_sound<T: Send + 'static>(open: fn() -> T) -> T {
    open()
}

pub fn connect(_high_density: bool) -> Result<EventLoop<()>, String> {
    EventLoop::new().map_err(|error| error.to_string())
}

pub fn create_window(
    event_loop: &EventLoop<()>,
    attributes: WindowAttributes,
    choose: impl FnOnce(&Display) -> Result<Config, Cause>,
) -> Result<(Window, Config), Cause> {
    // SAFETY: The handle refers to nothing.
    let config = choose(&unsafe { Display::new(event_loop.display_handle()?.as_raw(), DisplayApiPreference::Cgl) }?)?;
    Ok((glutin_winit::finalize_window(event_loop, attributes, &config)?, config))
}

pub fn with_offscreen_display<T>(_: impl FnMut(OffscreenDisplay) -> Result<T, Cause>) -> Result<T, Cause> {
    Err("CGL has no pbuffers".into())
}

pub struct Queue;

impl Queue {
    pub fn of(_: &EventLoop<()>) -> Self {
        Self
    }

    pub fn is_surely_empty(&self, _: &EventLoop<()>) -> bool {
        false
    }

    pub fn take_quit_request(&self) -> bool {
        false
    }
}
