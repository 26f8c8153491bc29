//! `AudioEngine`'s rules for which sounds may start: its switch, its limit, and those of its profiles.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard};

use super::{Bus, Mixer, PlayOptions, Sound, VoiceCommand, VoiceId, lock};

const MAX_INSTANCES: usize = 32;

/// Limits that several sounds share.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct AudioProfile {
    /// Tells profiles apart. The engine only compares it and hands it back.
    pub key: usize,
    /// Zero means no limit.
    pub max_instances: usize,
    /// The seconds that must pass between two starts.
    pub min_delay: f64,
}

pub struct Instances {
    enabled: bool,
    limit: usize,
    /// Each voice's name, as the game spelled it, and its profile's key.
    origins: BTreeMap<VoiceId, (Box<[u8]>, usize)>,
    /// By profile key, on the mixer's clock.
    last_starts: BTreeMap<usize, f64>,
}

/// Take this before the mixer.
pub fn instances() -> MutexGuard<'static, Instances> {
    static INSTANCES: Mutex<Instances> = Mutex::new(Instances::new());
    lock(&INSTANCES)
}

impl Instances {
    pub(super) const fn new() -> Self {
        Self { enabled: true, limit: MAX_INSTANCES, origins: BTreeMap::new(), last_starts: BTreeMap::new() }
    }

    /// `None` if a limit forbids it.
    pub fn start(
        &mut self,
        mixer: &mut Mixer,
        name: &[u8],
        sound: Sound,
        options: PlayOptions,
        profile: AudioProfile,
    ) -> Option<VoiceId> {
        self.origins.retain(|&id, _| mixer.voice(id).is_some());
        let in_profile = self.origins.values().filter(|(_, key)| *key == profile.key).count();
        let is_full = self.origins.len() >= self.limit || (1..=in_profile).contains(&profile.max_instances);
        let is_early = self.last_starts.get(&profile.key).is_some_and(|last| mixer.clock() - last < profile.min_delay);
        if !self.enabled || is_full || is_early {
            return None;
        }
        let id = mixer.start(Bus::Instances, sound, options);
        self.origins.insert(id, (name.into(), profile.key));
        self.last_starts.insert(profile.key, mixer.clock());
        Some(id)
    }

    /// The name and the profile key that a voice was started with.
    pub fn origin(&self, id: VoiceId) -> Option<(&[u8], usize)> {
        self.origins.get(&id).map(|(name, key)| (&**name, *key))
    }

    pub fn is_enabled(&self) -> bool {
        self.enabled
    }

    pub fn set_enabled(&mut self, mixer: &mut Mixer, enabled: bool) {
        self.enabled = enabled;
        mixer.command(VoiceCommand::Stop, |voice| !enabled && voice.bus == Bus::Instances);
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn set_limit(&mut self, limit: usize) -> bool {
        let is_valid = (1..=MAX_INSTANCES).contains(&limit);
        if is_valid {
            self.limit = limit;
        }
        is_valid
    }
}
