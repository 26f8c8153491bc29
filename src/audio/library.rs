//! The sound files that have been loaded, by path.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::{Bus, Sound, VoiceCommand, lock, mixer};
use crate::files::{self, FileName, LoadError};

/// A file that cannot be decoded is remembered too, since a game may ask for it in every frame.
static SOUNDS: Mutex<BTreeMap<Arc<Path>, Result<Sound, LoadError>>> = Mutex::new(BTreeMap::new());

pub fn load(name: impl FileName) -> Result<Sound, LoadError> {
    let path = files::resolve_shared(&name).ok_or_else(|| LoadError::missing(&name))?;
    if let Some(known) = lock(&SOUNDS).get(&path) {
        return known.clone();
    }
    let sound = Sound::decode(&files::read(&name)?.bytes).map_err(|cause| LoadError::broken(&path, cause));
    lock(&SOUNDS).entry(path).or_insert(sound).clone()
}

/// For interfaces with no way to report an error. Each name is warned about once.
pub fn load_or_warn(name: impl FileName) -> Option<Sound> {
    static WARNED: Mutex<BTreeSet<Vec<u8>>> = Mutex::new(BTreeSet::new());
    let warn_once = |error: &LoadError| {
        if lock(&WARNED).insert(name.name_bytes().into()) {
            log::warn!("{error}");
        }
    };
    load(&name).inspect_err(warn_once).ok()
}

/// Forgets a file, and stops it on the bus.
pub fn unload(name: impl FileName, bus: Bus) {
    if let Some(Ok(sound)) = files::resolve_shared(name).and_then(|path| lock(&SOUNDS).remove(&path)) {
        mixer().command(VoiceCommand::Stop, |voice| voice.bus == bus && voice.sound.is(&sound));
    }
}

/// Stops the bus, and forgets the files that it was playing.
pub fn unload_playing(bus: Bus) {
    forget_where(|sound| mixer().on(bus).any(|voice| voice.sound.is(sound)));
    mixer().command(VoiceCommand::Stop, |voice| voice.bus == bus);
}

/// Stops the bus, and forgets every file that no other bus is playing.
pub fn unload_all(bus: Bus) {
    mixer().command(VoiceCommand::Stop, |voice| voice.bus == bus);
    forget_where(|sound| !sound.is_shared());
}

fn forget_where(is_unwanted: impl Fn(&Sound) -> bool) {
    lock(&SOUNDS).retain(|_, sound| sound.as_ref().is_ok_and(|sound| !is_unwanted(sound)));
}
