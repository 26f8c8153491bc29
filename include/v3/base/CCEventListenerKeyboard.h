#pragma once

#include "base/CCEventKeyboard.h"
#include "base/CCEventListener.h"

namespace cocos2d {

class EventListenerKeyboard : public EventListener {
public:
    static const std::string LISTENER_ID;
    static EventListenerKeyboard* create();

    bool init();
    bool checkAvailable() override;
    EventListenerKeyboard* clone() override;

    std::function<void(EventKeyboard::KeyCode, Event*)> onKeyPressed;
    std::function<void(EventKeyboard::KeyCode, Event*)> onKeyReleased;
};

}  // namespace cocos2d
