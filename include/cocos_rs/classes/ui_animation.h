// The animations of Cocos Studio 1's layouts.
#pragma once

#include <cstdint>

#include "cocos_rs/studio_namespace.h"

#define COCOS_RS_UI_ANIMATIONS COCOS_RS_MEMBER(ActionManagerEx, ActionManager)

namespace cocos_rs {
struct UiAnimationAccess;
}

COCOS_RS_STUDIO_BEGIN

// One of a JSON layout's animations. It does not keep the widgets alive.
class ActionObject : public cocos2d::COCOS_RS_MEMBER(Ref, CCObject) {
public:
    ActionObject();
    ActionObject(const ActionObject&) = delete;
    ActionObject& operator=(const ActionObject&) = delete;
    ~ActionObject() override;

    const char* getName();
    void setName(const char* name);
    bool getLoop() { return _loop; }
    void setLoop(bool loop) { _loop = loop; }
    // The seconds of one frame.
    float getUnitTime() { return _fUnitTime; }
    void setUnitTime(float seconds) { _fUnitTime = seconds; }
    float getCurrentTime() { return _currentTime; }
    void setCurrentTime(float seconds) { _currentTime = seconds; }
    float getTotalTime() { return _fTotalTime; }
    bool isPlaying() { return _bPlaying; }

    // It always starts from the beginning. The action is executed at each end from then on.
    void play();
    void play(cocos2d::COCOS_RS_NAMED(CallFunc) * onEnd);
    void stop();
    void pause() { stop(); }
    void updateToFrameByTime(float seconds);

protected:
    friend struct cocos_rs::UiAnimationAccess;

    float _fUnitTime = 0.1f;
    float _currentTime = 0;
    float _fTotalTime = 0;
    bool _loop = false;
    bool _bPlaying = false;

private:
    std::uint64_t _engine[10];
};

// Has the animations of each layout that GUIReader has read, by the file's name without its folder.
class COCOS_RS_UI_ANIMATIONS : public cocos2d::COCOS_RS_MEMBER(Ref, CCObject) {
public:
    static COCOS_RS_UI_ANIMATIONS* getInstance();
    static void destroyInstance() { getInstance()->releaseActions(); }
    static COCOS_RS_UI_ANIMATIONS* shareManager() { return getInstance(); }
    static void purge() { destroyInstance(); }

    // Each gives null if there is no such animation.
    ActionObject* getActionByName(const char* jsonName, const char* actionName);
    ActionObject* playActionByName(const char* jsonName, const char* actionName);
    ActionObject* playActionByName(const char* jsonName, const char* actionName,
                                   cocos2d::COCOS_RS_NAMED(CallFunc) * onEnd);
    ActionObject* stopActionByName(const char* jsonName, const char* actionName);

    void releaseActions();
};

COCOS_RS_STUDIO_END
