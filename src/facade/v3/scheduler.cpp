#include <climits>

#include "base/ccMacros.h"
#include "common/scheduler_bridge.h"

using namespace cocos2d;
using cocos_rs::abi;
using cocos_rs::selectorBits;

namespace cocos_rs {

struct SchedulerBridge {
    COCOS_RS_PIN_FIELD(Scheduler, _timeScale, 0, CocosScheduler, time_scale);
    COCOS_RS_PIN_FIELD(Scheduler, _engine, 0, CocosScheduler, engine);

#define PIN(member, field) COCOS_RS_PIN_FIELD(Timer, member, offsetof(Timer, _elapsed), CocosTimer, field)
    PIN(_interval, interval);
    PIN(_delay, delay);
    PIN(_repeat, repeat);
    PIN(_timesExecuted, calls);
    PIN(_runForever, forever);
    PIN(_useDelay, delayed);
    PIN(_aborted, aborted);

    static CocosTimer* block(const Timer* timer) {
        return reinterpret_cast<CocosTimer*>(&const_cast<Timer*>(timer)->_elapsed);
    }
};

}  // namespace cocos_rs

namespace {

template <class... Arguments>
void callIfSet(CocosCx*, void* data, Arguments... arguments) {
    const auto& function = *static_cast<std::function<void(Arguments...)>*>(data);
    if (function) function(arguments...);
}

CocosTimerClosure closure(const ccSchedulerFunc& callback) { return {cocos_rs::hostData(callback), &callIfSet<float>}; }

Timer* timerOf(const CocosObject* object) { return static_cast<Timer*>(cocos_rs::facade(object)); }

}  // namespace

Timer::Timer() : _aborted(false), _scheduler(nullptr) { setupTimerWithInterval(0, 0, 0); }

void Timer::setupTimerWithInterval(float seconds, unsigned int repeat, float delay) {
    cocos_timer_restart(cocos_rs::SchedulerBridge::block(this), {seconds, repeat, delay});
}

bool Timer::isExhausted() const { return cocos_timer_is_exhausted(cocos_rs::SchedulerBridge::block(this)); }

void Timer::update(float dt) {
    cocos_timer_update(
        abi(this), cocos_rs::SchedulerBridge::block(this), dt,
        [](CocosCx*, const CocosObject* timer, float interval) { timerOf(timer)->trigger(interval); },
        [](CocosCx*, const CocosObject* timer) { timerOf(timer)->cancel(); });
}

TimerTargetSelector::TimerTargetSelector() : _target(nullptr), _selector(nullptr) {}

bool TimerTargetSelector::initWithSelector(Scheduler* scheduler, SEL_SCHEDULE selector, Ref* target, float seconds,
                                           unsigned int repeat, float delay) {
    _scheduler = scheduler;
    _selector = selector;
    _target = target;
    setupTimerWithInterval(seconds, repeat, delay);
    return true;
}

void TimerTargetSelector::trigger(float dt) {
    if (_target && _selector) (_target->*_selector)(dt);
}

void TimerTargetSelector::cancel() {
    if (_scheduler) _scheduler->unschedule(_selector, _target);
}

TimerTargetCallback::TimerTargetCallback() : _target(nullptr) {}

bool TimerTargetCallback::initWithCallback(Scheduler* scheduler, const ccSchedulerFunc& callback, void* target,
                                           const std::string& key, float seconds, unsigned int repeat, float delay) {
    _scheduler = scheduler;
    _callback = callback;
    _target = target;
    _key = key;
    setupTimerWithInterval(seconds, repeat, delay);
    return true;
}

void TimerTargetCallback::trigger(float dt) { callIfSet(nullptr, &_callback, dt); }

void TimerTargetCallback::cancel() {
    if (_scheduler) _scheduler->unschedule(_key, _target);
}

const int Scheduler::PRIORITY_SYSTEM = INT_MIN;
const int Scheduler::PRIORITY_NON_SYSTEM_MIN = INT_MIN + 1;

Scheduler::Scheduler() { cocos_scheduler_construct(abi(this)); }
Scheduler::~Scheduler() { cocos_scheduler_destruct(abi(this)); }
void Scheduler::update(float dt) { cocos_scheduler_update(abi(this), dt); }

