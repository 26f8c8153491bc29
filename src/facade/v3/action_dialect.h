// How 3.x spells and copies actions, for the shared sources.
#pragma once

#include "2d/CCActionInterval.h"
#include "cocos_rs/abi/action.h"
#include "common/create.h"
#include "dialect.h"

#define COCOS_RS_ACTION_HEADER(name) <2d/name>

COCOS_RS_MIRROR_OBJECT(cocos2d::Action, CocosAction)

namespace cocos_rs {

// An autoreleased `Copy` that plays as `source` does, or in reverse. It is null if there is no such action.
template <class Copy>
Copy* replica(const cocos2d::Action* source, CocosPlayback playback = CocosPlayback_Forward) {
    return created(new Copy(), [=](Copy* copy) {
        return cocos_action_replicate(abi(source), CocosActionLevel_Nearest, abi(copy), playback);
    });
}

template <class T>
T* cloned(const T* source) {
    return source->clone();
}

}  // namespace cocos_rs

#define COCOS_RS_DEFINE_COPY(Class) \
    Class* Class::clone() const { return cocos_rs::replica<Class>(this); }
