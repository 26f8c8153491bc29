// Sequences and spawns of any number of actions, which are pairs of pairs.
#pragma once

#include <cstdarg>

#include "common/action_bridge.h"

namespace cocos_rs {

// The partner of an action that is alone in its list: it takes no time and does nothing.
cocos2d::FiniteTimeAction* createFiller();

// `next` gives the actions in turn, and then null. Only an empty list fails.
template <class Pair, class Next>
bool initPairs(Pair* whole, Next next) {
    cocos2d::FiniteTimeAction* front = next();
    if (!front) return false;
    cocos2d::FiniteTimeAction* last = next();
    if (!last) return whole->initWithTwoActions(front, createFiller());
    while (cocos2d::FiniteTimeAction* later = next()) {
        front = Pair::createWithTwoActions(front, last);
        last = later;
    }
    return whole->initWithTwoActions(front, last);
}

template <class Pair, class Iterator>
bool initPairs(Pair* whole, Iterator first, Iterator end) {
    return initPairs(whole, [&] { return first == end ? nullptr : static_cast<cocos2d::FiniteTimeAction*>(*first++); });
}

}  // namespace cocos_rs
