// How 2.x spells and copies actions, for the shared sources.
#pragma once

#include "actions/CCActionInterval.h"
#include "cocoa/CCZone.h"
#include "cocos_rs/abi/action.h"
#include "common/create.h"
#include "dialect.h"

#define COCOS_RS_ACTION_HEADER(name) <actions/name>

COCOS_RS_MIRROR_OBJECT(cocos2d::CCAction, CocosAction)

namespace cocos_rs {

// An autoreleased `Copy` that plays as `source` does, or in reverse. It is null if there is no such action.
template <class Copy>
Copy* replica(cocos2d::CCAction* source, CocosPlayback playback) {
    return created(new Copy(), [=](Copy* copy) {
        return cocos_action_replicate(abi(source), CocosActionLevel_Nearest, abi(copy), playback);
    });
}

// The body of a `copyWithZone`. A subclass that calls it has put its own new object in the zone.
template <class T>
T* copied(T* source, cocos2d::CCZone* zone, CocosActionLevel level = CocosActionLevel_Nearest) {
    T* copy = zone && zone->m_pCopyObject ? static_cast<T*>(zone->m_pCopyObject) : new T();
    cocos_action_replicate(abi(source), level, abi(copy), CocosPlayback_Forward);
    return copy;
}

template <class T>
T* cloned(T* source) {
    cocos2d::CCObject* copy = source->copy();
    return static_cast<T*>(copy ? copy->autorelease() : nullptr);
}

}  // namespace cocos_rs

#define COCOS_RS_DEFINE_COPY(Class) \
    CCObject* Class::copyWithZone(CCZone* zone) { return cocos_rs::copied(this, zone); }
