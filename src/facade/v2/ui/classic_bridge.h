// What the sources of 2.x's widgets share.
#pragma once

#include "CocoStudio/GUI/System/CocosGUI.h"
#include "cocos_rs/abi/ui_classic.h"
#include "cocos_rs/abi/ui_controls.h"
#include "common/ui/widget_bridge.h"

// The engine's members of a class, within one of its methods.
#define MEMBERS(Class, Block)     \
    (*static_cast<Cocos##Block*>( \
        const_cast<void*>(cocos_classic_members(cocos_rs::abi(this), CocosWidgetKind_##Class))))

// What COCOS_RS_WIDGET declares. `Kind` is the engine's name for the class.
#define DEFINE_WIDGET(Class, Kind, ...)                                    \
    Class* Class::create() { return COCOS_RS_CREATE(Class, init()); }      \
    Class::Class() {                                                       \
        cocos_classic_derive(cocos_rs::abi(this), CocosWidgetKind_##Kind); \
        __VA_ARGS__                                                        \
    }

namespace cocos_rs {

// A getter's reference to one of those members.
template <class Value>
auto lent(const Value& value) -> const decltype(facade(value))& {
    return reinterpret_cast<const decltype(facade(value))&>(value);
}

}  // namespace cocos_rs
