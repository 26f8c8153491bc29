//! The texts that Studio 2's localised labels refer to.

use rustc_hash::FxHashMap;

use super::{csb, json};
use crate::files::{self, LoadError};
use crate::host::engine_state;

#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LanguageFormat {
    #[default]
    Binary,
    Json,
}

/// The language that was last loaded in each format.
#[derive(Default)]
pub struct Languages {
    texts: [FxHashMap<String, String>; 2],
    pub latest: LanguageFormat,
}
engine_state!(Languages);

impl LanguageFormat {
    pub fn read(self, file: &[u8]) -> Result<FxHashMap<String, String>, LoadError> {
        let bytes = files::read(file)?.bytes;
        if self == Self::Binary {
            return csb::read_language(&bytes)
                .map(FxHashMap::from_iter)
                .map_err(|cause| LoadError::broken(file, cause));
        }
        let texts = json::parse(&bytes).map_err(|cause| LoadError::broken(file, cause))?;
        let texts = texts.as_object().ok_or_else(|| LoadError::broken(file, "it is not a JSON object"))?;
        Ok(texts.iter().filter_map(|(key, text)| Some((key.clone(), text.as_str()?.into()))).collect())
    }
}

impl Languages {
    pub fn set(&mut self, format: LanguageFormat, texts: FxHashMap<String, String>) {
        (self.texts[format as usize], self.latest) = (texts, format);
    }

    /// A key that has no text stands for itself.
    pub fn text(&self, format: LanguageFormat, key: &str) -> String {
        self.texts[format as usize].get(key).map_or(key, String::as_str).into()
    }
}
