// Callbacks schedule, unschedule and pause one another at random. Every call, its argument and its target's count of
// references go into a checksum.
#include "case2.h"

static unsigned g_state = 7, g_sum = 0, g_count = 0;

static unsigned roll(unsigned sides) { return ((g_state = g_state * 22695477 + 1) >> 16) % sides; }

struct Meddler : CCObject {
    static Meddler crowd[6];

    void meddle() {
        CCScheduler* scheduler = CCDirector::sharedDirector()->getScheduler();
        Meddler* victim = roll(2) ? this : &crowd[roll(6)];
        const SEL_SCHEDULE selectors[] = {schedule_selector(Meddler::tick<1>), schedule_selector(Meddler::tick<2>),
                                          schedule_selector(Meddler::tick<3>)};
        SEL_SCHEDULE selector = selectors[roll(3)];
        unsigned deed = roll(12), repeat = roll(2) ? kCCRepeatForever : roll(3);
        float interval = roll(4) * kTick, delay = roll(3) * kTick;
        bool paused = scheduler->isTargetPaused(victim);
        if (deed < 5) {
            scheduler->scheduleSelector(selector, victim, interval, repeat, delay, paused);
        } else if (deed < 7) {
            scheduler->scheduleUpdateForTarget(victim, int(roll(5)) - 2, paused);
        } else if (deed < 9) {
            scheduler->unscheduleSelector(selector, victim);
        } else if (deed == 9) {
            scheduler->unscheduleUpdateForTarget(victim);
        } else if (deed == 10) {
            scheduler->unscheduleAllForTarget(victim);
        } else {
            scheduler->pauseTarget(victim);
        }
    }

    template <int kind>
    void tick(float dt) {
        g_sum = g_sum * 33 + unsigned(this - crowd) * 5 + kind + unsigned(dt * 64) * 97 + retainCount() * 1009;
        ++g_count;
        for (unsigned deeds = roll(3) ? 0 : 1 + roll(3); deeds > 0; --deeds) meddle();
    }

    virtual void update(float dt) { tick<0>(dt); }
};

Meddler Meddler::crowd[6];

void run_case() {
    CCScheduler* scheduler = CCDirector::sharedDirector()->getScheduler();
    for (int step = 1; step <= 5000; ++step) {
        for (int i = 0; i < 3; ++i) {
            Meddler::crowd[roll(6)].meddle();
            scheduler->resumeTarget(&Meddler::crowd[roll(6)]);
        }
        scheduler->update((1 + roll(4)) * kTick);
        if (step % 500 == 0) trace("step %d: %u calls, checksum %u", step, g_count, g_sum);
    }
    scheduler->unscheduleAll();
}
