//! All that differs between operating systems. Each has the same items.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::error::Error;

use fontconfig_parser::Alias;
use glutin::display::Display;
use winit::raw_window_handle::RawWindowHandle;

#[cfg(target_os = "linux")]
pub use linux::*;
#[cfg(target_os = "macos")]
pub use macos::*;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

pub type Cause = Box<dyn Error>;

/// Where OpenGL can draw unseen.
pub struct OffscreenDisplay {
    pub display: Display,
    /// A hidden window, where a context cannot be made without one.
    pub window: Option<RawWindowHandle>,
}

/// For a system without fontconfig.
#[cfg(not(target_os = "linux"))]
fn sans_serif_is(families: &[&str]) -> Vec<Alias> {
    let prefer = families.iter().map(|&family| family.into()).collect();
    vec![Alias { alias: "sans-serif".into(), prefer, accept: Vec::new(), default: Vec::new() }]
}
