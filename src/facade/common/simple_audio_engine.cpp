#include "cocos_rs/simple_audio_engine.h"

#include "cocos_rs/abi/audio.h"
#include "common/bridge.h"

using cocos_rs::abi;

namespace CocosDenshion {
namespace {

void commandMusic(CocosVoiceCommand command) { cocos_audio_command_all(CocosBus_Music, command); }
void commandEffects(CocosVoiceCommand command) { cocos_audio_command_all(CocosBus_Effects, command); }
void commandEffect(CocosVoiceCommand command, unsigned int id) { cocos_audio_command(CocosBus_Effects, command, id); }

void reset(CocosBus bus) {
    cocos_audio_unload_all(bus);
    cocos_audio_set_volume(bus, 1);
}

}  // namespace

SimpleAudioEngine* SimpleAudioEngine::getInstance() {
    // Never destroyed, since games keep the pointer past `end` and use it in static destructors.
    static SimpleAudioEngine* instance = new SimpleAudioEngine();
    return instance;
}

void SimpleAudioEngine::end() {
    reset(CocosBus_Music);
    reset(CocosBus_Effects);
}

void SimpleAudioEngine::preloadBackgroundMusic(const char* filePath) { cocos_audio_load(abi(filePath)); }
void SimpleAudioEngine::playBackgroundMusic(const char* filePath, bool loop) {
    commandMusic(CocosVoiceCommand_Stop);
    cocos_audio_play(CocosBus_Music, abi(filePath), {loop, 1, 1, 0});
}
void SimpleAudioEngine::stopBackgroundMusic(bool releaseData) { cocos_audio_stop_music(releaseData); }
void SimpleAudioEngine::pauseBackgroundMusic() { commandMusic(CocosVoiceCommand_Pause); }
void SimpleAudioEngine::resumeBackgroundMusic() { commandMusic(CocosVoiceCommand_Resume); }
void SimpleAudioEngine::rewindBackgroundMusic() { commandMusic(CocosVoiceCommand_Rewind); }
bool SimpleAudioEngine::isBackgroundMusicPlaying() { return cocos_audio_is_playing(CocosBus_Music); }
float SimpleAudioEngine::getBackgroundMusicVolume() { return cocos_audio_volume(CocosBus_Music); }
void SimpleAudioEngine::setBackgroundMusicVolume(float volume) { cocos_audio_set_volume(CocosBus_Music, volume); }

void SimpleAudioEngine::preloadEffect(const char* filePath) { cocos_audio_load(abi(filePath)); }
void SimpleAudioEngine::unloadEffect(const char* filePath) { cocos_audio_unload(CocosBus_Effects, abi(filePath)); }
unsigned int SimpleAudioEngine::playEffect(const char* filePath, bool loop, float pitch, float pan, float gain) {
    return cocos_audio_play(CocosBus_Effects, abi(filePath), {loop, gain, pitch, pan});
}
void SimpleAudioEngine::pauseEffect(unsigned int soundId) { commandEffect(CocosVoiceCommand_Pause, soundId); }
void SimpleAudioEngine::resumeEffect(unsigned int soundId) { commandEffect(CocosVoiceCommand_Resume, soundId); }
void SimpleAudioEngine::stopEffect(unsigned int soundId) { commandEffect(CocosVoiceCommand_Stop, soundId); }
void SimpleAudioEngine::pauseAllEffects() { commandEffects(CocosVoiceCommand_Pause); }
void SimpleAudioEngine::resumeAllEffects() { commandEffects(CocosVoiceCommand_Resume); }
void SimpleAudioEngine::stopAllEffects() { commandEffects(CocosVoiceCommand_Stop); }
float SimpleAudioEngine::getEffectsVolume() { return cocos_audio_volume(CocosBus_Effects); }
void SimpleAudioEngine::setEffectsVolume(float volume) { cocos_audio_set_volume(CocosBus_Effects, volume); }

}  // namespace CocosDenshion
