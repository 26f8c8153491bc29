#pragma once

#include <cstdarg>
#include <functional>
#include <vector>

#include "2d/CCAction.h"
#include "2d/CCAnimation.h"
#include "base/CCProtocols.h"
#include "base/CCVector.h"
#include "base/ccTypes.h"

namespace cocos2d {

class EventCustom;
class SpriteFrame;

// An action that takes time. Its first step only starts its clock.
class ActionInterval : public FiniteTimeAction {
public:
    ActionInterval();
    bool initWithDuration(float duration);

    float getElapsed() const { return _elapsed; }

    void startWithTarget(Node* target) override;
    void step(float dt) override;
    bool isDone() const override;
    ActionInterval* clone() const override;
    ActionInterval* reverse() const override;
};

class Sequence : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(Sequence, Sequence);
    ~Sequence() override;

    // The list ends with a null.
    static Sequence* create(FiniteTimeAction* first, ...);
    static Sequence* create(const Vector<FiniteTimeAction*>& actions);
    static Sequence* createWithVariableList(FiniteTimeAction* first, va_list rest);
    static Sequence* createWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second);
    bool init(const Vector<FiniteTimeAction*>& actions);
    bool initWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second);

protected:
    FiniteTimeAction* _actions[2] = {};
    float _split = 0;
    int _last = -1;
};

class Spawn : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(Spawn, Spawn);
    ~Spawn() override;

    // The list ends with a null.
    static Spawn* create(FiniteTimeAction* first, ...);
    static Spawn* create(const Vector<FiniteTimeAction*>& actions);
    static Spawn* createWithVariableList(FiniteTimeAction* first, va_list rest);
    static Spawn* createWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second);
    bool init(const Vector<FiniteTimeAction*>& actions);
    bool initWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second);

protected:
    FiniteTimeAction* _one = nullptr;
    FiniteTimeAction* _two = nullptr;
};

class Repeat : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(Repeat, Repeat);
    ~Repeat() override;

    static Repeat* create(FiniteTimeAction* action, unsigned int times);
    bool initWithAction(FiniteTimeAction* action, unsigned int times);

    FiniteTimeAction* getInnerAction() { return _innerAction; }
    void setInnerAction(FiniteTimeAction* action);

protected:
    FiniteTimeAction* _innerAction = nullptr;
    unsigned int _times = 0;
    unsigned int _total = 0;
    float _nextDt = 0;
    bool _actionInstant = false;
};

// It does nothing inside a Sequence or a Spawn.
class RepeatForever : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(RepeatForever, RepeatForever);
    ~RepeatForever() override;

    static RepeatForever* create(ActionInterval* action);
    bool initWithAction(ActionInterval* action);

    ActionInterval* getInnerAction() { return _innerAction; }
    void setInnerAction(ActionInterval* action);

protected:
    ActionInterval* _innerAction = nullptr;
};

class ReverseTime : public ActionInterval {
public:
    // Its reverse is really a clone of what it wraps.
    COCOS_RS_ACTION_FAMILY(ReverseTime, ReverseTime);
    ~ReverseTime() override;

    // It wraps a clone of the action.
    static ReverseTime* create(FiniteTimeAction* action);
    bool initWithAction(FiniteTimeAction* action);

protected:
    FiniteTimeAction* _other = nullptr;
};

class TargetedAction : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(TargetedAction, TargetedAction);
    ~TargetedAction() override;

    static TargetedAction* create(Node* target, FiniteTimeAction* action);
    bool initWithTarget(Node* target, FiniteTimeAction* action);

    Node* getForcedTarget() { return _forcedTarget; }
    const Node* getForcedTarget() const { return _forcedTarget; }
    void setForcedTarget(Node* target);

protected:
    FiniteTimeAction* _action = nullptr;
    Node* _forcedTarget = nullptr;
};

class DelayTime : public ActionInterval {
public:
    COCOS_RS_ACTION(DelayTime, DelayTime);

    static DelayTime* create(float duration);
};

class Animate : public ActionInterval {
    const void* _animateClass;

public:
    COCOS_RS_ACTION_FAMILY(Animate, Animate);
    ~Animate() override;

    static Animate* create(Animation* animation);
    bool initWithAnimation(Animation* animation);

    Animation* getAnimation() { return _animation; }
    const Animation* getAnimation() const { return _animation; }
    void setAnimation(Animation* animation);
    int getCurrentFrameIndex() { return _currFrameIndex; }

protected:
    Animation* _animation = nullptr;
    SpriteFrame* _origFrame = nullptr;
    int _nextFrame = 0;
    int _currFrameIndex = 0;
    unsigned int _executedLoops = 0;

private:
    float _unitsShown = 0;
    bool _backwards = false;
};

// Calls a function with each value on the way from one number to another.
class ActionFloat : public ActionInterval {
    bool (*_report)();

public:
    typedef std::function<void(float value)> ActionFloatCallback;

    COCOS_RS_ACTION_FAMILY(ActionFloat, ActionFloat);

    static ActionFloat* create(float duration, float from, float to, ActionFloatCallback callback);
    bool initWithDuration(float duration, float from, float to, ActionFloatCallback callback);

protected:
    float _from = 0, _to = 0, _delta = 0;
    ActionFloatCallback _callback;
};

}  // namespace cocos2d

#include "2d/CCActionProperty.h"
