//! The layouts that Cocos Studio 1's UI editor exports, as JSON or as a binary form of it, for both dialects.

mod binary;
mod fields;
mod motions;
mod widgets;

pub use binary::SIGNATURE as BINARY_SIGNATURE;
pub use fields::JsonFields;
pub use motions::animation_plans;
use serde_json::Value;
pub use widgets::LayoutContext;

/// Earlier ones name their pictures in another way.
const OLDEST_VERSION: i32 = 250;
const STUDIO_2: i32 = 2000;

#[derive(Debug, thiserror::Error)]
pub enum LayoutError {
    #[error("it is not valid JSON: {0}")]
    Syntax(#[from] serde_json::Error),
    #[error("it is cut short or damaged")]
    Broken,
    #[error("it is from version {0} of Cocos Studio, and only the layouts of 0.2.5.0 to 1.6 are read this way")]
    Version(String),
    #[error("it names no version of Cocos Studio, and only the layouts of 0.2.5.0 to 1.6 are read this way")]
    NoVersion,
    #[error("it has no \"widgetTree\", so it is not an export of Cocos Studio's UI editor")]
    NoWidgets,
}

pub fn parse(bytes: &[u8]) -> serde_json::Result<Value> {
    serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0)
}

pub fn read_layout(bytes: &[u8]) -> Result<Value, LayoutError> {
    let is_binary = bytes.starts_with(BINARY_SIGNATURE);
    let file = if is_binary { binary::unpack(bytes).ok_or(LayoutError::Broken)? } else { parse(bytes)? };
    match file["version"].as_str().or(file["Version"].as_str()) {
        Some(version) if !(OLDEST_VERSION..STUDIO_2).contains(&version_number(version)) => {
            Err(LayoutError::Version(version.into()))
        }
        _ if !file["widgetTree"].is_object() => Err(LayoutError::NoWidgets),
        None => Err(LayoutError::NoVersion),
        Some(_) => Ok(file),
    }
}

/// "1.6.0.0" is 1600. Anything with fewer than four parts is 0.
pub fn version_number(version: &str) -> i32 {
    let parts: Vec<i32> = version.split('.').take(4).map(|part| part.trim().parse().unwrap_or(0)).collect();
    if parts.len() < 4 {
        0
    } else {
        parts.iter().fold(0, |sum: i32, part| sum.saturating_mul(10).saturating_add(*part))
    }
}
