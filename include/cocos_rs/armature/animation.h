// Playing the movements of an armature.
#pragma once

#include <functional>

#include "cocos_rs/armature/data.h"

COCOS_RS_STUDIO_BEGIN

enum AnimationType {
    SINGLE_FRAME = -4,
    ANIMATION_NO_LOOP,
    ANIMATION_TO_LOOP_FRONT,
    ANIMATION_TO_LOOP_BACK,
    ANIMATION_LOOP_FRONT,
    ANIMATION_LOOP_BACK,
    ANIMATION_MAX,
};
enum MovementEventType { START, COMPLETE, LOOP_COMPLETE };

typedef void (cocos_rs::rig::Object::*SEL_MovementEventCallFunc)(CCArmature*, MovementEventType, cocos_rs::rig::Text);
typedef void (cocos_rs::rig::Object::*SEL_FrameEventCallFunc)(CCBone*, cocos_rs::rig::Text, int, int);
#define movementEvent_selector(method) (COCOS_RS_STUDIO_NAMESPACE::SEL_MovementEventCallFunc)(&method)
#define frameEvent_selector(method) (COCOS_RS_STUDIO_NAMESPACE::SEL_FrameEventCallFunc)(&method)

// How far a movement has got.
class COCOS_RS_NAMED(ProcessBase) : public cocos_rs::rig::Object {
public:
    virtual void pause();
    virtual void resume();
    virtual void stop();

    int getCurrentFrameIndex() const;
    float getCurrentPercent() const;
    int getRawDuration() const;
    AnimationType getLoopType() const;
    float getProcessScale() const;
    void setProcessScale(float scale);
    bool isPause() const;
    void setIsPause(bool paused);
    bool isComplete() const;
    void setIsComplete(bool complete);
    bool isPlaying() const;
    void setIsPlaying(bool playing);
    bool getIsPause() const { return isPause(); }
    bool getIsComplete() const { return isComplete(); }
    bool getIsPlaying() const { return isPlaying(); }

protected:
    explicit COCOS_RS_NAMED(ProcessBase)(CocosRigClock* clock) : _clock(clock) {}

private:
    CocosRigClock* _clock;
};

// One bone's part in the movement.
class COCOS_RS_NAMED(Tween) : public CCProcessBase {
public:
    COCOS_RS_NAMED(Tween)(cocos_rs::rig::Node* bone, CocosRigClock* clock) : CCProcessBase(clock), _bone(bone) {}

    void gotoAndPlay(int frame);
    void gotoAndPause(int frame) { gotoAndPlay(frame), pause(); }

private:
    cocos_rs::rig::Node* _bone;
};

class COCOS_RS_NAMED(ArmatureAnimation) : public CCProcessBase {
public:
    COCOS_RS_NAMED(ArmatureAnimation)(CCArmature* armature, CocosArmatureFields* fields);
    ~COCOS_RS_NAMED(ArmatureAnimation)() override;

    // -1 leaves a number as the file has it. `durationTo` is the frames that the bones take to reach the first pose.
#if COCOS_RS_DIALECT == 2
    void play(const char* name, int durationTo = -1, int durationTween = -1, int loop = -1,
              int easing = TWEEN_EASING_MAX);
    void playWithIndex(int index, int durationTo = -1, int durationTween = -1, int loop = -1,
                       int easing = TWEEN_EASING_MAX);
    void playByIndex(int index, int durationTo = -1, int durationTween = -1, int loop = -1,
                     int easing = TWEEN_EASING_MAX) {
        playWithIndex(index, durationTo, durationTween, loop, easing);
    }
    // Of CCString, and of CCInteger.
    void playWithArray(CCArray* names, int durationTo = -1, bool loop = true);
    void playWithIndexArray(CCArray* indexes, int durationTo = -1, bool loop = true);
#else
    void play(const std::string& name, int durationTo = -1, int loop = -1);
    void playWithIndex(int index, int durationTo = -1, int loop = -1);
    void playByIndex(int index, int durationTo = -1, int loop = -1) { playWithIndex(index, durationTo, loop); }
#endif
    void playWithNames(const std::vector<std::string>& names, int durationTo = -1, bool loop = true);
    void playWithIndexes(const std::vector<int>& indexes, int durationTo = -1, bool loop = true);
    void gotoAndPlay(int frame);
    void gotoAndPause(int frame);
    void pause() override;
    void resume() override;
    void stop() override;
    void update(float dt) COCOS_RS_MEMBER(, override);

    void setSpeedScale(float scale);
    float getSpeedScale() const;
    void setAnimationScale(float scale) { setSpeedScale(scale); }
    float getAnimationScale() const { return getSpeedScale(); }

    // Empty once the movement is complete.
    std::string getCurrentMovementID() const;
    cocos_rs::rig::Count getMovementCount() const;
    CCAnimationData* getAnimationData() const;

    // A target is not retained, and hears nothing once it is destroyed.
    void setMovementEventCallFunc(cocos_rs::rig::Object* target, SEL_MovementEventCallFunc method);
    void setFrameEventCallFunc(cocos_rs::rig::Object* target, SEL_FrameEventCallFunc method);
    void setMovementEventCallFunc(std::function<void(CCArmature*, MovementEventType, const std::string&)> listener) {
        _movementListener = std::move(listener);
    }
    // The numbers are the key's frame, and the frame at which it was noticed.
    void setFrameEventCallFunc(std::function<void(CCBone*, const std::string&, int, int)> listener) {
        _frameListener = std::move(listener);
    }

    cocos_rs::rig::Object* getUserObject() const { return _userObject; }
    void setUserObject(cocos_rs::rig::Object* object);

private:
    friend struct cocos_rs::ArmatureBridge;

    CCArmature* _armature;
    CocosArmatureFields* _fields;
    mutable CCAnimationData* _data = nullptr;
    cocos_rs::rig::Object* _userObject = nullptr;
    SEL_MovementEventCallFunc _movementMethod = nullptr;
    SEL_FrameEventCallFunc _frameMethod = nullptr;
    std::function<void(CCArmature*, MovementEventType, const std::string&)> _movementListener;
    std::function<void(CCBone*, const std::string&, int, int)> _frameListener;
};

COCOS_RS_STUDIO_END
