//! The measures that make old sources compile. They change a copy, and keep every line at its number.
//!
//! Those that can be told from the text are taken at once. `repairs` answers what the compiler then says.

pub mod clashes;
pub mod includes;
mod platforms;
pub mod prelude;
pub mod repairs;
mod spellings;

use std::path::{Path, PathBuf};

use crate::cpp::Edits;
use crate::disk::has_extension;
use crate::project::{Project, Source};
use includes::Includes;

/// Where a source's copy goes, with no character that a build tool would take for its own.
pub fn copy_of(path: &Path) -> PathBuf {
    Path::new("src").join(path.to_string_lossy().replace(|c: char| c.is_control() || ";[]|$\"\\:#".contains(c), "_"))
}

/// The text of the copy.
pub fn mended(project: &Project, includes: &Includes, source: &Source) -> String {
    let mut edits = Edits::new(&source.code);
    includes.mend(&source.path, &mut edits);
    if !has_extension(&source.path, &["c"]) {
        spellings::mend(project, &mut edits);
    }
    edits.apply().unwrap_or_else(|| source.code.text.clone())
}

/// A string literal of C++.
pub fn literal(text: &str) -> String {
    let escaped = |byte: u8| match byte {
        b'"' | b'\\' | b'?' | ..b' ' | 127.. => format!("\\{byte:03o}"),
        _ => char::from(byte).to_string(),
    };
    format!("\"{}\"", text.bytes().map(escaped).collect::<String>())
}