void Scheduler::schedule(SEL_SCHEDULE selector, Ref* target, float interval, unsigned int repeat, float delay,
                         bool paused) {
    cocos_scheduler_schedule_selector(abi(this), abi(target), selectorBits(selector), &cocos_rs::callSelector,
                                      {interval, repeat, delay}, paused);
}

void Scheduler::schedule(SEL_SCHEDULE selector, Ref* target, float interval, bool paused) {
    schedule(selector, target, interval, CC_REPEAT_FOREVER, 0, paused);
}

void Scheduler::schedule(const ccSchedulerFunc& callback, void* target, float interval, unsigned int repeat,
                         float delay, bool paused, const std::string& key) {
    scheduleKeyed(callback, target, nullptr, interval, repeat, delay, paused, key);
}

void Scheduler::schedule(const ccSchedulerFunc& callback, void* target, float interval, bool paused,
                         const std::string& key) {
    scheduleKeyed(callback, target, nullptr, interval, paused, key);
}

void Scheduler::scheduleKeyed(const ccSchedulerFunc& callback, void* target, const Ref* object, float interval,
                              unsigned int repeat, float delay, bool paused, const std::string& key) {
    cocos_scheduler_schedule_keyed(abi(this), target, abi(object), abi(key), closure(callback),
                                   {interval, repeat, delay}, paused);
}

void Scheduler::scheduleKeyed(const ccSchedulerFunc& callback, void* target, const Ref* object, float interval,
                              bool paused, const std::string& key) {
    scheduleKeyed(callback, target, object, interval, CC_REPEAT_FOREVER, 0, paused, key);
}

void Scheduler::scheduleUpdateFunction(void (*function)(CocosCx*, void*, float), void* target, const Ref* object,
                                       int priority, bool paused) {
    cocos_scheduler_schedule_update(abi(this), target, abi(object), function, priority, paused);
}

void Scheduler::schedulePerFrame(const ccSchedulerFunc& callback, void* target, int priority, bool paused) {
    cocos_scheduler_schedule_update_closure(abi(this), target, closure(callback), priority, paused);
}

void Scheduler::unschedule(const std::string& key, void* target) {
    cocos_scheduler_unschedule_key(abi(this), target, abi(key));
}

void Scheduler::unschedule(SEL_SCHEDULE selector, Ref* target) {
    cocos_scheduler_unschedule_selector(abi(this), target, selectorBits(selector));
}

void Scheduler::unscheduleUpdate(void* target) { cocos_scheduler_unschedule_update(abi(this), target); }
void Scheduler::unscheduleAllForTarget(void* target) { cocos_scheduler_unschedule_target(abi(this), target); }
void Scheduler::unscheduleAll() { unscheduleAllWithMinPriority(PRIORITY_SYSTEM); }
void Scheduler::unscheduleAllWithMinPriority(int minPriority) {
    cocos_scheduler_unschedule_all(abi(this), minPriority);
}

bool Scheduler::isScheduled(const std::string& key, const void* target) const {
    return cocos_scheduler_has_key(abi(this), target, abi(key));
}

bool Scheduler::isScheduled(SEL_SCHEDULE selector, const Ref* target) const {
    return cocos_scheduler_has_selector(abi(this), target, selectorBits(selector));
}

void Scheduler::pauseTarget(void* target) { cocos_scheduler_set_paused(abi(this), target, true); }
void Scheduler::resumeTarget(void* target) { cocos_scheduler_set_paused(abi(this), target, false); }
bool Scheduler::isTargetPaused(void* target) { return cocos_scheduler_is_paused(abi(this), target); }
std::set<void*> Scheduler::pauseAllTargets() { return pauseAllTargetsWithMinPriority(PRIORITY_SYSTEM); }

std::set<void*> Scheduler::pauseAllTargetsWithMinPriority(int minPriority) {
    std::set<void*> targets;
    cocos_scheduler_pause_all(abi(this), minPriority, &targets,
                              [](void* set, void* target) { static_cast<std::set<void*>*>(set)->insert(target); });
    return targets;
}

void Scheduler::resumeTargets(const std::set<void*>& targetsToResume) {
    for (void* target : targetsToResume) resumeTarget(target);
}

void Scheduler::performFunctionInCocosThread(std::function<void()> function) {
    cocos_scheduler_post(abi(this), cocos_rs::hostData(std::move(function)), &callIfSet<>);
}

void Scheduler::removeAllFunctionsToBePerformedInCocosThread() { cocos_scheduler_cancel_posted(abi(this)); }
