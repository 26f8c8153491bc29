#pragma once

#include <string>

#include "base/CCEvent.h"

namespace cocos2d {

class EventCustom : public Event {
public:
    EventCustom(const std::string& eventName) : Event(Type::CUSTOM), _eventName(eventName) {}

    void setUserData(void* data) { _userData = data; }
    void* getUserData() const { return _userData; }
    const std::string& getEventName() const { return _eventName; }

protected:
    void* _userData = nullptr;
    std::string _eventName;

private:
    void sendThrough(EventDispatcher* dispatcher) override;
};

}  // namespace cocos2d
