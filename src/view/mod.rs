//! The view: how the game's design resolution fits into the window, and how the window's input reaches the game.

mod capture;
mod class;
mod clipping;
mod decoration;
pub mod ime;
mod input;
mod layout;
mod letterbox;
#[cfg(test)]
mod testing;
pub mod touches;

pub use capture::{Capture, CapturedInput};
pub use class::{KeypadButton, MouseAction, MouseReport, View, ViewClass, ViewHandle, Views, current, layout};
pub use decoration::{set_cursor, set_icon};
pub use input::{fit_window, forget_window_size, handle_input, leave_fullscreen};
pub use layout::{FitPolicy, ViewLayout};
pub use letterbox::{frame_in_window, paint_bars};
