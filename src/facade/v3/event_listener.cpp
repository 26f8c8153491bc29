#include "base/CCEventAcceleration.h"
#include "base/CCEventCustom.h"
#include "base/CCEventFocus.h"
#include "base/CCEventListenerAcceleration.h"
#include "base/CCEventListenerCustom.h"
#include "base/CCEventListenerFocus.h"
#include "base/CCEventListenerKeyboard.h"
#include "base/CCEventListenerMouse.h"
#include "base/CCEventListenerTouch.h"
#include "base/CCGameController.h"
#include "common/call_if_set.h"
#include "common/create.h"
#include "event_bridge.h"

namespace cocos2d {

using cocos_rs::abi;
using cocos_rs::callIfSet;

// The engine's event::names has the same ones.
const std::string EventListenerTouchOneByOne::LISTENER_ID = "__cc_touch_one_by_one";
const std::string EventListenerTouchAllAtOnce::LISTENER_ID = "__cc_touch_all_at_once";
const std::string EventListenerKeyboard::LISTENER_ID = "__cc_keyboard";
const std::string EventListenerMouse::LISTENER_ID = "__cc_mouse";
const std::string EventListenerAcceleration::LISTENER_ID = "__cc_acceleration";
const std::string EventListenerController::LISTENER_ID = "__cc_controller";
const std::string EventListenerFocus::LISTENER_ID = "__cc_focus_event";

bool EventListener::init(Type type, const ListenerID& listenerID, const std::function<void(Event*)>& callback) {
    _type = type;
    _listenerID = listenerID;
    _onEvent = callback;
    return true;
}

bool EventListener::checkAvailable() { return bool(_onEvent); }

EventListenerCustom* EventListenerCustom::create(const std::string& eventName,
                                                 const std::function<void(EventCustom*)>& callback) {
    return COCOS_RS_CREATE(EventListenerCustom, init(eventName, callback));
}

bool EventListenerCustom::init(const ListenerID& listenerID, const std::function<void(EventCustom*)>& callback) {
    _onCustomEvent = callback;
    return EventListener::init(Type::CUSTOM, listenerID,
                               [this](Event* event) { callIfSet(_onCustomEvent, static_cast<EventCustom*>(event)); });
}

bool EventListenerCustom::checkAvailable() { return bool(_onCustomEvent); }
EventListenerCustom* EventListenerCustom::clone() { return create(_listenerID, _onCustomEvent); }

EventListenerTouchOneByOne* EventListenerTouchOneByOne::create() {
    return COCOS_RS_CREATE(EventListenerTouchOneByOne, init());
}

bool EventListenerTouchOneByOne::init() { return EventListener::init(Type::TOUCH_ONE_BY_ONE, LISTENER_ID, nullptr); }
bool EventListenerTouchOneByOne::checkAvailable() { return bool(onTouchBegan); }

EventListenerTouchOneByOne* EventListenerTouchOneByOne::clone() {
    EventListenerTouchOneByOne* copy = create();
    copy->onTouchBegan = onTouchBegan;
    copy->onTouchMoved = onTouchMoved;
    copy->onTouchEnded = onTouchEnded;
    copy->onTouchCancelled = onTouchCancelled;
    copy->_needSwallow = _needSwallow;
    cocos_listener_share_claims(abi(this), abi(copy));
    return copy;
}

EventListenerTouchAllAtOnce* EventListenerTouchAllAtOnce::create() {
    return COCOS_RS_CREATE(EventListenerTouchAllAtOnce, init());
}

bool EventListenerTouchAllAtOnce::init() { return EventListener::init(Type::TOUCH_ALL_AT_ONCE, LISTENER_ID, nullptr); }

bool EventListenerTouchAllAtOnce::checkAvailable() {
    return onTouchesBegan || onTouchesMoved || onTouchesEnded || onTouchesCancelled;
}

EventListenerTouchAllAtOnce* EventListenerTouchAllAtOnce::clone() {
    EventListenerTouchAllAtOnce* copy = create();
    copy->onTouchesBegan = onTouchesBegan;
    copy->onTouchesMoved = onTouchesMoved;
    copy->onTouchesEnded = onTouchesEnded;
    copy->onTouchesCancelled = onTouchesCancelled;
    return copy;
}

EventListenerKeyboard* EventListenerKeyboard::create() { return COCOS_RS_CREATE(EventListenerKeyboard, init()); }

bool EventListenerKeyboard::init() {
    return EventListener::init(Type::KEYBOARD, LISTENER_ID, [this](Event* event) {
        auto key = static_cast<EventKeyboard*>(event);
        callIfSet(key->_isPressed ? onKeyPressed : onKeyReleased, key->_keyCode, event);
    });
}

bool EventListenerKeyboard::checkAvailable() { return onKeyPressed || onKeyReleased; }

EventListenerKeyboard* EventListenerKeyboard::clone() {
    EventListenerKeyboard* copy = create();
    copy->onKeyPressed = onKeyPressed;
    copy->onKeyReleased = onKeyReleased;
    return copy;
}

EventListenerMouse* EventListenerMouse::create() { return COCOS_RS_CREATE(EventListenerMouse, init()); }

bool EventListenerMouse::init() {
    return EventListener::init(Type::MOUSE, LISTENER_ID, [this](Event* event) {
        auto mouse = static_cast<EventMouse*>(event);
        const std::function<void(EventMouse*)> none;
        const std::function<void(EventMouse*)>* callbacks[] = {&none, &onMouseDown, &onMouseUp, &onMouseMove,
                                                               &onMouseScroll};
        callIfSet(*callbacks[int(mouse->_mouseEventType)], mouse);
    });
}

EventListenerMouse* EventListenerMouse::clone() {
    EventListenerMouse* copy = create();
    copy->onMouseDown = onMouseDown;
    copy->onMouseUp = onMouseUp;
    copy->onMouseMove = onMouseMove;
    copy->onMouseScroll = onMouseScroll;
    return copy;
}

EventListenerAcceleration* EventListenerAcceleration::create(
    const std::function<void(Acceleration*, Event*)>& callback) {
    return COCOS_RS_CREATE(EventListenerAcceleration, init(callback));
}

bool EventListenerAcceleration::init(const std::function<void(Acceleration*, Event*)>& callback) {
    _onAcceleration = callback;
    return EventListener::init(Type::ACCELERATION, LISTENER_ID, [this](Event* event) {
        _onAcceleration(&static_cast<EventAcceleration*>(event)->_acceleration, event);
    });
}

bool EventListenerAcceleration::checkAvailable() { return bool(_onAcceleration); }
EventListenerAcceleration* EventListenerAcceleration::clone() { return create(_onAcceleration); }

EventListenerController* EventListenerController::create() { return COCOS_RS_CREATE(EventListenerController, init()); }

bool EventListenerController::init() {
    return EventListener::init(Type::GAME_CONTROLLER, LISTENER_ID, [this](Event* event) {
        auto news = static_cast<EventController*>(event);
        Controller* pad = news->getController();
        const int key = news->getKeyCode();
        switch (news->getControllerEventType()) {
            case EventController::ControllerEventType::CONNECTION:
                return callIfSet(news->isConnected() ? onConnected : onDisconnected, pad, event);
            case EventController::ControllerEventType::AXIS_STATUS_CHANGED:
                return callIfSet(onAxisEvent, pad, key, event);
            case EventController::ControllerEventType::BUTTON_STATUS_CHANGED:
                const bool isDown = pad->_allKeyStatus[key].isPressed, wasDown = pad->_allKeyPrevStatus[key].isPressed;
                if (isDown || wasDown)
                    callIfSet(!isDown ? onKeyUp : wasDown ? onKeyRepeat : onKeyDown, pad, key, event);
        }
    });
}

EventListenerController* EventListenerController::clone() {
    EventListenerController* copy = create();
    copy->onConnected = onConnected;
    copy->onDisconnected = onDisconnected;
    copy->onKeyDown = onKeyDown;
    copy->onKeyUp = onKeyUp;
    copy->onKeyRepeat = onKeyRepeat;
    copy->onAxisEvent = onAxisEvent;
    return copy;
}

EventListenerFocus* EventListenerFocus::create() { return COCOS_RS_CREATE(EventListenerFocus, init()); }

bool EventListenerFocus::init() {
    return EventListener::init(Type::FOCUS, LISTENER_ID, [this](Event* event) {
        auto focus = static_cast<EventFocus*>(event);
        callIfSet(onFocusChanged, focus->_widgetLoseFocus, focus->_widgetGetFocus);
    });
}

bool EventListenerFocus::checkAvailable() { return bool(onFocusChanged); }

EventListenerFocus* EventListenerFocus::clone() {
    EventListenerFocus* copy = create();
    copy->onFocusChanged = onFocusChanged;
    return copy;
}

}  // namespace cocos2d
