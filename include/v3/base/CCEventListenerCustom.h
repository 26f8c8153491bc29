#pragma once

#include "base/CCEventListener.h"

namespace cocos2d {

class EventCustom;

class EventListenerCustom : public EventListener {
public:
    static EventListenerCustom* create(const std::string& eventName, const std::function<void(EventCustom*)>& callback);

    bool init(const ListenerID& listenerID, const std::function<void(EventCustom*)>& callback);
    bool checkAvailable() override;
    EventListenerCustom* clone() override;

protected:
    std::function<void(EventCustom*)> _onCustomEvent;
};

}  // namespace cocos2d
