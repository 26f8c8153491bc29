#pragma once

#include <cstdint>

#include "cocoa/CCGeometry.h"
#include "cocoa/CCObject.h"
#include "cocos_rs/action_class.h"

// The constructor and the copies of a concrete action class.
#define COCOS_RS_ACTION(Class, Reversed)           \
    Class();                                       \
    CCObject* copyWithZone(CCZone* zone) override; \
    Reversed* reverse() override

// The same for the first class of a family, which also runs its actions.
#define COCOS_RS_ACTION_FAMILY(Class, Reversed) \
    COCOS_RS_ACTION(Class, Reversed);           \
    COCOS_RS_ACTION_STEPS(CCNode, )

namespace cocos2d {

class CCActionInterval;
class CCNode;
class CCRepeatForever;

enum { kCCActionTagInvalid = -1 };

class CCAction : public CCObject {
    friend struct cocos_rs::ActionBridge;

    // 3.x has the vtable pointer of a second base class here.
    void* m_pUnused = nullptr;

public:
    CCAction();
    CCAction(const CCAction&) = delete;
    CCAction& operator=(const CCAction&) = delete;

    static CCAction* create();
    const char* description();
    CCObject* copyWithZone(CCZone* zone) override;

    virtual void startWithTarget(CCNode* target);
    virtual void step(float dt);
    // `time` goes from 0 to 1, and past them under some eases.
    void update(float time) override;
    // Called when the action finishes, but not when it is removed early.
    virtual void stop();
    virtual bool isDone();

    CCNode* getTarget() { return m_pTarget; }
    void setTarget(CCNode* target) { m_pTarget = target; }
    CCNode* getOriginalTarget() { return m_pOriginalTarget; }
    void setOriginalTarget(CCNode* target) { m_pOriginalTarget = target; }
    int getTag() { return m_nTag; }
    void setTag(int tag) { m_nTag = tag; }

protected:
    float m_fDuration = 0;
    float m_elapsed = 0;
    bool m_bFirstTick = true;
    bool m_bDone = false;
    int m_nTag = kCCActionTagInvalid;
    unsigned int m_uFlags = 0;
    CCNode* m_pOriginalTarget = nullptr;
    CCNode* m_pTarget = nullptr;

private:
    std::uint64_t m_engine[4];
};

class CCFiniteTimeAction : public CCAction {
public:
    float getDuration() { return m_fDuration; }
    void setDuration(float duration) { m_fDuration = duration; }

    virtual CCFiniteTimeAction* reverse();
};

// Runs an action faster or slower. It cannot be part of a CCSequence.
class CCSpeed : public CCAction {
public:
    CCSpeed();
    ~CCSpeed() override;
    COCOS_RS_ACTION_STEPS(CCNode, );
    CCObject* copyWithZone(CCZone* zone) override;
    // The result is really a CCSpeed.
    virtual CCActionInterval* reverse();

    static CCSpeed* create(CCActionInterval* action, float speed);
    bool initWithAction(CCActionInterval* action, float speed);

    float getSpeed() { return m_fSpeed; }
    void setSpeed(float speed) { m_fSpeed = speed; }
    CCActionInterval* getInnerAction() { return m_pInnerAction; }
    void setInnerAction(CCActionInterval* action);

protected:
    CCActionInterval* m_pInnerAction = nullptr;
    float m_fSpeed = 0;
};

// Moves its target so that another node stays in the middle of the screen.
class CCFollow : public CCAction {
public:
    CCFollow();
    ~CCFollow() override;
    COCOS_RS_ACTION_STEPS(CCNode, );
    CCObject* copyWithZone(CCZone* zone) override;

    static CCFollow* create(CCNode* followedNode, const CCRect& rect = CCRectZero);
    bool initWithTarget(CCNode* followedNode, const CCRect& rect = CCRectZero);

    bool isBoundarySet() { return m_bBoundarySet; }
    void setBoudarySet(bool value) { m_bBoundarySet = value; }

protected:
    CCNode* m_pobFollowedNode = nullptr;
    CCPoint m_obHalfScreenSize;
    CCPoint m_obFullScreenSize;
    float m_fLeftBoundary = 0, m_fBottomBoundary = 0;
    float m_fRightBoundary = 0, m_fTopBoundary = 0;
    CCPoint m_obOffset;
    CCRect m_obWorldRect;
    bool m_bBoundarySet = false;
    bool m_bBoundaryFullyCovered = false;
};

}  // namespace cocos2d
