// Plays a step every five frames, and prints what the engine says. The argument is the folder of sounds.
#include <cstdio>
#include <thread>

#include "SimpleAudioEngine.h"
#include "audio/include/AudioEngine.h"
#include "cocos2d.h"

USING_NS_CC;
using namespace cocos2d::experimental;
using CocosDenshion::SimpleAudioEngine;

static int frames = 0;
static int music = AudioEngine::INVALID_AUDIO_ID;

static void show(const char* label, int id) {
    std::printf("%s: state %d, time %.2f of %.2f, volume %.1f, loop %d\n", label, int(AudioEngine::getState(id)),
                AudioEngine::getCurrentTime(id), AudioEngine::getDuration(id), AudioEngine::getVolume(id),
                AudioEngine::isLoop(id));
}

static void finished(int id, const std::string& path) {
    std::printf("frame %d: %s finished, %d playing\n", frames, path.c_str(), AudioEngine::getPlayingAudioCount());
    AudioEngine::stop(id);
}

static void checkLimits() {
    AudioProfile profile;
    profile.name = "one at a time";
    profile.maxInstances = 1;
    int first = AudioEngine::play2d("tone.wav", false, 1, &profile);
    std::printf("second in the profile: %d\n", AudioEngine::play2d("tone.wav", false, 1, &profile));
    std::printf("profile: %s\n", AudioEngine::getProfile(first)->name.c_str());
    AudioEngine::setFinishCallback(first, finished);
    AudioEngine::uncache("tone.wav");
    AudioEngine::setEnabled(false);
    std::printf("disabled: %d\n", AudioEngine::play2d("tone.wav"));
    AudioEngine::setEnabled(true);
}

static void step(int number) {
    switch (number) {
        case 0:
            std::thread([] {
                AudioEngine::preload("sweep.mp3", [](bool loaded) { std::printf("frame %d: loaded %d\n", frames, loaded); });
            }).join();
            SimpleAudioEngine::getInstance()->playEffect("tone.wav", true, 2, -1, 0.5f);
            break;
        case 1:
            SimpleAudioEngine::getInstance()->stopAllEffects();
            music = cocos2d::AudioEngine::play2d("sweep.ogg", true, 0.4f);
            AudioEngine::setFinishCallback(music, finished);
            break;
        case 2:
            AudioEngine::pauseAll();
            show("paused", music);
            break;
        case 3:
            AudioEngine::resume(music);
            AudioEngine::setLoop(music, false);
            AudioEngine::setVolume(music, 3);
            AudioEngine::setCurrentTime(music, 1.05f);
            show("resumed", music);
            break;
        case 4:
            show("gone", music);
            checkLimits();
            break;
        case 5: Director::getInstance()->end();
    }
}

class Player : public Application {
    bool applicationDidFinishLaunching() override {
        Director* director = Director::getInstance();
        director->setOpenGLView(GLViewImpl::createWithRect("audio", Rect(0, 0, 32, 32)));
        director->runWithScene(Scene::create());
        director->getScheduler()->scheduleUpdate(this, 0, false);
        step(0);
        return true;
    }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}

public:
    void update(float) {
        if (++frames % 5 == 0) step(frames / 5);
    }
};

int main(int, char** arguments) {
    Player player;
    FileUtils::getInstance()->addSearchPath(arguments[1]);
    return player.run();
}
