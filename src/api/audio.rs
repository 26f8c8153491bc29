//! Sound effects and music. They share one mixer with C++'s `SimpleAudioEngine`.

use std::fmt;

use super::callback::Callback;
use super::{Result, enter};
pub use crate::audio::PlayOptions;
use crate::audio::{self, Bus, Voice, VoiceCommand, VoiceId, library, mixer};

/// An MP3, Ogg Vorbis or WAV file, ready to play. Any thread may load and play one.
///
/// ```no_run
/// # use cocos_rs::prelude::*;
/// let theme = Sound::load("theme.ogg")?.play_as_music();
/// Sound::load("coin.wav")?.play_with(PlayOptions { pitch: 1.5, ..PlayOptions::default() });
/// theme.set_volume(0.4);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Sound(audio::Sound);

/// One playing of a [`Sound`]. Dropping this does not stop it, and once it has ended its methods do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Playing(pub(crate) VoiceId);

/// The sounds that one volume control governs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// One sound at a time.
    Music,
    /// Up to 64 at a time. One more replaces the oldest, sparing loops.
    Effects,
}

impl Sound {
    /// Each file is read once, and then shared.
    pub fn load(file: &str) -> Result<Self> {
        Ok(Self(library::load(file)?))
    }

    /// In seconds.
    pub fn duration(&self) -> f32 {
        self.0.duration()
    }

    /// Plays it once, as an effect.
    pub fn play(&self) -> Playing {
        self.play_with(PlayOptions::default())
    }

    /// Plays it as an effect, with a loop, volume, pitch or pan.
    pub fn play_with(&self, options: PlayOptions) -> Playing {
        self.play_on(Channel::Effects, options)
    }

    /// Loops it in place of the music that is playing.
    pub fn play_as_music(&self) -> Playing {
        self.play_on(Channel::Music, PlayOptions { looping: true, ..PlayOptions::default() })
    }

    /// The general form of the other ways to play.
    pub fn play_on(&self, channel: Channel, options: PlayOptions) -> Playing {
        Playing(audio::play(channel.bus(), self.0.clone(), options))
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Sound").field("duration", &self.duration()).finish()
    }
}

impl Playing {
    fn with_voice<R>(self, use_it: impl FnOnce(&mut Voice) -> R) -> Option<R> {
        mixer().voice(self.0).map(use_it)
    }

    /// Whether it has neither ended nor been paused.
    pub fn is_playing(self) -> bool {
        self.with_voice(|voice| !voice.paused) == Some(true)
    }

    /// Seconds from the start of the sound, unless it has ended.
    pub fn time(self) -> Option<f32> {
        self.with_voice(|voice| voice.time())
    }

    /// Jumps to a time. It returns false for one outside the sound.
    pub fn seek(self, seconds: f32) -> bool {
        self.with_voice(|voice| voice.seek(seconds)) == Some(true)
    }

    /// Holds it, or lets it go on.
    pub fn set_paused(self, paused: bool) {
        self.with_voice(|voice| voice.paused = paused);
    }

    /// From 0 to 1.
    pub fn set_volume(self, volume: f32) {
        self.with_voice(|voice| voice.adjust(|options| options.volume = volume));
    }

    /// Replaces its loop, volume, pitch and pan.
    pub fn set_options(self, options: PlayOptions) {
        self.with_voice(|voice| voice.adjust(|old| *old = options));
    }

    /// Ends it, without calling its [`Self::on_finish`].
    pub fn stop(self) {
        mixer().command(VoiceCommand::Stop, |voice| voice.id == self.0);
    }

    /// Calls the closure in the frame after the sound reaches its end. Only the engine's thread may set it.
    pub fn on_finish(self, finished: impl FnOnce() + 'static) {
        let callback = Callback::new(Some(finished));
        enter(|cx| {
            audio::on_finish(cx, self.0, move |cx| _ = callback.call(cx, |once| once.take().map(|call| call())))
        });
    }
}

impl Channel {
    fn bus(self) -> Bus {
        match self {
            Self::Music => Bus::Music,
            Self::Effects => Bus::Effects,
        }
    }

    /// From 0 to 1. It starts at 1.
    pub fn volume(self) -> f32 {
        mixer().volume(self.bus())
    }

    /// It holds for what is playing and for what comes later.
    pub fn set_volume(self, volume: f32) {
        mixer().set_volume(self.bus(), volume);
    }

    /// Holds all that is playing, or lets it go on.
    pub fn set_paused(self, paused: bool) {
        let command = if paused { VoiceCommand::Pause } else { VoiceCommand::Resume };
        mixer().command(command, |voice| voice.bus == self.bus());
    }

    /// Ends all that is playing.
    pub fn stop(self) {
        mixer().command(VoiceCommand::Stop, |voice| voice.bus == self.bus());
    }
}
