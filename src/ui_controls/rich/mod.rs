//! Text in several styles, with pictures and nodes among it, that flows over lines.

mod body;
mod element;
mod flow;
mod markup;
mod renderers;
mod wrap;

pub use body::RichBody;
pub use element::{RichContent, RichLook, RichPiece, RichStyle, parse_color};
pub use flow::{RichFlow, format};
pub use markup::{MarkupSink, RichSettings, read_markup};
pub use renderers::OpenLink;
