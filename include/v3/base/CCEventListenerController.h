#pragma once

#include "base/CCEventListener.h"

namespace cocos2d {

class Controller;

class EventListenerController : public EventListener {
public:
    static const std::string LISTENER_ID;
    static EventListenerController* create();

    bool checkAvailable() override { return true; }
    EventListenerController* clone() override;

    std::function<void(Controller*, Event*)> onConnected;
    std::function<void(Controller*, Event*)> onDisconnected;
    std::function<void(Controller*, int, Event*)> onKeyDown;
    std::function<void(Controller*, int, Event*)> onKeyUp;
    // These two come in every frame: for each button that is held, and for each axis.
    std::function<void(Controller*, int, Event*)> onKeyRepeat;
    std::function<void(Controller*, int, Event*)> onAxisEvent;

protected:
    bool init();
};

}  // namespace cocos2d
