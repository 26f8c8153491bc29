//! `SimpleAudioEngine` and `AudioEngine`. Any thread may call these.

use std::ffi::c_void;

use super::scheduler::Posted;
use crate::audio::{self, AudioProfile, Bus, PlayOptions, Voice, VoiceCommand, instances, library, mixer};
use crate::host::{Cx, HostData, Str, StringSink};

/// The values of `AudioEngine::AudioState`.
#[repr(i32)]
pub enum VoiceState {
    Gone = -1,
    Playing = 1,
    Paused = 2,
}

/// Times are in seconds.
#[repr(C)]
pub struct VoiceStatus {
    state: VoiceState,
    looping: bool,
    volume: f32,
    time: f32,
    duration: f32,
}

impl VoiceStatus {
    const GONE: Self = Self { state: VoiceState::Gone, looping: false, volume: 0.0, time: 0.0, duration: -1.0 };

    fn of(voice: &mut Voice) -> Self {
        let state = if voice.paused { VoiceState::Paused } else { VoiceState::Playing };
        let PlayOptions { looping, volume, .. } = voice.options();
        Self { state, looping, volume, time: voice.time(), duration: voice.sound.duration() }
    }
}

fn with_instance<R>(id: i32, act: impl FnOnce(&mut Voice) -> R) -> Option<R> {
    mixer().voice(id).filter(|voice| voice.bus == Bus::Instances).map(act)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_open() {
    audio::open_output();
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_audio_load(name: Str) -> bool {
    library::load_or_warn(name).is_some()
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_audio_unload(bus: Bus, name: Str) {
    library::unload(name, bus);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_unload_all(bus: Bus) {
    library::unload_all(bus);
}

/// Returns the voice's id, or zero.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_audio_play(bus: Bus, name: Str, options: PlayOptions) -> i32 {
    library::load_or_warn(name).map_or(0, |sound| audio::play(bus, sound, options))
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_stop_music(unload: bool) {
    if unload { library::unload_playing(Bus::Music) } else { cocos_audio_command_all(Bus::Music, VoiceCommand::Stop) }
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_command(bus: Bus, command: VoiceCommand, id: i32) {
    mixer().command(command, |voice| voice.bus == bus && voice.id == id);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_command_all(bus: Bus, command: VoiceCommand) {
    mixer().command(command, |voice| voice.bus == bus);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_is_playing(bus: Bus) -> bool {
    mixer().is_playing(bus)
}

/// Paused voices count.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_count(bus: Bus) -> usize {
    mixer().on(bus).count()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_volume(bus: Bus) -> f32 {
    mixer().volume(bus)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_set_volume(bus: Bus, volume: f32) {
    mixer().set_volume(bus, volume);
}

/// Returns the voice's id, or -1.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_audio_instance_play(name: Str, options: PlayOptions, profile: AudioProfile) -> i32 {
    let start = |sound| {
        audio::open_output();
        instances().start(&mut mixer(), name.bytes(), sound, options, profile)
    };
    library::load_or_warn(name).and_then(start).unwrap_or(-1)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_instance_status(id: i32) -> VoiceStatus {
    with_instance(id, VoiceStatus::of).unwrap_or(VoiceStatus::GONE)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_instance_set_looping(id: i32, looping: bool) {
    with_instance(id, |voice| voice.adjust(|options| options.looping = looping));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_instance_set_volume(id: i32, volume: f32) {
    with_instance(id, |voice| voice.adjust(|options| options.volume = volume));
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_instance_seek(id: i32, seconds: f32) -> bool {
    with_instance(id, |voice| voice.seek(seconds)).unwrap_or(false)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn cocos_audio_instance_name(id: i32, out: StringSink) {
    out.put(instances().origin(id).unwrap_or_default().0);
}

/// The key of its profile, or zero.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_instance_profile(id: i32) -> usize {
    with_instance(id, |_| ()).map_or(0, |()| instances().origin(id).unwrap_or_default().1)
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_instances_enabled() -> bool {
    instances().is_enabled()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_instances_enable(enabled: bool) {
    instances().set_enabled(&mut mixer(), enabled);
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_instances_limit() -> usize {
    instances().limit()
}

#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_instances_set_limit(limit: usize) -> bool {
    instances().set_limit(limit)
}

/// The function is called on the engine's thread, in the next frame.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_post(data: HostData, call: extern "C-unwind" fn(cx: &mut Cx, data: *mut c_void)) {
    let posted = Posted { data, call };
    audio::post(move |cx| posted.run(cx));
}

/// The function is called on the engine's thread, if the voice reaches its end.
#[unsafe(no_mangle)]
pub extern "C" fn cocos_audio_on_finish(
    id: i32,
    data: HostData,
    call: extern "C-unwind" fn(cx: &mut Cx, data: *mut c_void),
) {
    let posted = Posted { data, call };
    audio::post(move |cx| audio::on_finish(cx, id, move |cx| posted.run(cx)));
}
