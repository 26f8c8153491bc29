//! One playing of a sound: its place, its settings, and resampling it into the mix.

use super::sound::Stream;
use super::{Bus, Frame, SILENCE, Sound, within};

/// Positive, so that the old interfaces' "no sound", 0 or -1, never names a voice.
pub type VoiceId = i32;

const PITCHES: (f32, f32) = (1.0 / 16.0, 16.0);

/// How a sound is played. Values outside their ranges are clamped.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayOptions {
    /// Whether it starts again at its end.
    pub looping: bool,
    /// From 0 to 1.
    pub volume: f32,
    /// A factor on the speed, from 1/16 to 16: 2 is an octave higher and half as long.
    pub pitch: f32,
    /// From -1, left only, to 1, right only.
    pub pan: f32,
}

impl Default for PlayOptions {
    fn default() -> Self {
        Self { looping: false, volume: 1.0, pitch: 1.0, pan: 0.0 }
    }
}

impl PlayOptions {
    fn clamped(self) -> Self {
        // A pitch of zero would never end. Games pass it to mean "as recorded".
        let pitch = if self.pitch > 0.0 { within(self.pitch, PITCHES.0, PITCHES.1) } else { 1.0 };
        Self { volume: within(self.volume, 0.0, 1.0), pitch, pan: within(self.pan, -1.0, 1.0), ..self }
    }

    fn gains(self, bus_volume: f32) -> Frame {
        [1.0 - self.pan, 1.0 + self.pan].map(|side| side.min(1.0) * self.volume * bus_volume)
    }
}

pub struct Voice {
    pub id: VoiceId,
    pub bus: Bus,
    pub paused: bool,
    pub sound: Sound,
    options: PlayOptions,
    /// In the sound's frames. It reaches the length only when the voice has finished.
    position: f64,
    stream: Stream,
    /// The two frames around the position, with their indices, so that the stream is only read forwards.
    around: [(usize, Frame); 2],
}

impl Voice {
    pub(super) fn new(id: VoiceId, bus: Bus, sound: Sound, options: PlayOptions) -> Self {
        let (options, around) = (options.clamped(), [(usize::MAX, SILENCE); 2]);
        Self { id, bus, paused: false, sound, options, position: 0.0, stream: Stream::default(), around }
    }

    pub fn options(&self) -> PlayOptions {
        self.options
    }

    pub fn adjust(&mut self, change: impl FnOnce(&mut PlayOptions)) {
        change(&mut self.options);
        self.options = self.options.clamped();
    }

    /// Seconds from the start of the sound.
    pub fn time(&self) -> f32 {
        (self.position / self.sound.sample_rate()) as f32
    }

    /// Refuses a time outside the sound.
    pub fn seek(&mut self, seconds: f32) -> bool {
        let is_inside = (0.0..=self.sound.duration()).contains(&seconds);
        if is_inside {
            self.position = (f64::from(seconds) * self.sound.sample_rate()).round().min(self.length() - 1.0);
        }
        is_inside
    }

    pub(super) fn has_finished(&self) -> bool {
        self.position >= self.length()
    }

    /// Moves on as if it had been heard.
    pub(super) fn skip(&mut self, seconds: f64) {
        self.move_by(seconds * self.frames_per_second());
    }

    pub(super) fn add_to(&mut self, mix: &mut [Frame], sample_rate: f64, bus_volume: f32) {
        let (step, gains) = (self.frames_per_second() / sample_rate, self.options.gains(bus_volume));
        for mixed in mix {
            let index = self.position as usize;
            let ([before, after], fraction) = (self.frames_around(index), (self.position - index as f64) as f32);
            for side in 0..2 {
                mixed[side] += (before[side] + (after[side] - before[side]) * fraction) * gains[side];
            }
            self.move_by(step);
            if self.has_finished() {
                break;
            }
        }
    }

    fn frames_around(&mut self, index: usize) -> [Frame; 2] {
        if self.around[0].0 != index {
            let following = if self.options.looping && index + 1 == self.sound.length() { 0 } else { index + 1 };
            let known = self.around[1];
            let mut read = |index| (index, self.sound.frame(index, &mut self.stream));
            self.around = [if known.0 == index { known } else { read(index) }, read(following)];
        }
        [self.around[0].1, self.around[1].1]
    }

    fn move_by(&mut self, frames: f64) {
        self.position += frames;
        if self.options.looping && self.has_finished() {
            self.position %= self.length();
        }
    }

    fn frames_per_second(&self) -> f64 {
        self.sound.sample_rate() * f64::from(self.options.pitch)
    }

    fn length(&self) -> f64 {
        self.sound.length() as f64
    }
}
