#include "2d/CCScene.h"
#include "base/CCDirector.h"
#include "base/CCEventAcceleration.h"
#include "base/CCEventCustom.h"
#include "base/CCEventFocus.h"
#include "base/CCEventKeyboard.h"
#include "base/CCEventListenerFocus.h"
#include "base/CCEventMouse.h"
#include "base/CCEventTouch.h"
#include "base/CCGameController.h"
#include "event_bridge.h"

namespace cocos2d {

using cocos_rs::abi;

static CocosEventRoute route(Event* event, EventDispatcher* dispatcher) {
    return {abi(event), abi(dispatcher), abi(Director::getInstance()->getRunningScene())};
}

void Event::sendThrough(EventDispatcher*) { cocos_event_report_unsendable(); }

void EventCustom::sendThrough(EventDispatcher* dispatcher) {
    cocos_event_send_named(route(this, dispatcher), abi(_eventName));
}

void EventFocus::sendThrough(EventDispatcher* dispatcher) {
    cocos_event_send_named(route(this, dispatcher), abi(EventListenerFocus::LISTENER_ID));
}

void EventController::sendThrough(EventDispatcher* dispatcher) {
    cocos_event_send_named(route(this, dispatcher), abi(EventListenerController::LISTENER_ID));
}

void EventKeyboard::sendThrough(EventDispatcher* dispatcher) {
    cocos_event_send_key(route(this, dispatcher), int32_t(_keyCode), _isPressed);
}

void EventAcceleration::sendThrough(EventDispatcher* dispatcher) {
    cocos_event_send_acceleration(route(this, dispatcher), _acceleration.x, _acceleration.y, _acceleration.z);
}

const int EventTouch::MAX_TOUCHES;

void EventTouch::sendThrough(EventDispatcher* dispatcher) {
    cocos_event_send_touches(route(this, dispatcher), uint32_t(_eventCode),
                             reinterpret_cast<const CocosTouch* const*>(_touches.data()), _touches.size());
}

void EventMouse::sendThrough(EventDispatcher* dispatcher) {
    cocos_event_send_mouse(route(this, dispatcher),
                           {uint32_t(_mouseEventType), int32_t(_mouseButton), abi(_point), abi(_scroll)});
}

void EventMouse::setCursorPosition(float x, float y) {
    cocos_trail_move_to(reinterpret_cast<CocosTrail*>(&_startPoint), {x, y});
}

Vec2 EventMouse::getLocation() const { return Director::getInstance()->convertToGL(_point); }
Vec2 EventMouse::getPreviousLocation() const { return Director::getInstance()->convertToGL(_prevPoint); }
Vec2 EventMouse::getStartLocation() const { return Director::getInstance()->convertToGL(_startPoint); }

EventTouch::EventTouch() : Event(Type::TOUCH) {}
void EventTouch::setTouches(const std::vector<Touch*>& touches) { _touches = touches; }

}  // namespace cocos2d
