#pragma once

#include <functional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/CCEvent.h"
#include "base/CCEventListener.h"

struct CocosRegistry;

namespace cocos2d {

class EventCustom;
class EventListenerCustom;
class EventTouch;

// Calls the listeners of an event in this order: negative fixed priorities, then those of nodes from front to back,
// then positive fixed priorities. A listener added in a callback starts once the outermost dispatch is over.
class EventDispatcher : public Ref {
public:
    // It starts disabled.
    EventDispatcher();
    EventDispatcher(const EventDispatcher&) = delete;
    EventDispatcher& operator=(const EventDispatcher&) = delete;
    ~EventDispatcher() override;

    // The listener is paused while the node is not running, and goes with it.
    void addEventListenerWithSceneGraphPriority(EventListener* listener, Node* node);
    // Priority 0 is the scene graph's, and is refused.
    void addEventListenerWithFixedPriority(EventListener* listener, int fixedPriority);
    EventListenerCustom* addCustomEventListener(const std::string& eventName,
                                                const std::function<void(EventCustom*)>& callback);

    void removeEventListener(EventListener* listener);
    void removeEventListenersForType(EventListener::Type listenerType);
    void removeEventListenersForTarget(Node* target, bool recursive = false);
    void removeCustomEventListeners(const std::string& customEventName);
    void removeAllEventListeners();

    void pauseEventListenersForTarget(Node* target, bool recursive = false);
    void resumeEventListenersForTarget(Node* target, bool recursive = false);
    void setPriority(EventListener* listener, int fixedPriority);
    bool hasEventListener(const EventListener::ListenerID& listenerID) const;

    void setEnabled(bool isEnabled) { _isEnabled = isEnabled; }
    bool isEnabled() const { return _isEnabled; }

    void dispatchEvent(Event* event);
    void dispatchCustomEvent(const std::string& eventName, void* optionalUserData = nullptr);

    // The members are the engine's CocosDispatcher.
protected:
    bool _isEnabled;

private:
    friend struct cocos_rs::EventBridge;
    CocosRegistry* _registry;
};

}  // namespace cocos2d
