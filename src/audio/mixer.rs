//! The voices that are sounding, and their sum.

use std::sync::{Mutex, MutexGuard};

use super::{Frame, PlayOptions, SILENCE, Sound, Voice, VoiceId, lock, within};

const MAX_EFFECTS: usize = 64;

/// A family of voices with one volume, which are paused and stopped together.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    /// One voice at a time: a new one replaces the old.
    Music,
    /// When it is full, a new voice replaces the oldest, sparing loops if it can.
    Effects,
    /// `AudioEngine`'s, which has limits of its own.
    Instances,
}

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoiceCommand {
    Pause,
    Resume,
    Rewind,
    Stop,
}

pub struct Mixer {
    /// Oldest first. A finished voice stays until the engine's thread takes it, so the device's thread frees no sound.
    voices: Vec<Voice>,
    volumes: [f32; 3],
    last_id: VoiceId,
    clock: f64,
}

/// The process's one mixer. The device waits while it is held, so hold it briefly and never across game code.
pub fn mixer() -> MutexGuard<'static, Mixer> {
    static MIXER: Mutex<Mixer> = Mutex::new(Mixer::new());
    lock(&MIXER)
}

impl Mixer {
    pub(super) const fn new() -> Self {
        Self { voices: Vec::new(), volumes: [1.0; 3], last_id: 0, clock: 0.0 }
    }

    pub(super) fn start(&mut self, bus: Bus, sound: Sound, options: PlayOptions) -> VoiceId {
        let replaced = match bus {
            Bus::Music => self.on(bus).next(),
            Bus::Effects if self.on(bus).count() >= MAX_EFFECTS => {
                self.on(bus).min_by_key(|voice| voice.options().looping)
            }
            _ => None,
        };
        let replaced = replaced.map(|voice| voice.id);
        self.command(VoiceCommand::Stop, |voice| Some(voice.id) == replaced);
        self.last_id = self.last_id.checked_add(1).unwrap_or(1);
        self.voices.push(Voice::new(self.last_id, bus, sound, options));
        self.last_id
    }

    /// `None` once it has finished or been stopped.
    pub fn voice(&mut self, id: VoiceId) -> Option<&mut Voice> {
        self.voices.iter_mut().find(|voice| voice.id == id && !voice.has_finished())
    }

    /// The voices of a bus that are playing or paused.
    pub fn on(&self, bus: Bus) -> impl Iterator<Item = &Voice> {
        self.voices.iter().filter(move |voice| voice.bus == bus && !voice.has_finished())
    }

    pub fn is_playing(&self, bus: Bus) -> bool {
        self.on(bus).any(|voice| !voice.paused)
    }

    pub fn command(&mut self, command: VoiceCommand, is_meant: impl Fn(&Voice) -> bool) {
        let meant = self.voices.iter_mut().filter(|voice| is_meant(voice) && !voice.has_finished());
        match command {
            VoiceCommand::Pause => meant.for_each(|voice| voice.paused = true),
            VoiceCommand::Resume => meant.for_each(|voice| voice.paused = false),
            VoiceCommand::Rewind => meant.for_each(|voice| _ = voice.seek(0.0)),
            VoiceCommand::Stop => self.voices.retain(|voice| !is_meant(voice)),
        }
    }

    pub fn volume(&self, bus: Bus) -> f32 {
        self.volumes[bus as usize]
    }

    /// It holds for the voices that are playing and for later ones.
    pub fn set_volume(&mut self, bus: Bus, volume: f32) {
        self.volumes[bus as usize] = within(volume, 0.0, 1.0);
    }

    /// How many seconds have been mixed or skipped.
    pub(super) fn clock(&self) -> f64 {
        self.clock
    }

    /// Overwrites `mix` with what comes next.
    pub(super) fn render(&mut self, mix: &mut [Frame], sample_rate: u32) {
        let (volumes, sample_rate) = (self.volumes, f64::from(sample_rate));
        mix.fill(SILENCE);
        self.sounding().for_each(|voice| voice.add_to(mix, sample_rate, volumes[voice.bus as usize]));
        mix.as_flattened_mut().iter_mut().for_each(|sample| *sample = sample.clamp(-1.0, 1.0));
        self.clock += mix.len() as f64 / sample_rate;
    }

    /// Lets time pass unheard, with no decoding.
    pub(super) fn skip(&mut self, seconds: f64) {
        self.sounding().for_each(|voice| voice.skip(seconds));
        self.clock += seconds;
    }

    /// Removes the oldest voice that has reached its end.
    pub(super) fn take_finished(&mut self) -> Option<Voice> {
        self.voices.iter().position(Voice::has_finished).map(|index| self.voices.remove(index))
    }

    pub(super) fn drop_finished(&mut self, is_meant: impl Fn(VoiceId) -> bool) {
        self.voices.retain(|voice| !(voice.has_finished() && is_meant(voice.id)));
    }

    /// Whether the voice is playing, paused, or finished and not yet taken.
    pub(super) fn holds(&self, id: VoiceId) -> bool {
        self.voices.iter().any(|voice| voice.id == id)
    }

    fn sounding(&mut self) -> impl Iterator<Item = &mut Voice> {
        self.voices.iter_mut().filter(|voice| !voice.paused && !voice.has_finished())
    }
}
