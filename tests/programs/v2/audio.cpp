// Plays a step every five frames, and prints what the engine says. The argument is the folder of sounds.
#include <cstdio>

#include "SimpleAudioEngine.h"
#include "cocos2d.h"

USING_NS_CC;
using CocosDenshion::SimpleAudioEngine;

class Player : public CCApplication, public CCObject {
    bool applicationDidFinishLaunching() override {
        CCDirector* director = CCDirector::sharedDirector();
        director->setOpenGLView(CCEGLView::sharedOpenGLView());
        director->runWithScene(CCScene::create());
        director->getScheduler()->scheduleUpdateForTarget(this, 0, false);
        step(0);
        return true;
    }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}

    void update(float) override {
        if (++m_frames % 5 == 0) step(m_frames / 5);
    }

    void step(int number) {
        SimpleAudioEngine* audio = SimpleAudioEngine::sharedEngine();
        switch (number) {
            case 0:
                audio->setBackgroundMusicVolume(0.5f);
                audio->playBackgroundMusic("TONE.WAV", true);
                break;
            case 1: audio->pauseBackgroundMusic(); break;
            case 2:
                audio->setEffectsVolume(0.2f);
                m_effect = audio->playEffect("tone.wav", true);
                break;
            case 3:
                audio->stopEffect(m_effect);
                audio->resumeBackgroundMusic();
                break;
            case 4: audio->playBackgroundMusic("tone.wav"); break;
            case 5:
                for (const char* name : {"README.md", "README.md", "absent.wav", "absent.wav"}) {
                    audio->stopEffect(audio->playEffect(name));
                }
                audio->playEffect("tone.wav", true);
                audio->pauseAllEffects();
                break;
            case 6: audio->resumeAllEffects(); break;
            case 7: SimpleAudioEngine::end(); break;
            default: CCDirector::sharedDirector()->end(); return;
        }
        std::printf("%d", audio->isBackgroundMusicPlaying());
    }

    int m_frames = 0;
    unsigned int m_effect = 0;
};

int main(int, char** arguments) {
    Player player;
    CCFileUtils::sharedFileUtils()->addSearchPath(arguments[1]);
    CCEGLView::sharedOpenGLView()->setFrameSize(32, 32);
    return player.run();
}
