#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "platform/CCPlatformMacros.h"

namespace cocos_rs {
struct ControllerBridge;
}

namespace cocos2d {

// A gamepad. It is never destroyed, so a pointer stays good after it is unplugged, and when it comes back.
class Controller {
public:
    enum Key {
        KEY_NONE = 0,
        JOYSTICK_LEFT_X = 1000,
        JOYSTICK_LEFT_Y,
        JOYSTICK_RIGHT_X,
        JOYSTICK_RIGHT_Y,
        BUTTON_A,
        BUTTON_B,
        BUTTON_C,
        BUTTON_X,
        BUTTON_Y,
        BUTTON_Z,
        BUTTON_DPAD_UP,
        BUTTON_DPAD_DOWN,
        BUTTON_DPAD_LEFT,
        BUTTON_DPAD_RIGHT,
        BUTTON_DPAD_CENTER,
        BUTTON_LEFT_SHOULDER,
        BUTTON_RIGHT_SHOULDER,
        AXIS_LEFT_TRIGGER,
        AXIS_RIGHT_TRIGGER,
        BUTTON_LEFT_THUMBSTICK,
        BUTTON_RIGHT_THUMBSTICK,
        BUTTON_START,
        BUTTON_SELECT,
        BUTTON_PAUSE,
        KEY_MAX
    };

    typedef struct _keyStatus {
        bool isPressed;
        float value;
        bool isAnalog;
    } KeyStatus;

    static const int TAG_UNSET = -1;

    static void startDiscoveryController();
    static void stopDiscoveryController();
    static const std::vector<Controller*>& getAllController();
    static Controller* getControllerByTag(int tag);
    static Controller* getControllerByDeviceId(int deviceId);

    const std::string& getDeviceName() const { return _deviceName; }
    int getDeviceId() const { return _deviceId; }
    bool isConnected() const { return getControllerByDeviceId(_deviceId) == this; }
    const KeyStatus& getKeyStatus(int keyCode) { return _allKeyStatus[keyCode]; }

    void setTag(int tag) { _controllerTag = tag; }
    int getTag() const { return _controllerTag; }

private:
    friend class EventListenerController;
    friend struct cocos_rs::ControllerBridge;

    explicit Controller(int deviceId) : _deviceId(deviceId) {}
    Controller(const Controller&) = delete;
    virtual ~Controller() {}

    std::string _deviceName;
    int _deviceId;
    int _controllerTag = TAG_UNSET;
    std::unordered_map<int, KeyStatus> _allKeyStatus;
    std::unordered_map<int, KeyStatus> _allKeyPrevStatus;
};

}  // namespace cocos2d
