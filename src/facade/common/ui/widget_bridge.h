// Either dialect's widget, and what the engine's tables of widgets are written with.
#pragma once

#include "cocos_rs/abi/ui.h"
#include "common/create.h"
#include "common/retain.h"
#include "common/touch_bridge.h"

#if COCOS_RS_DIALECT == 3
#include "ui/UIWidget.h"
#else
#include "CocoStudio/GUI/BaseClasses/UIWidget.h"
#endif

COCOS_RS_MIRROR_OBJECT(cocos2d::ui::LayoutParameter, CocosLayoutParameter)

namespace cocos_rs {

using Widget = cocos2d::ui::Widget;

// The node must be a T, or null.
template <class T = Widget>
T* widgetOf(const CocosNode* node) {
    return static_cast<T*>(facade(node));
}

// Each dialect lists the classes that it has. The result is autoreleased, or null.
Widget* createWidget(CocosWidgetKind kind);

// A dialect that defines this has the engine call the virtual functions of its layouts, scroll views and lists.
const CocosContainerClass* containerClass();

// Calls a copy, since the callback may replace itself.
template <class Callback, class... Arguments>
void callCopy(Callback callback, Arguments... arguments) {
    if (callback) callback(arguments...);
}

template <class Selector, class... Arguments>
void callSelector(Ref* target, Selector selector, Arguments... arguments) {
    if (target && selector) (target->*selector)(arguments...);
}

}  // namespace cocos_rs

// Lets Rust make widgets. It runs before main in any program that links Widget.
extern "C" void cocos_rs_offer_widgets();

// A function of a table, which returns an expression in which `widget` is the C++ object.
#define COCOS_RS_WIDGET_CALL(...) [](CocosCx*, const CocosNode* node) COCOS_RS_WIDGET_BODY(__VA_ARGS__)
#define COCOS_RS_WIDGET_CALL_WITH(parameters, ...) \
    [] COCOS_RS_WIDGET_PARAMETERS parameters COCOS_RS_WIDGET_BODY(__VA_ARGS__)
#define COCOS_RS_WIDGET_PARAMETERS(...) (CocosCx*, const CocosNode* node, __VA_ARGS__)
#define COCOS_RS_WIDGET_BODY(...)                                  \
    {                                                              \
        cocos_rs::Widget* const widget = cocos_rs::widgetOf(node); \
        return __VA_ARGS__;                                        \
    }
