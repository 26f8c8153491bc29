//! The .csb files that Cocos Studio 2 publishes, read into plain data.

mod common;
mod keys;
mod nodes;
mod table;
mod values;
mod widgets;

use table::{Buffer, FlatTable};

use super::json::BINARY_SIGNATURE;
use super::plan::NodePlan;
use crate::timeline::TimelinePlan;

/// Every Studio from 2.1 to 3.10 writes this, which is the version of the format.
const VERSION: &str = "2.1.0.0";
const LONGEST_VERSION: usize = 32;

/// The root's fields.
const VERSION_FIELD: usize = 0;
const SHEETS: usize = 1;
const TREE: usize = 3;
const TIMELINE: usize = 4;
const CLIPS: usize = 5;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CsbError {
    #[error("it is cut short or damaged, or is not a .csb file of Cocos Studio 2.1 or later")]
    Broken,
    #[error("it is in version {0} of Cocos Studio's format, and only version {VERSION} is read")]
    Version(String),
    #[error("it is a binary export of Cocos Studio 1.x, and not a scene: GUIReader reads its layouts")]
    Studio1,
    #[error("it is {0} from version {1} of Cocos Studio, and scenes are read only as published .csb files")]
    Text(&'static str, String),
    #[error("its nodes are nested more than {} deep", nodes::MAX_DEPTH)]
    TooDeep,
}

#[derive(Debug)]
pub struct ScenePlan {
    pub sheets: Vec<String>,
    pub root: NodePlan,
    pub timeline: TimelinePlan,
}

pub fn read_scene(bytes: &[u8]) -> Result<ScenePlan, CsbError> {
    read_checked(bytes, |file| {
        check_version(file)?;
        let tree = Some(file.table(TREE)).filter(|tree| tree.exists()).ok_or(CsbError::Broken)?;
        let timeline = keys::timeline(file.table(TIMELINE), file.tables(CLIPS));
        Ok(ScenePlan { sheets: file.texts(SHEETS).collect(), root: nodes::tree(tree, 0)?, timeline })
    })
}

/// The keys and texts of a published language.
pub fn read_language(bytes: &[u8]) -> Result<Vec<(String, String)>, CsbError> {
    read_checked(bytes, |file| Ok(file.tables(0).map(|entry| (entry.text(0), entry.text(1))).collect()))
}

fn read_checked<T>(bytes: &[u8], read: impl FnOnce(FlatTable<'_>) -> Result<T, CsbError>) -> Result<T, CsbError> {
    if bytes.starts_with(BINARY_SIGNATURE) {
        return Err(CsbError::Studio1);
    }
    let buffer = Buffer::new(bytes);
    let result = read(buffer.root());
    if buffer.is_broken() { Err(as_text(bytes).unwrap_or(CsbError::Broken)) } else { result }
}

/// The editor's own files, and its other exports, are easily taken for what it publishes.
fn as_text(bytes: &[u8]) -> Option<CsbError> {
    let text = String::from_utf8_lossy(bytes);
    let form = match text.trim_start_matches(['\u{feff}', ' ', '\r', '\n']).chars().next()? {
        '<' => "a source file",
        '{' => "JSON",
        _ => return None,
    };
    let version = regex_lite::Regex::new(r#"[Vv]ersion"?\s*[=:]\s*"(\d+(?:\.\d+){3})""#).ok()?.captures(&text)?;
    Some(CsbError::Text(form, version[1].into()))
}

fn check_version(file: FlatTable<'_>) -> Result<(), CsbError> {
    let is_legible =
        |text: &str| (1..LONGEST_VERSION).contains(&text.len()) && text.bytes().all(|c| c.is_ascii_graphic());
    match file.optional_text(VERSION_FIELD) {
        Some(version) if !is_legible(&version) => Err(CsbError::Broken),
        Some(version) if version != VERSION => Err(CsbError::Version(version)),
        _ => Ok(()),
    }
}
