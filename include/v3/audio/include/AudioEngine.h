// Sounds that are controlled one by one. Any thread may call; callbacks arrive on the engine's.
#pragma once

#include <functional>
#include <list>
#include <string>
#include <unordered_map>

#include "platform/CCPlatformConfig.h"
#include "platform/CCPlatformMacros.h"

// Windows headers define it.
#undef ERROR

namespace cocos2d {
namespace experimental {

// Limits shared by the sounds that are played with profiles of one name. Zero means no limit.
class AudioProfile {
public:
    std::string name;
    unsigned int maxInstances = 0;
    double minDelay = 0.0;
};

class AudioEngine {
public:
    enum class AudioState { ERROR = -1, INITIALIZING, PLAYING, PAUSED };

    static const int INVALID_AUDIO_ID = -1;
    static const float TIME_UNKNOWN;

    static bool lazyInit();
    static void end();
    static void setEnabled(bool isEnabled);
    static bool isEnabled();
    static int getMaxAudioInstance();
    static bool setMaxAudioInstance(int maxInstances);
    static int getPlayingAudioCount();

    static AudioProfile* getDefaultProfile();
    static AudioProfile* getProfile(int audioID);
    static AudioProfile* getProfile(const std::string& profileName);

    static void preload(const std::string& filePath) { preload(filePath, nullptr); }
    static void preload(const std::string& filePath, std::function<void(bool isSuccess)> callback);
    static void uncache(const std::string& filePath);
    static void uncacheAll();

    static int play2d(const std::string& filePath, bool loop = false, float volume = 1.0f,
                      const AudioProfile* profile = nullptr);
    static void pause(int audioID);
    static void resume(int audioID);
    static void stop(int audioID);
    static void pauseAll();
    static void resumeAll();
    static void stopAll();

    static void setLoop(int audioID, bool loop);
    static bool isLoop(int audioID);
    static void setVolume(int audioID, float volume);
    static float getVolume(int audioID);
    static bool setCurrentTime(int audioID, float seconds);
    static float getCurrentTime(int audioID);
    static float getDuration(int audioID);
    static AudioState getState(int audioID);
    // It gets the id and the path that was played. A sound that is stopped does not call it.
    static void setFinishCallback(int audioID, const std::function<void(int, const std::string&)>& callback);
};

}  // namespace experimental

// Where 4.0 has them.
using experimental::AudioEngine;
using experimental::AudioProfile;

}  // namespace cocos2d
