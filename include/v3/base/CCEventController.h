#pragma once

#include "base/CCEvent.h"

namespace cocos2d {

class Controller;

class EventController : public Event {
public:
    enum class ControllerEventType { CONNECTION, BUTTON_STATUS_CHANGED, AXIS_STATUS_CHANGED };

    EventController(ControllerEventType type, Controller* controller, int keyCode)
        : Event(Type::GAME_CONTROLLER), _controllerEventType(type), _controller(controller), _keyCode(keyCode) {}
    EventController(ControllerEventType type, Controller* controller, bool isConnected)
        : EventController(type, controller, 0) {
        _isConnected = isConnected;
    }

    ControllerEventType getControllerEventType() const { return _controllerEventType; }
    Controller* getController() const { return _controller; }
    int getKeyCode() const { return _keyCode; }
    void setKeyCode(int keyCode) { _keyCode = keyCode; }
    bool isConnected() const { return _isConnected; }
    void setConnectStatus(bool isConnected) { _isConnected = isConnected; }

protected:
    ControllerEventType _controllerEventType;
    Controller* _controller;
    int _keyCode;
    bool _isConnected = true;

private:
    void sendThrough(EventDispatcher* dispatcher) override;
};

}  // namespace cocos2d
