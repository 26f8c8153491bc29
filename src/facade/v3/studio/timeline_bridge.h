// `abi` and `facade` for the timeline's classes, and the table through which the engine reaches them.
#pragma once

#include "action_dialect.h"
#include "cocos_rs/abi/timeline.h"
#include "editor-support/cocostudio/ActionTimeline/CCActionTimeline.h"

COCOS_RS_MIRROR_OBJECT(cocostudio::timeline::Frame, CocosTimelineKey)
COCOS_RS_MIRROR_OBJECT(cocostudio::timeline::Timeline, CocosTimelineTrack)

namespace cocos_rs {

struct TimelineAccess {
    static const CocosTimelineClass* table();
    static CocosTimelinePlayer* player(const cocostudio::timeline::ActionTimeline* action);

private:
    static CocosTimelineClass makeTable();
    static void checkLayouts();
};

// An autoreleased key of the class that holds such a value.
cocostudio::timeline::Frame* createFrameFor(const CocosTimelineValue& value);

inline cocostudio::timeline::ActionTimeline* timelineOf(const CocosAction* action) {
    return static_cast<cocostudio::timeline::ActionTimeline*>(facade(action));
}

// Autoreleases a reference that the caller owns, if it is not null.
template <class T>
T* pooled(T* object) {
    if (object) object->autorelease();
    return object;
}

// Brings a getter's copy of one of the engine's lists up to date. Its iterators stay valid if it already is.
template <class T>
const cocos2d::Vector<T*>& refresh(cocos2d::Vector<T*>& copy, cocos2d::Vector<T*> current) {
    if (!copy.equals(current)) copy = std::move(current);
    return copy;
}

// The items of a list that gives null past its end.
template <class T, class List, class Item>
cocos2d::Vector<T*> itemsOf(const List* list, const Item* (*itemAt)(const List*, std::size_t)) {
    cocos2d::Vector<T*> items;
    while (const Item* item = itemAt(list, items.size())) items.pushBack(facade(item));
    return items;
}

}  // namespace cocos_rs
