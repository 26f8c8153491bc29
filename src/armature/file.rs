//! Reading an armature file, on any thread. Its content tells its kind, whatever its name.

use super::rig::{Rig, RigFile};
use super::{flash, json};
use crate::files::{self, LoadError};

const MAX_BYTES: usize = 64 << 20;
/// Where a binary export keeps the version of its format.
const BINARY_VERSION: std::ops::Range<usize> = 32..64;

/// What every position is multiplied by, in each kind of file.
#[derive(Clone, Copy)]
pub(super) struct PositionScales {
    pub json: f32,
    pub flash: f32,
}

pub(super) fn read(name: &[u8], scales: PositionScales) -> Result<RigFile, LoadError> {
    let folder = String::from_utf8_lossy(files::split_folder(name).0);
    parse(&files::read(name)?.bytes, &folder, scales).map_err(|cause| LoadError::broken(name, cause))
}

pub(super) fn parse(bytes: &[u8], folder: &str, scales: PositionScales) -> Result<RigFile, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("an armature file may have at most {} MiB", MAX_BYTES >> 20));
    }
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let mut file = match text.trim_ascii_start().first() {
        Some(b'{') => json::parse(&String::from_utf8_lossy(text), folder, scales.json)?,
        Some(b'<') => flash::parse(text, scales.flash)?,
        _ => return Err(explain_unknown(bytes)),
    };
    file.rigs.iter_mut().try_for_each(Rig::order_bones)?;
    Ok(file)
}

fn explain_unknown(bytes: &[u8]) -> String {
    let field = bytes.get(BINARY_VERSION).and_then(|field| field.split(|byte| *byte == 0).next());
    match field.filter(|_| bytes.starts_with(b"Cocostudio")).map(String::from_utf8_lossy) {
        Some(version) => format!("it is Cocos Studio's binary format {version}; export the armature as JSON"),
        None => "it is neither Cocos Studio's JSON nor DragonBones' XML, in UTF-8".into(),
    }
}
