#pragma once

#include "base/CCEventListener.h"
#include "base/CCEventMouse.h"

namespace cocos2d {

class EventListenerMouse : public EventListener {
public:
    static const std::string LISTENER_ID;
    static EventListenerMouse* create();

    bool init();
    bool checkAvailable() override { return true; }
    EventListenerMouse* clone() override;

    std::function<void(EventMouse*)> onMouseDown;
    std::function<void(EventMouse*)> onMouseUp;
    std::function<void(EventMouse*)> onMouseMove;
    std::function<void(EventMouse*)> onMouseScroll;
};

}  // namespace cocos2d
