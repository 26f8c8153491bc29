//! Text: numbers, Unicode and encodings of bytes.

pub mod encoding;
mod number;
pub mod unicode;

pub use number::leading_integers;
