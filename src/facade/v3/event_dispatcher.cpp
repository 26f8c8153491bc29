#include "base/CCEventCustom.h"
#include "base/CCEventListenerCustom.h"
#include "base/CCEventListenerTouch.h"
#include "base/CCEventMouse.h"
#include "common/call_if_set.h"
#include "event_bridge.h"

namespace cocos_rs {

using namespace cocos2d;

struct EventBridge {
    COCOS_RS_PIN_FIELD(Event, _currentTarget, 0, CocosEvent, target);
    COCOS_RS_PIN_FIELD(Event, _isStopped, 0, CocosEvent, stopped);
    COCOS_RS_PIN_FIELD(EventMouse, _prevPoint, offsetof(EventMouse, _startPoint), CocosTrail, previous);
    COCOS_RS_PIN_FIELD(EventMouse, _point, offsetof(EventMouse, _startPoint), CocosTrail, point);
    COCOS_RS_PIN_FIELD(EventMouse, _startPointCaptured, offsetof(EventMouse, _startPoint), CocosTrail, started);
    COCOS_RS_PIN_FIELD(EventListener, _node, 0, CocosListener, node);
    COCOS_RS_PIN_FIELD(EventListener, _fixedPriority, 0, CocosListener, priority);
    COCOS_RS_PIN_FIELD(EventListener, _isEnabled, 0, CocosListener, enabled);
    COCOS_RS_PIN_FIELD(EventListener, _paused, 0, CocosListener, paused);
    COCOS_RS_PIN_FIELD(EventListener, _isRegistered, 0, CocosListener, registered);
    COCOS_RS_PIN_FIELD(EventListener, _needSwallow, 0, CocosListener, swallows);
    COCOS_RS_PIN_FIELD(EventDispatcher, _isEnabled, 0, CocosDispatcher, enabled);
    COCOS_RS_PIN_FIELD(EventDispatcher, _registry, 0, CocosDispatcher, registry);

    static CocosStr name(const CocosListener* listener) { return abi(facade(listener)->_listenerID); }
    static bool isComplete(CocosCx*, const CocosListener* listener) { return facade(listener)->checkAvailable(); }

    static void onEvent(CocosCx*, const CocosListener* listener, const CocosEvent* event) {
        callIfSet(facade(listener)->_onEvent, facade(event));
    }

    static bool onTouch(CocosCx*, const CocosListener* engineListener, const CocosEvent* event, CocosTouchPhase phase,
                        const CocosTouch* touch) {
        auto listener = static_cast<EventListenerTouchOneByOne*>(facade(engineListener));
        if (phase == CocosTouchPhase_Began) return callIfSet(listener->onTouchBegan, facade(touch), facade(event));
        const EventListenerTouchOneByOne::ccTouchCallback* callbacks[] = {
            &listener->onTouchMoved, &listener->onTouchEnded, &listener->onTouchCancelled};
        callIfSet(*callbacks[phase - CocosTouchPhase_Moved], facade(touch), facade(event));
        return false;
    }

    static void onTouches(CocosCx*, const CocosListener* engineListener, const CocosEvent* event, CocosTouchPhase phase,
                          const CocosTouch* const* engineTouches, std::size_t count) {
        auto listener = static_cast<EventListenerTouchAllAtOnce*>(facade(engineListener));
        const EventListenerTouchAllAtOnce::ccTouchesCallback* callbacks[] = {
            &listener->onTouchesBegan, &listener->onTouchesMoved, &listener->onTouchesEnded,
            &listener->onTouchesCancelled};
        auto touches = reinterpret_cast<Touch* const*>(const_cast<CocosTouch* const*>(engineTouches));
        callIfSet(*callbacks[phase], std::vector<Touch*>(touches, touches + count), facade(event));
    }
};

static const CocosListenerClass listenerClass = {EventBridge::name, EventBridge::isComplete, EventBridge::onEvent,
                                                 EventBridge::onTouch, EventBridge::onTouches};

}  // namespace cocos_rs

namespace cocos2d {

using cocos_rs::abi;

EventDispatcher::EventDispatcher() : _isEnabled(false), _registry(cocos_registry_new()) {}

EventDispatcher::~EventDispatcher() {
    cocos_dispatcher_clear(abi(this));
    cocos_registry_free(_registry);
}

void EventDispatcher::addEventListenerWithSceneGraphPriority(EventListener* listener, Node* node) {
    cocos_dispatcher_add_for_node(abi(this), &cocos_rs::listenerClass, abi(listener), abi(node));
}

void EventDispatcher::addEventListenerWithFixedPriority(EventListener* listener, int fixedPriority) {
    cocos_dispatcher_add_with_priority(abi(this), &cocos_rs::listenerClass, abi(listener), fixedPriority);
}

EventListenerCustom* EventDispatcher::addCustomEventListener(const std::string& eventName,
                                                             const std::function<void(EventCustom*)>& callback) {
    EventListenerCustom* listener = EventListenerCustom::create(eventName, callback);
    addEventListenerWithFixedPriority(listener, 1);
    return listener;
}

void EventDispatcher::removeEventListener(EventListener* listener) {
    cocos_dispatcher_remove(abi(this), abi(listener));
}

void EventDispatcher::removeEventListenersForType(EventListener::Type listenerType) {
    cocos_dispatcher_remove_of_type(abi(this), uint32_t(listenerType));
}

void EventDispatcher::removeEventListenersForTarget(Node* target, bool recursive) {
    cocos_dispatcher_remove_for_node(abi(this), abi(target), recursive);
}

void EventDispatcher::removeCustomEventListeners(const std::string& customEventName) {
    cocos_dispatcher_remove_named(abi(this), abi(customEventName));
}

void EventDispatcher::removeAllEventListeners() { cocos_dispatcher_remove_all(abi(this)); }

void EventDispatcher::pauseEventListenersForTarget(Node* target, bool recursive) {
    cocos_dispatcher_set_paused(abi(this), abi(target), true, recursive);
}

void EventDispatcher::resumeEventListenersForTarget(Node* target, bool recursive) {
    cocos_dispatcher_set_paused(abi(this), abi(target), false, recursive);
}

void EventDispatcher::setPriority(EventListener* listener, int fixedPriority) {
    cocos_dispatcher_set_priority(abi(this), abi(listener), fixedPriority);
}

bool EventDispatcher::hasEventListener(const EventListener::ListenerID& listenerID) const {
    return cocos_dispatcher_listens_to(abi(this), abi(listenerID));
}

void EventDispatcher::dispatchEvent(Event* event) {
    if (!event) return cocos_event_report_unsendable();
    event->sendThrough(this);
}

void EventDispatcher::dispatchCustomEvent(const std::string& eventName, void* optionalUserData) {
    EventCustom event(eventName);
    event.setUserData(optionalUserData);
    dispatchEvent(&event);
}

}  // namespace cocos2d
