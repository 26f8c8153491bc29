#pragma once

#include "base/CCEvent.h"
#include "base/ccTypes.h"

namespace cocos2d {

class EventAcceleration : public Event {
public:
    EventAcceleration(const Acceleration& acceleration) : Event(Type::ACCELERATION), _acceleration(acceleration) {}

private:
    friend class EventListenerAcceleration;
    void sendThrough(EventDispatcher* dispatcher) override;

    Acceleration _acceleration;
};

}  // namespace cocos2d
