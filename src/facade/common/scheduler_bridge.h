// What the two dialects' schedulers and timers have in common.
#pragma once

#include "cocos_rs/abi/scheduler.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "CCScheduler.h"
#else
#include "base/CCScheduler.h"
#endif

namespace cocos_rs {

#if COCOS_RS_DIALECT == 2
using Scheduler = cocos2d::CCScheduler;
#else
using Scheduler = cocos2d::Scheduler;
#endif

inline CocosSelector selectorBits(cocos2d::SEL_SCHEDULE selector) {
    static_assert(sizeof selector <= sizeof(CocosSelector), "a selector must fit in the engine's");
    CocosSelector bits = {};
    std::memcpy(&bits, &selector, sizeof selector);
    return bits;
}

inline void callSelector(CocosCx*, void* target, CocosSelector bits, float dt) {
    cocos2d::SEL_SCHEDULE selector;
    std::memcpy(&selector, &bits, sizeof selector);
    (static_cast<Ref*>(target)->*selector)(dt);
}

}  // namespace cocos_rs

COCOS_RS_MIRROR_OBJECT(cocos_rs::Scheduler, CocosScheduler)
