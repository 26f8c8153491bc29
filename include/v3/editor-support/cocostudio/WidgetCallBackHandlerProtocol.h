#pragma once

#include "ui/UIWidget.h"

namespace cocostudio {

// A node of such a class supplies the callbacks that the widgets inside it name.
class WidgetCallBackHandlerProtocol {
public:
    virtual ~WidgetCallBackHandlerProtocol() {}

    virtual cocos2d::ui::Widget::ccWidgetTouchCallback onLocateTouchCallback(const std::string&) { return nullptr; }
    virtual cocos2d::ui::Widget::ccWidgetClickCallback onLocateClickCallback(const std::string&) { return nullptr; }
    virtual cocos2d::ui::Widget::ccWidgetEventCallback onLocateEventCallback(const std::string&) { return nullptr; }
};

}  // namespace cocostudio
