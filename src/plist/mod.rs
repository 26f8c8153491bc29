//! Property lists: XML as leniently as cocos2d-x reads it, and Apple's binary form.

mod read;
mod value;
mod write;

pub use read::parse;
pub use value::Value;
pub use write::to_xml;

use crate::files::{self, FileName, LoadError};

/// Finds a property list on the search paths and reads it.
pub fn load(name: impl FileName) -> Result<Value, LoadError> {
    let file = files::read(name)?;
    parse(&file.bytes).map_err(|cause| LoadError::broken(&file.path, cause))
}

/// The old and new names in a filename lookup table.
pub fn load_aliases(name: impl FileName) -> Result<Value, LoadError> {
    let table = load(&name)?;
    match table["metadata"]["version"].integer() {
        1 => Ok(table["filenames"].clone()),
        version => Err(LoadError::broken(name, format_args!("the lookup table has version {version}, not 1"))),
    }
}
