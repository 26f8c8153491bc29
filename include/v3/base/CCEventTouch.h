#pragma once

#include <vector>

#include "base/CCEvent.h"

namespace cocos2d {

class Touch;

class EventTouch : public Event {
public:
    static const int MAX_TOUCHES = 15;
    enum class EventCode { BEGAN, MOVED, ENDED, CANCELLED };

    EventTouch();

    EventCode getEventCode() const { return _eventCode; }
    void setEventCode(EventCode eventCode) { _eventCode = eventCode; }
    const std::vector<Touch*>& getTouches() const { return _touches; }
    void setTouches(const std::vector<Touch*>& touches);

private:
    void sendThrough(EventDispatcher* dispatcher) override;

    EventCode _eventCode = EventCode::BEGAN;
    std::vector<Touch*> _touches;
};

}  // namespace cocos2d
