//! Sound: decoding, one mixer, and where the mix goes. What takes no [`Cx`](crate::host::Cx) works on any thread,
//! since games preload and play from their loader threads.

mod callbacks;
mod decode;
mod device;
mod instances;
pub mod library;
mod mixer;
mod output;
mod recording;
mod sound;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use callbacks::{deliver_callbacks, forget_finished, on_finish, post};
pub use instances::{AudioProfile, instances};
pub use mixer::{Bus, Mixer, VoiceCommand, mixer};
pub use output::{advance, open_output};
pub use sound::Sound;
pub use voice::{PlayOptions, Voice, VoiceId};

/// The left and right samples of one instant.
type Frame = [f32; 2];
const SILENCE: Frame = [0.0; 2];

/// Starts a sound, and the output if this is the first.
pub fn play(bus: Bus, sound: Sound, options: PlayOptions) -> VoiceId {
    open_output();
    mixer().start(bus, sound, options)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Like `clamp`, but a NaN gives the value nearest to zero, so that it cannot spread through the mix.
fn within(value: f32, min: f32, max: f32) -> f32 {
    (if value.is_nan() { 0.0 } else { value }).clamp(min, max)
}
