#pragma once

#include <functional>
#include <map>

#include "2d/CCAction.h"
#include "base/CCProtocols.h"
#include "editor-support/cocostudio/ActionTimeline/CCTimeLine.h"

namespace cocostudio {
namespace timeline {

struct AnimationInfo {
    AnimationInfo() {}
    AnimationInfo(const std::string& clipName, int start, int end) : name(clipName), startIndex(start), endIndex(end) {}

    std::string name;
    int startIndex = 0;
    int endIndex = 0;
    std::function<void()> clipEndCallBack;
};
typedef AnimationInfo AnimationClip;

// As a node's user object, it gives the node an action tag, as early versions did.
class ActionTimelineData : public cocos2d::Ref {
public:
    static ActionTimelineData* create(int actionTag);
    virtual bool init(int actionTag);

    virtual int getActionTag() const { return _actionTag; }
    virtual void setActionTag(int actionTag) { _actionTag = actionTag; }

protected:
    int _actionTag = 0;
};

// It stays on the node that runs it, and moves that node's descendants once it is told to play.
class ActionTimeline : public cocos2d::Action, public cocos2d::PlayableProtocol {
public:
    static ActionTimeline* create();
    ActionTimeline();
    ~ActionTimeline() override;
    virtual bool init() { return true; }

    virtual void play(std::string animationName, bool loop);
    virtual void gotoFrameAndPlay(int startIndex);
    virtual void gotoFrameAndPlay(int startIndex, bool loop);
    virtual void gotoFrameAndPlay(int startIndex, int endIndex, bool loop);
    virtual void gotoFrameAndPlay(int startIndex, int endIndex, int currentFrameIndex, bool loop);
    virtual void gotoFrameAndPause(int startIndex);
    virtual void pause() { _playing = false; }
    virtual void resume() { _playing = true; }
    virtual bool isPlaying() const { return _playing; }

    virtual float getTimeSpeed() const { return _timeSpeed; }
    virtual void setTimeSpeed(float speed) { _timeSpeed = speed; }
    // In frames, of which there are 60 a second.
    virtual int getDuration() const { return _duration; }
    virtual void setDuration(int duration) { _duration = duration; }
    virtual int getStartFrame() const { return _startFrame; }
    virtual int getEndFrame() const { return _endFrame; }
    virtual int getCurrentFrame() const { return _currentFrame; }
    virtual void setCurrentFrame(int frameIndex);

    virtual const cocos2d::Vector<Timeline*>& getTimelines() const;
    virtual void addTimeline(Timeline* timeline);
    virtual void removeTimeline(Timeline* timeline);

    virtual void addAnimationInfo(const AnimationInfo& animationInfo);
    virtual void removeAnimationInfo(std::string animationName);
    virtual bool IsAnimationInfoExists(const std::string& animationName);
    // An unknown name gives an empty range, and logs an error.
    virtual const AnimationInfo& getAnimationInfo(const std::string& animationName);
    virtual void setAnimationEndCallFunc(const std::string animationName, std::function<void()> func);

    void setFrameEventCallFunc(std::function<void(Frame*)> listener);
    void clearFrameEventCallFunc() { setFrameEventCallFunc(nullptr); }
    void setLastFrameCallFunc(std::function<void()> listener);
    void clearLastFrameCallFunc() { setLastFrameCallFunc(nullptr); }
    virtual void addFrameEndCallFunc(int frameIndex, const std::string& funcKey, std::function<void()> func);
    virtual void removeFrameEndCallFunc(int frameIndex, const std::string& funcKey);
    virtual void removeFrameEndCallFuncs(int frameIndex);
    virtual void clearFrameEndCallFuncs();

    ActionTimeline* clone() const override;
    ActionTimeline* reverse() const override { return nullptr; }
    void startWithTarget(cocos2d::Node* target) override;
    void step(float delta) override;
    bool isDone() const override { return false; }
    void start() override { gotoFrameAndPlay(0); }
    void stop() override { pause(); }

protected:
    friend struct cocos_rs::TimelineAccess;
    friend class Frame;

    virtual void gotoFrame(int frameIndex);
    virtual void stepToFrame(int frameIndex);
    virtual void emitFrameEndCallFuncs(int frameIndex);
    virtual void emitFrameEvent(Frame* frame);

    double _time;
    int _duration;
    float _timeSpeed;
    float _frameInternal;
    int _currentFrame;
    int _startFrame;
    int _endFrame;
    bool _playing;
    bool _loop;

private:
    std::uint64_t _player[7];
    mutable cocos2d::Vector<Timeline*> _timelinesCopy;
    std::map<std::string, AnimationInfo> _animationsCopy;
};

}  // namespace timeline
}  // namespace cocostudio
