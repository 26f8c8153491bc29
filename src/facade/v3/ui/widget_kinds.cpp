// The classes that Rust can make.
#include "common/ui/widget_bridge.h"

using namespace cocos2d::ui;

Widget* cocos_rs::createWidget(CocosWidgetKind kind) {
    switch (kind) {
        case CocosWidgetKind_Widget:
            return Widget::create();
        default:
            return nullptr;
    }
}
