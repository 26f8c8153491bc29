// One piece of music and many effects, in both dialects. Volumes run from 0 to 1. Any thread may call.
#pragma once

#include <ctype.h>
#include <stddef.h>
#include <string.h>

namespace CocosDenshion {

class SimpleAudioEngine {
public:
    SimpleAudioEngine() = default;
    virtual ~SimpleAudioEngine() = default;

    static SimpleAudioEngine* getInstance();
    static SimpleAudioEngine* sharedEngine() { return getInstance(); }
    // Stops and unloads everything, and restores the volumes. The instance stays usable.
    static void end();

    virtual void preloadBackgroundMusic(const char* filePath);
    virtual void playBackgroundMusic(const char* filePath, bool loop = false);
    virtual void stopBackgroundMusic(bool releaseData = false);
    virtual void pauseBackgroundMusic();
    virtual void resumeBackgroundMusic();
    virtual void rewindBackgroundMusic();
    // On a desktop, no other program's music rules out the game's.
    virtual bool willPlayBackgroundMusic() { return true; }
    virtual bool isBackgroundMusicPlaying();
    virtual float getBackgroundMusicVolume();
    virtual void setBackgroundMusicVolume(float volume);

    virtual void preloadEffect(const char* filePath);
    virtual void unloadEffect(const char* filePath);
    // Returns 0 if the file cannot be played.
    virtual unsigned int playEffect(const char* filePath, bool loop = false, float pitch = 1.0f, float pan = 0.0f,
                                    float gain = 1.0f);
    virtual void pauseEffect(unsigned int soundId);
    virtual void resumeEffect(unsigned int soundId);
    virtual void stopEffect(unsigned int soundId);
    virtual void pauseAllEffects();
    virtual void resumeAllEffects();
    virtual void stopAllEffects();
    virtual float getEffectsVolume();
    virtual void setEffectsVolume(float volume);
};

}  // namespace CocosDenshion
