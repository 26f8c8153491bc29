#pragma once

#include "base/CCEventListener.h"
#include "base/ccTypes.h"

namespace cocos2d {

class EventListenerAcceleration : public EventListener {
public:
    static const std::string LISTENER_ID;
    static EventListenerAcceleration* create(const std::function<void(Acceleration*, Event*)>& callback);

    bool init(const std::function<void(Acceleration*, Event*)>& callback);
    bool checkAvailable() override;
    EventListenerAcceleration* clone() override;

private:
    std::function<void(Acceleration*, Event*)> _onAcceleration;
};

}  // namespace cocos2d
