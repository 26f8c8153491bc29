//! Nodes that show text.

mod alignment;
mod bitmap_text;
mod classic_flow;
mod content;
mod drawing;
mod effects;
mod field;
mod flow;
mod fonts;
mod letters;
mod paragraph;
mod picture;
mod state;
mod tile_grid;

pub use alignment::Align;
pub use bitmap_text::{BitmapText, BitmapTextClass, BitmapTextStyle};
pub use effects::TextAccents;
pub use field::{TextField, TextFieldClass};
pub use fonts::TrueTypeStyle;
pub use picture::TextStyle;
pub use state::{Label, LabelClass, LabelEffect, LabelKind, LabelOverflow};
pub use tile_grid::{TileGrid, load_tile_picture};
