#pragma once

#include "base/CCRef.h"

namespace cocos_rs {
struct EventBridge;
}

namespace cocos2d {

class EventDispatcher;
class Node;

class Event : public Ref {
public:
    enum class Type { TOUCH, KEYBOARD, ACCELERATION, MOUSE, FOCUS, GAME_CONTROLLER, CUSTOM };

    Event(Type type) : _type(type) {}

    Type getType() const { return _type; }
    // No further listener gets this event.
    void stopPropagation() { _isStopped = true; }
    bool isStopped() const { return _isStopped; }
    // The node of the listener that is being called, or null if it has a fixed priority.
    Node* getCurrentTarget() { return _currentTarget; }

protected:
    void setCurrentTarget(Node* target) { _currentTarget = target; }

    // The members are the engine's CocosEvent.
    Node* _currentTarget = nullptr;
    bool _isStopped = false;

    Type _type;

private:
    friend class EventDispatcher;
    friend struct cocos_rs::EventBridge;

    // Hands the engine what this kind of event carries.
    virtual void sendThrough(EventDispatcher* dispatcher);
};

}  // namespace cocos2d
