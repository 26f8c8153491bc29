//! Sounds.

use super::pointers::Text;
use super::status::attempt;
use crate::api::{Channel, PlayOptions, Playing, Sound};

/// Names one playing of a sound. It is never zero.
pub type SoundId = i32;

/// Plays an MP3, Ogg Vorbis or WAV file as an effect, at a volume from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_sound_play(file: Text, volume: f32, looping: bool) -> SoundId {
    attempt(|| Ok(Sound::load(file.get()?)?.play_with(PlayOptions { volume, looping, ..PlayOptions::default() }).0))
}

/// Loops a file in place of the music that is playing.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_sound_play_music(file: Text) -> SoundId {
    attempt(|| Ok(Sound::load(file.get()?)?.play_as_music().0))
}

/// Holds a sound, or lets it go on.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_sound_set_paused(sound: SoundId, paused: bool) {
    Playing(sound).set_paused(paused);
}

/// Ends a sound.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_sound_stop(sound: SoundId) {
    Playing(sound).stop();
}

/// The volumes of the music and of all effects, from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_rs_sound_set_volumes(music: f32, effects: f32) {
    Channel::Music.set_volume(music);
    Channel::Effects.set_volume(effects);
}
