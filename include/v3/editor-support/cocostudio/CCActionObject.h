#pragma once

#include <cstdint>

#include "2d/CCActionInstant.h"

namespace cocos_rs {
struct UiAnimationAccess;
}

namespace cocostudio {

// One of a JSON layout's animations. It does not keep the widgets alive.
class ActionObject : public cocos2d::Ref {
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
    void play(cocos2d::CallFunc* onEnd);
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

}  // namespace cocostudio
