#pragma once

#include <cstdint>
#include <string>

#include "base/CCRef.h"
#include "cocos_rs/action_class.h"
#include "math/CCGeometry.h"

// The constructor and the copies of a concrete action class.
#define COCOS_RS_ACTION(Class, Reversed) \
    Class();                             \
    Class* clone() const override;       \
    Reversed* reverse() const override

// The same for the first class of a family, which also runs its actions.
#define COCOS_RS_ACTION_FAMILY(Class, Reversed) \
    COCOS_RS_ACTION(Class, Reversed);           \
    COCOS_RS_ACTION_STEPS(Node, const)

namespace cocos2d {

class ActionInterval;
class Node;
class RepeatForever;

enum { kActionUpdate };

class Action : public Ref, public Clonable {
public:
    static const int INVALID_TAG = -1;

    Action();
    Action(const Action&) = delete;
    Action& operator=(const Action&) = delete;

    virtual std::string description() const;
    Action* clone() const override;
    virtual Action* reverse() const;

    virtual void startWithTarget(Node* target);
    virtual void step(float dt);
    // `time` goes from 0 to 1, and past them under some eases.
    virtual void update(float time);
    // Called when the action finishes, but not when it is removed early.
    virtual void stop();
    virtual bool isDone() const;

    Node* getTarget() const { return _target; }
    void setTarget(Node* target) { _target = target; }
    Node* getOriginalTarget() const { return _originalTarget; }
    void setOriginalTarget(Node* target) { _originalTarget = target; }
    int getTag() const { return _tag; }
    void setTag(int tag) { _tag = tag; }
    unsigned int getFlags() const { return _flags; }
    void setFlags(unsigned int flags) { _flags = flags; }

protected:
    friend struct cocos_rs::ActionBridge;

    float _duration = 0;
    float _elapsed = 0;
    bool _firstTick = true;
    bool _done = false;
    int _tag = INVALID_TAG;
    unsigned int _flags = 0;
    Node* _originalTarget = nullptr;
    Node* _target = nullptr;

private:
    std::uint64_t _engine[4];
};

class FiniteTimeAction : public Action {
public:
    float getDuration() const { return _duration; }
    void setDuration(float duration) { _duration = duration; }

    FiniteTimeAction* clone() const override;
    FiniteTimeAction* reverse() const override;
};

// Runs an action faster or slower. It cannot be part of a Sequence.
class Speed : public Action {
public:
    COCOS_RS_ACTION_FAMILY(Speed, Speed);
    ~Speed() override;

    static Speed* create(ActionInterval* action, float speed);
    bool initWithAction(ActionInterval* action, float speed);

    float getSpeed() const { return _speed; }
    void setSpeed(float speed) { _speed = speed; }
    ActionInterval* getInnerAction() const { return _innerAction; }
    void setInnerAction(ActionInterval* action);

protected:
    ActionInterval* _innerAction = nullptr;
    float _speed = 0;
};

// Moves its target so that another node stays in the middle of the screen.
class Follow : public Action {
public:
    COCOS_RS_ACTION_FAMILY(Follow, Follow);
    ~Follow() override;

    static Follow* create(Node* followedNode, const Rect& rect = Rect::ZERO);
    static Follow* createWithOffset(Node* followedNode, float xOffset, float yOffset, const Rect& rect = Rect::ZERO);
    bool initWithTarget(Node* followedNode, const Rect& rect = Rect::ZERO);
    bool initWithTargetAndOffset(Node* followedNode, float xOffset, float yOffset, const Rect& rect = Rect::ZERO);

    bool isBoundarySet() const { return _boundarySet; }
    void setBoundarySet(bool value) { _boundarySet = value; }
    void setBoudarySet(bool value) { setBoundarySet(value); }

protected:
    Node* _followedNode = nullptr;
    Vec2 _halfScreenSize;
    Vec2 _fullScreenSize;
    float _leftBoundary = 0, _bottomBoundary = 0;
    float _rightBoundary = 0, _topBoundary = 0;
    float _offsetX = 0, _offsetY = 0;
    Rect _worldRect;
    bool _boundarySet = false;
    bool _boundaryFullyCovered = false;
};

}  // namespace cocos2d
