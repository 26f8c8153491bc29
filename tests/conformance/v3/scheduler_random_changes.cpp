// Callbacks schedule, unschedule and pause one another at random. Every call and its argument goes into a checksum.
#include "case3.h"

static unsigned g_seed = 1, g_checksum = 0, g_calls = 0;

static unsigned pick(unsigned count) {
    g_seed = g_seed * 1664525 + 1013904223;
    return (g_seed >> 16) % count;
}

static void change_something(unsigned caller);

struct Actor : Ref {
    unsigned number = 0;
    void called(unsigned kind, float dt) {
        g_checksum = g_checksum * 31 + number * 7 + kind + int(dt * 64) * 101;
        ++g_calls;
        // A timer that restarts itself can get a negative step. Restarting it again then could hang cocos2d-x.
        if (dt >= 0 && pick(3) == 0) {
            for (unsigned changes = 1 + pick(3); changes > 0; --changes) change_something(number);
        }
    }
    void update(float dt) { called(0, dt); }
    void first(float dt) { called(1, dt); }
    void second(float dt) { called(2, dt); }
};

static Actor* g_actors;
static Scheduler* g_scheduler;

static void change_something(unsigned caller) {
    Actor* actor = &g_actors[pick(2) ? caller : pick(6)];
    SEL_SCHEDULE selector = pick(2) ? CC_SCHEDULE_SELECTOR(Actor::first) : CC_SCHEDULE_SELECTOR(Actor::second);
    float interval = pick(4) * kTick;
    unsigned repeat = pick(2) ? CC_REPEAT_FOREVER : pick(3);
    float delay = pick(3) * kTick;
    bool paused = g_scheduler->isTargetPaused(actor);
    switch (pick(12)) {
        case 0:
        case 1: return g_scheduler->schedule(selector, actor, interval, repeat, delay, paused);
        case 2:
        case 3:
            return g_scheduler->schedule([actor](float dt) { actor->called(3, dt); }, actor, interval, repeat, delay,
                                         paused, "key");
        case 4:
        case 5: return g_scheduler->scheduleUpdate(actor, int(pick(5)) - 2, paused);
        case 6: return g_scheduler->unschedule(selector, actor);
        case 7: return g_scheduler->unschedule("key", actor);
        case 8: return g_scheduler->unscheduleUpdate(actor);
        case 9: return g_scheduler->unscheduleAllForTarget(actor);
        case 10: return pick(2) ? g_scheduler->pauseTarget(actor) : g_scheduler->resumeTarget(actor);
        default: g_checksum += g_scheduler->isScheduled(selector, actor) + 2 * g_scheduler->isScheduled("key", actor);
    }
}

void run_case() {
    Actor actors[6];
    Scheduler scheduler;
    g_actors = actors;
    g_scheduler = &scheduler;
    for (unsigned i = 0; i < 6; ++i) actors[i].number = i;
    for (int frame = 1; frame <= 5000; ++frame) {
        for (int i = 0; i < 3; ++i) change_something(pick(6));
        scheduler.resumeTarget(&actors[pick(6)]);
        scheduler.update((1 + pick(4)) * kTick);
        if (frame % 500 == 0) trace("frame %d: %u calls, checksum %u", frame, g_calls, g_checksum);
    }
}
