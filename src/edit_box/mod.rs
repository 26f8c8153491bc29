//! A box in which text is typed in place: 3.x's `ui::EditBox`, 2.x's `CCEditBox` and Rust's.
//!
//! The host's node draws the background and says when it is tapped. The [`Editor`] that is attached to it does the rest.

mod backgrounds;
mod buffer;
mod display;
mod editor;
mod input;
mod rows;
mod rules;
mod settings;

pub use backgrounds::{EditBackground, EditBackgrounds};
pub use editor::{EditEnd, EditNews, EditReport, Editor};
pub use rules::{Allowed, Casing, EditRules};
pub use settings::{BoxFont, BoxSettings, EditStyle};
