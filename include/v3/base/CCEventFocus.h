#pragma once

#include "base/CCEvent.h"

namespace cocos2d {

namespace ui {
class Widget;
}

class EventFocus : public Event {
public:
    EventFocus(ui::Widget* widgetLoseFocus, ui::Widget* widgetGetFocus)
        : Event(Type::FOCUS), _widgetLoseFocus(widgetLoseFocus), _widgetGetFocus(widgetGetFocus) {}

private:
    friend class EventListenerFocus;
    void sendThrough(EventDispatcher* dispatcher) override;

    ui::Widget* _widgetLoseFocus;
    ui::Widget* _widgetGetFocus;
};

}  // namespace cocos2d
