//! The process's one window and its OpenGL context: on the desktop, or off screen when there is no display.
#![allow(unsafe_code)]

pub mod clipboard;
mod comforts;
mod context;
mod desktop;
mod events;
mod headless;
mod keys;

use std::cell::{Cell, OnceCell, RefCell};

pub use comforts::Comforts;
pub use context::PixelBits;
pub use desktop::DesktopWindow;
pub use events::{WindowInput, WindowNews};
use headless::Offscreen;
pub use winit::event::MouseButton;

use crate::geometry::Size;
use crate::host::{Cx, engine_state};
use crate::platform::{self, Cause};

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
    #[error("no usable OpenGL for COCOS_RS_HEADLESS ({0}). {needs}", needs = platform::OFFSCREEN_NEEDS)]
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
    Headless(RefCell<Offscreen>),
}

/// The window is made once. Closing only hides it, because textures outlive it in pools and static objects, and a
/// game may open another view on the same context.
///
/// It is shared, never borrowed: on Windows, any call on it may run a game's window procedure, which may use it too.
#[derive(Default)]
pub struct Window {
    target: OnceCell<Target>,
    is_open: Cell<bool>,
    /// The monitor that it fills.
    fullscreen: Cell<Option<usize>>,
}

struct Shared(&'static Window);
engine_state!(Shared);

impl Default for Shared {
    fn default() -> Self {
        Self(Box::leak(Box::default()))
    }
}

pub fn get(cx: &mut Cx) -> &'static Window {
    cx.state::<Shared>().0
}

/// Makes the window if there is none yet, and its context current. It is hidden until it is opened.
pub fn make(cx: &mut Cx, options: &WindowOptions) -> Result<&'static Window, OpenError> {
    let window = get(cx);
    if window.target.get().is_none() {
        let target = if options.headless {
            Target::Headless(Offscreen::new(cx, options).map_err(OpenError::NoHeadlessOpenGl)?.into())
        } else {
            let event_loop = platform::connect(options.comforts.high_density).map_err(OpenError::NoDisplay)?;
            Target::Desktop(Box::new(DesktopWindow::new(cx, event_loop, options).map_err(OpenError::NoOpenGl)?))
        };
        window.target.get_or_init(|| target);
    }
    Ok(window)
}

pub fn open(cx: &mut Cx, options: &WindowOptions) -> Result<(), OpenError> {
    let window = make(cx, options)?;
    window.is_open.set(true);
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
        self.is_open.get()
    }

    pub fn close(&self) {
        if let Some(desktop) = self.desktop() {
            desktop.hide();
        }
        self.is_open.set(false);
    }

    /// The parts that only a window on a desktop has, while it is open.
    pub fn desktop(&self) -> Option<&DesktopWindow> {
        self.desktop_even_if_hidden().filter(|_| self.is_open())
    }

    pub fn desktop_even_if_hidden(&self) -> Option<&DesktopWindow> {
        match self.target.get() {
            Some(Target::Desktop(desktop)) => Some(desktop),
            _ => None,
        }
    }

    pub fn swap_buffers(&self) {
        match self.target.get() {
            Some(Target::Desktop(desktop)) if self.is_open.get() => desktop.swap_buffers(),
            Some(Target::Headless(offscreen)) => offscreen.borrow().finish_frame(),
            _ => {}
        }
    }

    pub fn size(&self) -> Option<Pixels> {
        self.target.get().map(|target| match target {
            Target::Desktop(desktop) => desktop.size(),
            Target::Headless(offscreen) => offscreen.borrow().size(),
        })
    }

    /// A window that fills a monitor keeps its size.
    pub fn resize(&self, size: Pixels) {
        match self.target.get() {
            _ if self.fullscreen.get().is_some() => {}
            Some(Target::Desktop(desktop)) => desktop.resize(size),
            Some(Target::Headless(offscreen)) => offscreen.borrow_mut().resize(size),
            None => {}
        }
    }

    /// Gives the window a size that a recording heard, and does not report it again.
    pub fn replay_size(&self, size: Pixels) {
        match self.target.get() {
            Some(Target::Desktop(desktop)) => desktop.resize_pixels(size),
            Some(Target::Headless(offscreen)) => {
                offscreen.borrow_mut().resize(size);
                offscreen.borrow_mut().take_new_size();
            }
            None => {}
        }
    }

    /// The sizes of the monitors, the primary one first.
    pub fn monitors(&self) -> Vec<Pixels> {
        match self.target.get() {
            Some(Target::Desktop(desktop)) => desktop.monitor_sizes(),
            Some(Target::Headless(_)) => vec![headless::MONITOR],
            None => Vec::new(),
        }
    }

    pub fn is_fullscreen(&self) -> bool {
        self.fullscreen.get().is_some()
    }

    /// The size of the monitor that it fills, or else of the primary one.
    pub fn monitor_size(&self) -> Pixels {
        self.monitors().get(self.fullscreen.get().unwrap_or(0)).copied().unwrap_or_default()
    }

    pub fn set_fullscreen(&self, number: i32) {
        let Some((monitor, size)) = self.monitors().into_iter().enumerate().find(|(index, _)| *index as i32 == number)
        else {
            return log::error!("setFullscreen: there is no monitor {number}");
        };
        self.fullscreen.set(Some(monitor));
        match self.target.get() {
            Some(Target::Desktop(desktop)) => desktop.fill_monitor(monitor),
            Some(Target::Headless(offscreen)) => offscreen.borrow_mut().resize(size),
            None => {}
        }
    }

    pub fn set_windowed(&self, size: Pixels) {
        if self.fullscreen.take().is_some()
            && let Some(desktop) = self.desktop()
        {
            desktop.leave_monitor(size);
        } else {
            self.resize(size);
        }
    }

    /// Collects what has happened since the last call, without waiting.
    pub fn pump(&self, engine_owns_loop: bool) {
        if let Some(desktop) = self.desktop() {
            desktop.pump(engine_owns_loop);
        }
    }

    /// The oldest of the things that [`Self::pump`] collected.
    pub fn next_news(&self) -> Option<WindowNews> {
        match self.target.get().filter(|_| self.is_open.get())? {
            Target::Desktop(desktop) => desktop.next_news(),
            Target::Headless(offscreen) => {
                offscreen.borrow_mut().take_new_size().map(WindowInput::Resized).map(WindowNews::Input)
            }
        }
    }

    /// The game's pixels to an inch, by the desktop's scale setting.
    pub fn dpi(&self) -> i32 {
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
