#pragma once

#include "base/CCEvent.h"
#include "math/CCGeometry.h"

namespace cocos2d {

class EventMouse : public Event {
public:
    enum class MouseEventType { MOUSE_NONE, MOUSE_DOWN, MOUSE_UP, MOUSE_MOVE, MOUSE_SCROLL };
    enum class MouseButton {
        BUTTON_UNSET = -1,
        BUTTON_LEFT,
        BUTTON_RIGHT,
        BUTTON_MIDDLE,
        BUTTON_4,
        BUTTON_5,
        BUTTON_6,
        BUTTON_7,
        BUTTON_8,
    };

    EventMouse(MouseEventType mouseEventType) : Event(Type::MOUSE), _mouseEventType(mouseEventType) {}

    void setScrollData(float scrollX, float scrollY) { _scroll = Vec2(scrollX, scrollY); }
    float getScrollX() const { return _scroll.x; }
    float getScrollY() const { return _scroll.y; }

    void setMouseButton(MouseButton button) { _mouseButton = button; }
    MouseButton getMouseButton() const { return _mouseButton; }

    void setCursorPosition(float x, float y);
    float getCursorX() const { return _point.x; }
    float getCursorY() const { return _point.y; }

    // The cursor position as it was set.
    Vec2 getLocationInView() const { return _point; }
    Vec2 getPreviousLocationInView() const { return _prevPoint; }
    Vec2 getStartLocationInView() const { return _startPoint; }

    // The same, after Director::convertToGL.
    Vec2 getLocation() const;
    Vec2 getPreviousLocation() const;
    Vec2 getStartLocation() const;
    Vec2 getDelta() const { return getLocation() - getPreviousLocation(); }

private:
    friend class EventListenerMouse;
    friend struct cocos_rs::EventBridge;
    void sendThrough(EventDispatcher* dispatcher) override;

    MouseEventType _mouseEventType;
    MouseButton _mouseButton = MouseButton::BUTTON_UNSET;
    Vec2 _scroll;

    // The members are the engine's CocosTrail.
    Vec2 _startPoint;
    Vec2 _prevPoint;
    Vec2 _point;
    bool _startPointCaptured = false;
};

}  // namespace cocos2d
