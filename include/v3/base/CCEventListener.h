#pragma once

#include <functional>
#include <memory>
#include <string>

#include "base/CCRef.h"

namespace cocos_rs {
struct EventBridge;
}

namespace cocos2d {

class Event;
class Node;

class EventListener : public Ref {
public:
    enum class Type {
        UNKNOWN,
        TOUCH_ONE_BY_ONE,
        TOUCH_ALL_AT_ONCE,
        KEYBOARD,
        MOUSE,
        ACCELERATION,
        FOCUS,
        GAME_CONTROLLER,
        CUSTOM,
    };
    // The name of the events that a listener gets.
    typedef std::string ListenerID;

    bool init(Type type, const ListenerID& listenerID, const std::function<void(Event*)>& callback);

    // Whether it has the callbacks that it needs. A dispatcher takes no other.
    virtual bool checkAvailable() = 0;
    virtual EventListener* clone() = 0;

    void setEnabled(bool enabled) { _isEnabled = enabled; }
    bool isEnabled() const { return _isEnabled; }

protected:
    void setPaused(bool paused) { _paused = paused; }
    bool isPaused() const { return _paused; }
    void setRegistered(bool registered) { _isRegistered = registered; }
    bool isRegistered() const { return _isRegistered; }
    void setFixedPriority(int fixedPriority) { _fixedPriority = fixedPriority; }
    int getFixedPriority() const { return _fixedPriority; }
    void setAssociatedNode(Node* node) { _node = node; }
    Node* getAssociatedNode() const { return _node; }
    Type getType() const { return _type; }
    const ListenerID& getListenerID() const { return _listenerID; }

    // The members are the engine's CocosListener.
    Node* _node = nullptr;
    int _fixedPriority = 0;
    bool _isEnabled = true;
    bool _paused = false;
    bool _isRegistered = false;
    bool _needSwallow = false;

    Type _type = Type::UNKNOWN;
    ListenerID _listenerID;
    std::function<void(Event*)> _onEvent;

private:
    friend class EventDispatcher;
    friend struct cocos_rs::EventBridge;
};

}  // namespace cocos2d
