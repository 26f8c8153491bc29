#include "audio/include/AudioEngine.h"

#include <mutex>

#include "cocos_rs/abi/audio.h"
#include "common/bridge.h"
#include "common/call_if_set.h"

using cocos_rs::abi;

namespace cocos2d {
namespace experimental {
namespace {

// The engine's copies, which games change through pointers. A copy's address is its key, so none is ever removed.
class Profiles {
public:
    static Profiles& shared() {
        static Profiles* profiles = new Profiles();
        return *profiles;
    }

    AudioProfile* standard() { return &_standard; }

    AudioProfile* find(const std::string& name) {
        std::lock_guard<std::mutex> lock(_mutex);
        auto found = _named.find(name);
        return found == _named.end() ? nullptr : &found->second;
    }

    CocosAudioProfile adopt(const AudioProfile* profile) {
        std::lock_guard<std::mutex> lock(_mutex);
        const AudioProfile& kept = !profile || profile == &_standard ? _standard : (_named[profile->name] = *profile);
        return {reinterpret_cast<size_t>(&kept), kept.maxInstances, kept.minDelay};
    }

private:
    std::mutex _mutex;
    AudioProfile _standard;
    std::unordered_map<std::string, AudioProfile> _named;
};

using Task = std::function<void()>;

void command(CocosVoiceCommand command, int id) { cocos_audio_command(CocosBus_Instances, command, id); }
void commandAll(CocosVoiceCommand command) { cocos_audio_command_all(CocosBus_Instances, command); }

}  // namespace

const int AudioEngine::INVALID_AUDIO_ID;
const float AudioEngine::TIME_UNKNOWN = -1.0f;

bool AudioEngine::lazyInit() {
    cocos_audio_open();
    return true;
}

void AudioEngine::end() {
    uncacheAll();
    *getDefaultProfile() = AudioProfile();
}

void AudioEngine::setEnabled(bool isEnabled) { cocos_audio_instances_enable(isEnabled); }
bool AudioEngine::isEnabled() { return cocos_audio_instances_enabled(); }
int AudioEngine::getMaxAudioInstance() { return static_cast<int>(cocos_audio_instances_limit()); }
bool AudioEngine::setMaxAudioInstance(int maxInstances) { return cocos_audio_instances_set_limit(maxInstances); }
int AudioEngine::getPlayingAudioCount() { return static_cast<int>(cocos_audio_count(CocosBus_Instances)); }

AudioProfile* AudioEngine::getDefaultProfile() { return Profiles::shared().standard(); }
AudioProfile* AudioEngine::getProfile(int audioID) {
    return reinterpret_cast<AudioProfile*>(cocos_audio_instance_profile(audioID));
}
AudioProfile* AudioEngine::getProfile(const std::string& profileName) { return Profiles::shared().find(profileName); }

void AudioEngine::preload(const std::string& filePath, std::function<void(bool)> callback) {
    if (!isEnabled() || !cocos_audio_load(abi(filePath))) return cocos_rs::callIfSet(callback, false);
    Task report = [=] { cocos_rs::callIfSet(callback, true); };
    cocos_audio_post(cocos_rs::hostData(std::move(report)), &cocos_rs::invoke<Task, void>);
}
void AudioEngine::uncache(const std::string& filePath) { cocos_audio_unload(CocosBus_Instances, abi(filePath)); }
void AudioEngine::uncacheAll() { cocos_audio_unload_all(CocosBus_Instances); }

int AudioEngine::play2d(const std::string& filePath, bool loop, float volume, const AudioProfile* profile) {
    return cocos_audio_instance_play(abi(filePath), {loop, volume, 1, 0}, Profiles::shared().adopt(profile));
}
void AudioEngine::pause(int audioID) { command(CocosVoiceCommand_Pause, audioID); }
void AudioEngine::resume(int audioID) { command(CocosVoiceCommand_Resume, audioID); }
void AudioEngine::stop(int audioID) { command(CocosVoiceCommand_Stop, audioID); }
void AudioEngine::pauseAll() { commandAll(CocosVoiceCommand_Pause); }
void AudioEngine::resumeAll() { commandAll(CocosVoiceCommand_Resume); }
void AudioEngine::stopAll() { commandAll(CocosVoiceCommand_Stop); }

void AudioEngine::setLoop(int audioID, bool loop) { cocos_audio_instance_set_looping(audioID, loop); }
bool AudioEngine::isLoop(int audioID) { return cocos_audio_instance_status(audioID).looping; }
void AudioEngine::setVolume(int audioID, float volume) { cocos_audio_instance_set_volume(audioID, volume); }
float AudioEngine::getVolume(int audioID) { return cocos_audio_instance_status(audioID).volume; }
bool AudioEngine::setCurrentTime(int audioID, float seconds) { return cocos_audio_instance_seek(audioID, seconds); }
float AudioEngine::getCurrentTime(int audioID) { return cocos_audio_instance_status(audioID).time; }
float AudioEngine::getDuration(int audioID) { return cocos_audio_instance_status(audioID).duration; }
AudioEngine::AudioState AudioEngine::getState(int audioID) {
    return static_cast<AudioState>(cocos_audio_instance_status(audioID).state);
}

void AudioEngine::setFinishCallback(int audioID, const std::function<void(int, const std::string&)>& callback) {
    std::string path = cocos_rs::stringFrom(cocos_audio_instance_name, audioID);
    Task report = [=] { cocos_rs::callIfSet(callback, audioID, path); };
    cocos_audio_on_finish(audioID, cocos_rs::hostData(std::move(report)), &cocos_rs::invoke<Task, void>);
}

}  // namespace experimental
}  // namespace cocos2d
