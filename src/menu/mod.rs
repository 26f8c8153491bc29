//! Menus and their items, and the layer that shows one of several.
//!
//! Their state is in members that games read and write, so each type here is a view: the node, references to those
//! members, and the table through which it calls virtual functions.

mod alignment;
mod class;
mod images;
mod item;
mod label;
mod multiplex;
mod toggle;
mod tracking;

pub use alignment::{MenuAxis, align_in_groups, align_in_line};
pub use class::{ChildField, MenuClass};
pub use images::{ImageItem, ImageRole};
pub use item::{Item, item_rect};
pub use label::LabelItem;
pub use multiplex::Multiplex;
pub use toggle::ToggleItem;
pub use tracking::{Menu, item_at};
