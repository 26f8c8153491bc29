//! The process's one window and its OpenGL context: on the desktop, or off screen when there is no display.
#![allow(unsafe_code)]

pub mod clipboard;
mod comforts;
mod context;
mod desktop;
mod events;
mod headless;
mod keys;
mod x11_queue;

use std::error::Error;

pub use comforts::Comforts;
pub use context::PixelBits;
use desktop::Connection;
pub use desktop::DesktopWindow;
pub use events::{WindowInput, WindowNews};
use headless::Offscreen;
pub use winit::event::MouseButton;

use crate::geometry::Size;
use crate::host::{Cx, engine_state};

/// A width and a height.
pub type Pixels = [u32; 2];

/// The longest side of a window. OpenGL drivers commonly stop here.
const MAX_SIDE: u32 = 16384;

/// The pixels of a window of this size, or why there can be none.
pub fn checked_size(Size { width, height }: Size) -> Result<Pixels, String> {
    let size = [width as u32, height as u32];
    if size.iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        Ok(size)
    } else {
        Err(format!("a window cannot be {width} x {height}: each side must be 1 to {MAX_SIDE} pixels"))
    }
}

type Cause = Box<dyn Error>;

#[derive(Debug, thiserror::Error)]
#[expect(clippy::enum_variant_names, reason = "each says what is missing")]
pub enum OpenError {
    #[error(
        "no display to open a window on ({0}). Start the game from a desktop, or set COCOS_RS_HEADLESS=1 to run it \
         without one."
    )]
    NoDisplay(String),
    #[error("no usable OpenGL ({0}). The engine needs OpenGL 2: install a graphics driver, or Mesa's software one.")]
    NoOpenGl(Cause),
    #[error("no usable OpenGL for COCOS_RS_HEADLESS ({0}). It needs EGL: on Debian, install libegl1 and libegl-mesa0.")]
    NoHeadlessOpenGl(Cause),
}

/// What to open.
pub struct WindowOptions<'a> {
    pub title: &'a str,
    /// `None` fills the primary monitor.
    pub size: Option<Pixels>,
    pub resizable: bool,
    pub bits: PixelBits,
    pub headless: bool,
    pub comforts: Comforts,
}

enum Target {
    Desktop(Box<DesktopWindow>),
    Headless(Offscreen),
}

/// The window is made once. Closing only hides it, because textures outlive it in pools and static objects, and a
/// game may open another view on the same context.
#[derive(Default)]
pub struct Window {
    target: Option<Target>,
    is_open: bool,
    /// The monitor that it fills.
    fullscreen: Option<usize>,
}
engine_state!(Window);

/// Shows the window, and makes its context current.
pub fn open(cx: &mut Cx, options: &WindowOptions) -> Result<(), OpenError> {
    if cx.state::<Window>().target.is_none() {
        let target = if options.headless {
            Target::Headless(Offscreen::new(cx, options).map_err(OpenError::NoHeadlessOpenGl)?)
        } else {
            let connection = Connection::open()?;
            Target::Desktop(Box::new(DesktopWindow::new(cx, connection, options).map_err(OpenError::NoOpenGl)?))
        };
        cx.state::<Window>().target = Some(target);
    }
    let window = cx.state::<Window>();
    window.is_open = true;
    match options.size {
        Some(size) => window.set_windowed(size),
        None => window.set_fullscreen(0),
    }
    if let Some(desktop) = window.desktop() {
        desktop.show(options);
    }
    Ok(())
}

impl Window {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn close(&mut self) {
        if let Some(desktop) = self.desktop() {
            desktop.hide();
        }
        self.is_open = false;
    }

    /// The parts that only a window on a desktop has, while it is open.
    pub fn desktop(&mut self) -> Option<&mut DesktopWindow> {
        match &mut self.target {
            Some(Target::Desktop(desktop)) if self.is_open => Some(desktop),
            _ => None,
        }
    }

    pub fn swap_buffers(&mut self) {
        match &self.target {
            Some(Target::Desktop(desktop)) if self.is_open => desktop.swap_buffers(),
            Some(Target::Headless(offscreen)) => offscreen.finish_frame(),
            _ => {}
        }
    }

    pub fn size(&self) -> Option<Pixels> {
        self.target.as_ref().map(|target| match target {
            Target::Desktop(desktop) => desktop.size(),
            Target::Headless(offscreen) => offscreen.size(),
        })
    }

    /// A window that fills a monitor keeps its size.
    pub fn resize(&mut self, size: Pixels) {
        match &mut self.target {
            _ if self.fullscreen.is_some() => {}
            Some(Target::Desktop(desktop)) => desktop.resize(size),
            Some(Target::Headless(offscreen)) => offscreen.resize(size),
            None => {}
        }
    }

    /// Gives the window a size that a recording heard, and does not report it again.
    pub fn replay_size(&mut self, size: Pixels) {
        match &mut self.target {
            Some(Target::Desktop(desktop)) => desktop.resize_pixels(size),
            Some(Target::Headless(offscreen)) => {
                offscreen.resize(size);
                offscreen.take_new_size();
            }
            None => {}
        }
    }

    /// The sizes of the monitors, the primary one first.
    pub fn monitors(&self) -> Vec<Pixels> {
        match &self.target {
            Some(Target::Desktop(desktop)) => desktop.monitor_sizes(),
            Some(Target::Headless(_)) => vec![headless::MONITOR],
            None => Vec::new(),
        }
    }

    pub fn is_fullscreen(&self) -> bool {
        self.fullscreen.is_some()
    }

    /// The size of the monitor that it fills, or else of the primary one.
    pub fn monitor_size(&self) -> Pixels {
        self.monitors().get(self.fullscreen.unwrap_or(0)).copied().unwrap_or_default()
    }

    pub fn set_fullscreen(&mut self, number: i32) {
        let Some((monitor, size)) = self.monitors().into_iter().enumerate().find(|(index, _)| *index as i32 == number)
        else {
            return log::error!("setFullscreen: there is no monitor {number}");
        };
        self.fullscreen = Some(monitor);
        match &mut self.target {
            Some(Target::Desktop(desktop)) => desktop.fill_monitor(monitor),
            Some(Target::Headless(offscreen)) => offscreen.resize(size),
            None => {}
        }
    }

    pub fn set_windowed(&mut self, size: Pixels) {
        if self.fullscreen.take().is_some()
            && let Some(desktop) = self.desktop()
        {
            desktop.leave_monitor(size);
        } else {
            self.resize(size);
        }
    }

    /// Collects what has happened since the last call, without waiting.
    pub fn pump(&mut self) {
        if let Some(desktop) = self.desktop() {
            desktop.pump();
        }
    }

    /// The oldest of the things that [`Self::pump`] collected.
    pub fn next_news(&mut self) -> Option<WindowNews> {
        match self.target.as_mut().filter(|_| self.is_open)? {
            Target::Desktop(desktop) => desktop.next_news(),
            Target::Headless(offscreen) => offscreen.take_new_size().map(WindowInput::Resized).map(WindowNews::Input),
        }
    }

    /// The game's pixels to an inch, by the desktop's scale setting.
    pub fn dpi(&mut self) -> i32 {
        const UNSCALED: f64 = 96.0;
        (UNSCALED * self.desktop().map_or(1.0, |desktop| desktop.scale_of_game_pixels())).round() as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_impossible_size_is_refused() {
        assert_eq!(checked_size(Size::new(480.9, 1.0)), Ok([480, 1]));
        for side in [0.0, 0.5, -3.0, f32::NAN, 20000.0] {
            assert!(checked_size(Size::new(side, 100.0)).is_err(), "{side}");
        }
    }
}
