//! A lenient XML reader, for the files that cocos2d-x accepts and a conforming parser does not: bytes in any
//! ASCII-based encoding, a bare `&`, and element names that XML forbids. Text stays as the file's own bytes.

mod element;
mod escape;
mod reader;
mod tag;

pub use element::Element;
pub use escape::escape;
pub use reader::{Document, MAX_BYTES, MAX_DEPTH, SyntaxError, Token};
pub(crate) use tag::Tag;
