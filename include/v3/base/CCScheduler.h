#pragma once

#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <type_traits>

#include "base/CCRef.h"

struct CocosCx;

namespace cocos_rs {
struct SchedulerBridge;
}

namespace cocos2d {

class Scheduler;

typedef std::function<void(float)> ccSchedulerFunc;

// A timer that a game updates itself. It keeps time as those in a scheduler do.
class Timer : public Ref {
public:
    void setupTimerWithInterval(float seconds, unsigned int repeat, float delay);
    void setAborted() { _aborted = true; }
    bool isAborted() const { return _aborted; }
    bool isExhausted() const;
    void update(float dt);

    virtual void trigger(float dt) = 0;
    virtual void cancel() = 0;

protected:
    Timer();

    // The engine's block.
    float _elapsed;
    float _interval;
    float _delay;
    unsigned int _repeat;
    unsigned int _timesExecuted;
    bool _runForever;
    bool _useDelay;
    bool _aborted;

    Scheduler* _scheduler;

    friend struct cocos_rs::SchedulerBridge;
};

class TimerTargetSelector : public Timer {
public:
    TimerTargetSelector();
    bool initWithSelector(Scheduler* scheduler, SEL_SCHEDULE selector, Ref* target, float seconds, unsigned int repeat,
                          float delay);
    SEL_SCHEDULE getSelector() const { return _selector; }

    void trigger(float dt) override;
    void cancel() override;

protected:
    Ref* _target;
    SEL_SCHEDULE _selector;
};

class TimerScriptHandler : public Timer {
public:
    bool initWithScriptHandler(int handler, float seconds);
    int getScriptHandler() const { return _scriptHandler; }

    void trigger(float dt) override;
    // It runs for as long as it is updated.
    void cancel() override {}

private:
    int _scriptHandler = 0;
};

class TimerTargetCallback : public Timer {
public:
    TimerTargetCallback();
    bool initWithCallback(Scheduler* scheduler, const ccSchedulerFunc& callback, void* target, const std::string& key,
                          float seconds, unsigned int repeat, float delay);
    const ccSchedulerFunc& getCallback() const { return _callback; }
    const std::string& getKey() const { return _key; }

    void trigger(float dt) override;
    void cancel() override;

protected:
    void* _target;
    ccSchedulerFunc _callback;
    std::string _key;
};

// Calls updates, in order of priority, and then timers. It does not retain a target, but one that is a Ref stays alive
// until its callback returns.
class Scheduler : public Ref {
public:
    static const int PRIORITY_SYSTEM;
    static const int PRIORITY_NON_SYSTEM_MIN;

    Scheduler();
    virtual ~Scheduler();

    float getTimeScale() const { return _timeScale; }
    void setTimeScale(float timeScale) { _timeScale = timeScale; }
    void update(float dt);

    void schedule(SEL_SCHEDULE selector, Ref* target, float interval, unsigned int repeat, float delay, bool paused);
    void schedule(SEL_SCHEDULE selector, Ref* target, float interval, bool paused);
    void schedule(const ccSchedulerFunc& callback, void* target, float interval, unsigned int repeat, float delay,
                  bool paused, const std::string& key);
    void schedule(const ccSchedulerFunc& callback, void* target, float interval, bool paused, const std::string& key);

    template <class T>
    void schedule(const ccSchedulerFunc& callback, T* target, float interval, unsigned int repeat, float delay,
                  bool paused, const std::string& key) {
        scheduleKeyed(callback, target, asRef(target), interval, repeat, delay, paused, key);
    }

    template <class T>
    void schedule(const ccSchedulerFunc& callback, T* target, float interval, bool paused, const std::string& key) {
        scheduleKeyed(callback, target, asRef(target), interval, paused, key);
    }

    template <class T>
    void scheduleUpdate(T* target, int priority, bool paused) {
        scheduleUpdateFunction(&callUpdate<T>, target, asRef(target), priority, paused);
    }

    void unschedule(const std::string& key, void* target);
    void unschedule(SEL_SCHEDULE selector, Ref* target);
    void unscheduleUpdate(void* target);
    void unscheduleAllForTarget(void* target);
    void unscheduleAll();
    void unscheduleAllWithMinPriority(int minPriority);

    bool isScheduled(const std::string& key, const void* target) const;
    bool isScheduled(SEL_SCHEDULE selector, const Ref* target) const;

    void pauseTarget(void* target);
    void resumeTarget(void* target);
    bool isTargetPaused(void* target);
    std::set<void*> pauseAllTargets();
    std::set<void*> pauseAllTargetsWithMinPriority(int minPriority);
    void resumeTargets(const std::set<void*>& targetsToResume);

    // Any thread may call these two.
    void performFunctionInCocosThread(std::function<void()> function);
    void removeAllFunctionsToBePerformedInCocosThread();

    // Has the script engine run a handler at that interval. The result is the id that unschedules it.
    unsigned int scheduleScriptFunc(unsigned int handler, float interval, bool paused);
    void unscheduleScriptEntry(unsigned int entryId);

    // Older spellings.
    void scheduleSelector(SEL_SCHEDULE selector, Ref* target, float interval, unsigned int repeat, float delay,
                          bool paused) {
        schedule(selector, target, interval, repeat, delay, paused);
    }
    void scheduleSelector(SEL_SCHEDULE selector, Ref* target, float interval, bool paused) {
        schedule(selector, target, interval, paused);
    }
    template <class T>
    void scheduleUpdateForTarget(T* target, int priority, bool paused) {
        scheduleUpdate(target, priority, paused);
    }
    void unscheduleSelector(SEL_SCHEDULE selector, Ref* target) { unschedule(selector, target); }
    void unscheduleUpdateForTarget(Ref* target) { unscheduleUpdate(target); }
    bool isScheduledForTarget(Ref* target, SEL_SCHEDULE selector) { return isScheduled(selector, target); }

protected:
    void schedulePerFrame(const ccSchedulerFunc& callback, void* target, int priority, bool paused);

    float _timeScale;

private:
    template <class T>
    static void callUpdate(CocosCx*, void* target, float dt) {
        static_cast<T*>(target)->update(dt);
    }

    template <class T>
    static const Ref* asRef(T* target) {
        return asRef(target, std::is_convertible<T*, const Ref*>());
    }
    static const Ref* asRef(const Ref* target, std::true_type) { return target; }
    static const Ref* asRef(const void*, std::false_type) { return nullptr; }

    void scheduleKeyed(const ccSchedulerFunc& callback, void* target, const Ref* object, float interval,
                       unsigned int repeat, float delay, bool paused, const std::string& key);
    void scheduleKeyed(const ccSchedulerFunc& callback, void* target, const Ref* object, float interval, bool paused,
                       const std::string& key);
    void scheduleUpdateFunction(void (*function)(CocosCx*, void*, float), void* target, const Ref* object, int priority,
                                bool paused);

    Scheduler(const Scheduler&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;

    void* _engine;

    friend struct cocos_rs::SchedulerBridge;
};

}  // namespace cocos2d
