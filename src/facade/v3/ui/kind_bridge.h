// For the constructors of widgets whose kind lies among their members.
#pragma once

#include "cocos_rs/abi/ui_controls.h"
#include "common/ui/widget_bridge.h"

// Pins the last member of a block, and with it those before.
#define COCOS_RS_PIN_KIND(Class, first, last, Abi, field)                                            \
    static_assert(offsetof(Class, first) % alignof(Abi) == 0, "the engine's block must be aligned"); \
    COCOS_RS_PIN_FIELD(Class, last, offsetof(Class, first), Abi, field)

namespace cocos_rs {

template <class Abi>
Abi* blockAt(void* firstMember) {
    return static_cast<Abi*>(firstMember);
}

}  // namespace cocos_rs
