// What the extension's sources share: short names, and the engine's views of members.
#pragma once

#include <initializer_list>

#include "cocos_rs/classes/ext/macros.h"
#include "common/create.h"
#include "common/node_class.h"
#include "common/touch_bridge.h"

namespace cocos_rs {

using Sprite = ext::Sprite;

// T must start with its Node.
template <class T>
const CocosSlot_Node* nodeField(T*& member) {
    return reinterpret_cast<const CocosSlot_Node*>(&member);
}

template <class Abi, class T>
const Abi* field(T& member) {
    static_assert(sizeof(Abi) == sizeof(T), "the two types must have one layout");
    return reinterpret_cast<const Abi*>(&member);
}

inline void releaseAll(std::initializer_list<Ref*> objects) {
    for (Ref* object : objects) CC_SAFE_RELEASE(object);
}

}  // namespace cocos_rs

// Defines what COCOS_RS_TOUCH_OVERRIDES declares, as calls of an export with its first argument.
#define COCOS_RS_FORWARD_TOUCHES(Class, function, view)                                    \
    bool Class::COCOS_RS_ON_TOUCH(Began)(cocos_rs::Touch * touch, cocos_rs::ext::Event*) { \
        return function(view, CocosTouchPhase_Began, abi(touch));                          \
    }                                                                                      \
    COCOS_RS_FORWARD_TOUCH(Class, Moved, function, view)                                   \
    COCOS_RS_FORWARD_TOUCH(Class, Ended, function, view)                                   \
    COCOS_RS_FORWARD_TOUCH(Class, Cancelled, function, view)
#define COCOS_RS_FORWARD_TOUCH(Class, Phase, function, view)                               \
    void Class::COCOS_RS_ON_TOUCH(Phase)(cocos_rs::Touch * touch, cocos_rs::ext::Event*) { \
        function(view, CocosTouchPhase_##Phase, abi(touch));                               \
    }
