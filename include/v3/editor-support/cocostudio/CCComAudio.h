#pragma once

#include "2d/CCComponent.h"
#include "base/CCProtocols.h"
#include "cocos_rs/simple_audio_engine.h"
#include "editor-support/cocostudio/CCComBase.h"

namespace cocostudio {

// A node's way to SimpleAudioEngine, with a file of its own. All sound stops when the node leaves the scene.
class ComAudio : public cocos2d::Component, public cocos2d::PlayableProtocol {
    DECLARE_CLASS_COMPONENT_INFO
    static const std::string COMPONENT_NAME;

    static ComAudio* create();
    ComAudio();

    void onExit() override { onRemove(); }
    void onRemove() override;
    void start() override { _startedSoundId = playEffect(); }
    void stop() override { stopEffect(_startedSoundId); }

    const char* getFile() { return _filePath.c_str(); }
    void setFile(const char* file) { _filePath = file; }
    bool isLoop() { return _loop; }
    void setLoop(bool loop) { _loop = loop; }

    void end() { CocosDenshion::SimpleAudioEngine::end(); }

    void preloadBackgroundMusic(const char* file);
    void playBackgroundMusic() { playBackgroundMusic(getFile(), _loop); }
    void playBackgroundMusic(const char* file, bool loop = false) { engine()->playBackgroundMusic(file, loop); }
    void stopBackgroundMusic(bool releaseData = false) { engine()->stopBackgroundMusic(releaseData); }
    void pauseBackgroundMusic() { engine()->pauseBackgroundMusic(); }
    void resumeBackgroundMusic() { engine()->resumeBackgroundMusic(); }
    void rewindBackgroundMusic() { engine()->rewindBackgroundMusic(); }
    bool willPlayBackgroundMusic() { return engine()->willPlayBackgroundMusic(); }
    bool isBackgroundMusicPlaying() { return engine()->isBackgroundMusicPlaying(); }
    float getBackgroundMusicVolume() { return engine()->getBackgroundMusicVolume(); }
    void setBackgroundMusicVolume(float volume) { engine()->setBackgroundMusicVolume(volume); }

    void preloadEffect(const char* file);
    void unloadEffect(const char* file) { engine()->unloadEffect(file); }
    unsigned int playEffect() { return playEffect(getFile(), _loop); }
    unsigned int playEffect(const char* file, bool loop = false) { return engine()->playEffect(file, loop); }
    void pauseEffect(unsigned int soundId) { engine()->pauseEffect(soundId); }
    void resumeEffect(unsigned int soundId) { engine()->resumeEffect(soundId); }
    void stopEffect(unsigned int soundId) { engine()->stopEffect(soundId); }
    void pauseAllEffects() { engine()->pauseAllEffects(); }
    void resumeAllEffects() { engine()->resumeAllEffects(); }
    void stopAllEffects() { engine()->stopAllEffects(); }
    float getEffectsVolume() { return engine()->getEffectsVolume(); }
    void setEffectsVolume(float volume) { engine()->setEffectsVolume(volume); }

private:
    static CocosDenshion::SimpleAudioEngine* engine() { return CocosDenshion::SimpleAudioEngine::getInstance(); }

    std::string _filePath;
    bool _loop = false;
    unsigned int _startedSoundId = 0;
};

}  // namespace cocostudio
