#pragma once

#include <cstdarg>
#include <vector>

#include "CCProtocols.h"
#include "actions/CCAction.h"
#include "base_nodes/CCNode.h"
#include "sprite_nodes/CCAnimation.h"
#include "sprite_nodes/CCSpriteFrame.h"

namespace cocos2d {

// An action that takes time. Its first step only starts its clock.
class CCActionInterval : public CCFiniteTimeAction {
public:
    COCOS_RS_ACTION(CCActionInterval, CCActionInterval);

    static CCActionInterval* create(float duration);
    bool initWithDuration(float duration);

    float getElapsed() { return m_elapsed; }

    void startWithTarget(CCNode* target) override;
    void step(float dt) override;
    bool isDone() override;
};

class CCSequence : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCSequence, CCActionInterval);
    ~CCSequence() override;

    // The list ends with a null.
    static CCSequence* create(CCFiniteTimeAction* first, ...);
    static CCSequence* create(CCArray* actions);
    static CCSequence* createWithVariableList(CCFiniteTimeAction* first, va_list rest);
    static CCSequence* createWithTwoActions(CCFiniteTimeAction* first, CCFiniteTimeAction* second);
    bool initWithTwoActions(CCFiniteTimeAction* first, CCFiniteTimeAction* second);

protected:
    CCFiniteTimeAction* m_pActions[2] = {};
    float m_split = 0;
    int m_last = -1;
};

class CCSpawn : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCSpawn, CCActionInterval);
    ~CCSpawn() override;

    // The list ends with a null.
    static CCSpawn* create(CCFiniteTimeAction* first, ...);
    static CCSpawn* create(CCArray* actions);
    static CCSpawn* createWithVariableList(CCFiniteTimeAction* first, va_list rest);
    static CCSpawn* createWithTwoActions(CCFiniteTimeAction* first, CCFiniteTimeAction* second);
    bool initWithTwoActions(CCFiniteTimeAction* first, CCFiniteTimeAction* second);

protected:
    CCFiniteTimeAction* m_pOne = nullptr;
    CCFiniteTimeAction* m_pTwo = nullptr;
};

class CCRepeat : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCRepeat, CCActionInterval);
    ~CCRepeat() override;

    static CCRepeat* create(CCFiniteTimeAction* action, unsigned int times);
    bool initWithAction(CCFiniteTimeAction* action, unsigned int times);

    CCFiniteTimeAction* getInnerAction() { return m_pInnerAction; }
    void setInnerAction(CCFiniteTimeAction* action);

protected:
    CCFiniteTimeAction* m_pInnerAction = nullptr;
    unsigned int m_uTimes = 0;
    unsigned int m_uTotal = 0;
    float m_fNextDt = 0;
    bool m_bActionInstant = false;
};

// It does nothing inside a CCSequence or a CCSpawn.
class CCRepeatForever : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCRepeatForever, CCActionInterval);
    ~CCRepeatForever() override;

    static CCRepeatForever* create(CCActionInterval* action);
    bool initWithAction(CCActionInterval* action);

    CCActionInterval* getInnerAction() { return m_pInnerAction; }
    void setInnerAction(CCActionInterval* action);

protected:
    CCActionInterval* m_pInnerAction = nullptr;
};

class CCReverseTime : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCReverseTime, CCActionInterval);
    ~CCReverseTime() override;

    static CCReverseTime* create(CCFiniteTimeAction* action);
    bool initWithAction(CCFiniteTimeAction* action);

protected:
    CCFiniteTimeAction* m_pOther = nullptr;
};

class CCTargetedAction : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCTargetedAction, CCActionInterval);
    ~CCTargetedAction() override;

    static CCTargetedAction* create(CCNode* target, CCFiniteTimeAction* action);
    bool initWithTarget(CCNode* target, CCFiniteTimeAction* action);

    virtual CCNode* getForcedTarget() const { return m_pForcedTarget; }
    virtual void setForcedTarget(CCNode* target);

protected:
    CCFiniteTimeAction* m_pAction = nullptr;
    CCNode* m_pForcedTarget = nullptr;
};

class CCDelayTime : public CCActionInterval {
public:
    COCOS_RS_ACTION(CCDelayTime, CCActionInterval);

    static CCDelayTime* create(float duration);
};

class CCAnimate : public CCActionInterval {
    const void* m_pAnimateClass;

public:
    COCOS_RS_ACTION_FAMILY(CCAnimate, CCActionInterval);
    ~CCAnimate() override;

    static CCAnimate* create(CCAnimation* animation);
    bool initWithAnimation(CCAnimation* animation);

    virtual CCAnimation* getAnimation() const { return m_pAnimation; }
    virtual void setAnimation(CCAnimation* animation);

protected:
    CCAnimation* m_pAnimation = nullptr;
    CCSpriteFrame* m_pOrigFrame = nullptr;
    int m_nNextFrame = 0;
    int m_nCurrentFrame = 0;
    unsigned int m_uExecutedLoops = 0;

private:
    float m_fUnitsShown = 0;
    bool m_bBackwards = false;
};

}  // namespace cocos2d

#include "actions/CCActionProperty.h"
