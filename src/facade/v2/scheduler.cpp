#include "CCDirector.h"
#include "ccMacros.h"
#include "cocoa/CCSet.h"
#include "common/create.h"
#include "common/scheduler_bridge.h"
#include "common/script.h"

using namespace cocos2d;
using cocos_rs::abi;
using cocos_rs::selectorBits;

namespace cocos_rs {

struct SchedulerBridge {
    COCOS_RS_PIN_FIELD(CCScheduler, m_fTimeScale, 0, CocosScheduler, time_scale);
    COCOS_RS_PIN_FIELD(CCScheduler, m_pEngine, 0, CocosScheduler, engine);

#define PIN(member, field) COCOS_RS_PIN_FIELD(CCTimer, member, offsetof(CCTimer, m_fElapsed), CocosTimer, field)
    PIN(m_fInterval, interval);
    PIN(m_fDelay, delay);
    PIN(m_uRepeat, repeat);
    PIN(m_uTimesExecuted, calls);
    PIN(m_bRunForever, forever);
    PIN(m_bUseDelay, delayed);
    PIN(m_bAborted, aborted);

    static CocosTimer* block(CCTimer* timer) { return reinterpret_cast<CocosTimer*>(&timer->m_fElapsed); }

    static void trigger(CocosCx*, const CocosObject* object, float dt) {
        auto* timer = static_cast<CCTimer*>(facade(object));
        if (timer->m_pTarget && timer->m_pfnSelector) (timer->m_pTarget->*timer->m_pfnSelector)(dt);
        const int handler = timer->m_nScriptHandler;
        scripts::callWhen(handler != 0, &CCScriptEngineProtocol::executeSchedule, handler, dt, nullptr);
    }

    static void cancel(CocosCx*, const CocosObject* object) {
        auto* timer = static_cast<CCTimer*>(facade(object));
        CCDirector::sharedDirector()->getScheduler()->unscheduleSelector(timer->m_pfnSelector, timer->m_pTarget);
    }
};

}  // namespace cocos_rs

using cocos_rs::SchedulerBridge;

CCTimer* CCTimer::timerWithTarget(CCObject* target, SEL_SCHEDULE selector) {
    return timerWithTarget(target, selector, 0);
}

CCTimer* CCTimer::timerWithTarget(CCObject* target, SEL_SCHEDULE selector, float seconds) {
    return COCOS_RS_CREATE(CCTimer, initWithTarget(target, selector, seconds, kCCRepeatForever, 0));
}

CCTimer::CCTimer() : m_bAborted(false) { initWithTarget(nullptr, nullptr, 0, 0, 0); }

bool CCTimer::initWithTarget(CCObject* target, SEL_SCHEDULE selector) {
    return initWithTarget(target, selector, 0, kCCRepeatForever, 0);
}

bool CCTimer::initWithTarget(CCObject* target, SEL_SCHEDULE selector, float seconds, unsigned int repeat, float delay) {
    m_pTarget = target;
    m_pfnSelector = selector;
    cocos_timer_restart(SchedulerBridge::block(this), {seconds, repeat, delay});
    return true;
}

void CCTimer::update(float dt) {
    cocos_timer_update(abi(this), SchedulerBridge::block(this), dt, &SchedulerBridge::trigger,
                       &SchedulerBridge::cancel);
}

CCScheduler::CCScheduler() { cocos_scheduler_construct(abi(this)); }
CCScheduler::~CCScheduler() { cocos_scheduler_destruct(abi(this)); }
void CCScheduler::update(float dt) { cocos_scheduler_update(abi(this), dt); }

void CCScheduler::scheduleSelector(SEL_SCHEDULE selector, CCObject* target, float interval, unsigned int repeat,
                                   float delay, bool paused) {
    cocos_scheduler_schedule_selector(abi(this), abi(target), selectorBits(selector), &cocos_rs::callSelector,
                                      {interval, repeat, delay}, paused);
}

void CCScheduler::scheduleSelector(SEL_SCHEDULE selector, CCObject* target, float interval, bool paused) {
    scheduleSelector(selector, target, interval, kCCRepeatForever, 0, paused);
}

void CCScheduler::scheduleUpdateForTarget(CCObject* target, int priority, bool paused) {
    auto callUpdate = [](CocosCx*, void* object, float dt) { static_cast<CCObject*>(object)->update(dt); };
    cocos_scheduler_schedule_update(abi(this), target, abi(target), callUpdate, priority, paused);
}

void CCScheduler::unscheduleSelector(SEL_SCHEDULE selector, CCObject* target) {
    cocos_scheduler_unschedule_selector(abi(this), target, selectorBits(selector));
}

void CCScheduler::unscheduleUpdateForTarget(const CCObject* target) {
    cocos_scheduler_unschedule_update(abi(this), target);
}

void CCScheduler::unscheduleAllForTarget(CCObject* target) { cocos_scheduler_unschedule_target(abi(this), target); }
void CCScheduler::unscheduleAll() { unscheduleAllWithMinPriority(kCCPrioritySystem); }

void CCScheduler::unscheduleAllWithMinPriority(int minPriority) {
    cocos_scheduler_unschedule_all(abi(this), minPriority);
}

void CCScheduler::pauseTarget(CCObject* target) { cocos_scheduler_set_paused(abi(this), target, true); }
void CCScheduler::resumeTarget(CCObject* target) { cocos_scheduler_set_paused(abi(this), target, false); }
bool CCScheduler::isTargetPaused(CCObject* target) { return cocos_scheduler_is_paused(abi(this), target); }
CCSet* CCScheduler::pauseAllTargets() { return pauseAllTargetsWithMinPriority(kCCPrioritySystem); }

CCSet* CCScheduler::pauseAllTargetsWithMinPriority(int minPriority) {
    CCSet* targets = CCSet::create();
    cocos_scheduler_pause_all(abi(this), minPriority, targets, [](void* set, void* target) {
        static_cast<CCSet*>(set)->addObject(static_cast<CCObject*>(target));
    });
    return targets;
}

void CCScheduler::resumeTargets(CCSet* targetsToResume) {
    if (!targetsToResume) return;
    for (CCObject* target : *targetsToResume) resumeTarget(target);
}
