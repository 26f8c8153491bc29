#pragma once

#include <climits>

#include "cocoa/CCObject.h"

#define kCCPrioritySystem INT_MIN
#define kCCPriorityNonSystemMin (kCCPrioritySystem + 1)

namespace cocos_rs {
struct SchedulerBridge;
}

namespace cocos2d {

class CCSet;

// A timer that a game updates itself. It keeps time as those in a scheduler do.
class CCTimer : public CCObject {
public:
    static CCTimer* timerWithTarget(CCObject* target, SEL_SCHEDULE selector);
    static CCTimer* timerWithTarget(CCObject* target, SEL_SCHEDULE selector, float seconds);
    static CCTimer* timerWithScriptHandler(int handler, float seconds);

    CCTimer();
    bool initWithTarget(CCObject* target, SEL_SCHEDULE selector);
    bool initWithTarget(CCObject* target, SEL_SCHEDULE selector, float seconds, unsigned int repeat, float delay);
    bool initWithScriptHandler(int handler, float seconds);

    int getScriptHandler() { return m_nScriptHandler; }
    float getInterval() const { return m_fInterval; }
    void setInterval(float interval) { m_fInterval = interval; }
    SEL_SCHEDULE getSelector() const { return m_pfnSelector; }
    void update(float dt);

protected:
    // The engine's block.
    float m_fElapsed;
    float m_fInterval;
    float m_fDelay;
    unsigned int m_uRepeat;
    unsigned int m_uTimesExecuted;
    bool m_bRunForever;
    bool m_bUseDelay;
    bool m_bAborted;

    CCObject* m_pTarget;
    SEL_SCHEDULE m_pfnSelector;
    int m_nScriptHandler = 0;

    friend struct cocos_rs::SchedulerBridge;
};

// Calls updates, in order of priority, and then timers. It retains a target once for its update and once for its
// timers.
class CCScheduler : public CCObject {
public:
    CCScheduler();
    ~CCScheduler();

    float getTimeScale() { return m_fTimeScale; }
    void setTimeScale(float timeScale) { m_fTimeScale = timeScale; }
    void update(float dt);

    void scheduleSelector(SEL_SCHEDULE selector, CCObject* target, float interval, unsigned int repeat, float delay,
                          bool paused);
    void scheduleSelector(SEL_SCHEDULE selector, CCObject* target, float interval, bool paused);
    void scheduleUpdateForTarget(CCObject* target, int priority, bool paused);

    void unscheduleSelector(SEL_SCHEDULE selector, CCObject* target);
    void unscheduleUpdateForTarget(const CCObject* target);
    void unscheduleAllForTarget(CCObject* target);
    void unscheduleAll();
    void unscheduleAllWithMinPriority(int minPriority);

    // Has the script engine run a handler at that interval. The result is the id that unschedules it.
    unsigned int scheduleScriptFunc(unsigned int handler, float interval, bool paused);
    void unscheduleScriptEntry(unsigned int entryId);

    void pauseTarget(CCObject* target);
    void resumeTarget(CCObject* target);
    bool isTargetPaused(CCObject* target);
    CCSet* pauseAllTargets();
    CCSet* pauseAllTargetsWithMinPriority(int minPriority);
    void resumeTargets(CCSet* targetsToResume);

protected:
    float m_fTimeScale;

private:
    CCScheduler(const CCScheduler&) = delete;
    CCScheduler& operator=(const CCScheduler&) = delete;

    void* m_pEngine;

    friend struct cocos_rs::SchedulerBridge;
};

}  // namespace cocos2d
