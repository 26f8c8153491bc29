//! The plist that describes a font whose characters are equal tiles.

use crate::files::{self, LoadError, logged};
use crate::plist;

pub struct CharMapFile {
    pub image: String,
    /// In pixels.
    pub item_size: [i32; 2],
    pub first: i32,
}

impl CharMapFile {
    pub fn load(name: &str) -> Option<Self> {
        logged(Self::read(name))
    }

    fn read(name: &str) -> Result<Self, LoadError> {
        let path = files::locate(name)?;
        let plist = plist::load(&path)?;
        let entry = |key| plist.get(key).ok_or_else(|| LoadError::broken(&path, format!("it has no {key}")));
        Ok(Self {
            image: files::beside(entry("textureFilename")?.bytes(), &path).to_string_lossy().into_owned(),
            item_size: [entry("itemWidth")?.integer(), entry("itemHeight")?.integer()],
            first: plist["firstChar"].integer(),
        })
    }
}
