#include <algorithm>

#include "base/CCDirector.h"
#include "base/CCGameController.h"
#include "cocos_rs/abi/gamepad.h"
#include "event_bridge.h"

using namespace cocos2d;

struct cocos_rs::ControllerBridge {
    using Kind = EventController::ControllerEventType;

    static std::vector<Controller*>& connected() {
        static auto* list = new std::vector<Controller*>;
        return *list;
    }

    static Controller* of(uint32_t id) {
        static auto* known = new std::unordered_map<uint32_t, Controller*>;
        Controller*& pad = (*known)[id];
        return pad ? pad : pad = new Controller(int(id));
    }

    template <class Detail>
    static void send(Kind kind, Controller* pad, Detail detail) {
        EventController event(kind, pad, detail);
        Director::getInstance()->getEventDispatcher()->dispatchEvent(&event);
    }

    static void connect(CocosCx*, uint32_t id, CocosStr name) {
        of(id)->_deviceName = facade(name);
        connected().push_back(of(id));
        send(Kind::CONNECTION, of(id), true);
    }

    // A listener still finds it in the list.
    static void disconnect(CocosCx*, uint32_t id) {
        send(Kind::CONNECTION, of(id), false);
        connected().erase(std::remove(connected().begin(), connected().end(), of(id)), connected().end());
    }

    static void report(CocosCx*, uint32_t id, int32_t key, float value, bool isAxis) {
        Controller* pad = of(id);
        pad->_allKeyPrevStatus[key] = pad->_allKeyStatus[key];
        pad->_allKeyStatus[key] = {!isAxis && value != 0, value, isAxis};
        send(isAxis ? Kind::AXIS_STATUS_CHANGED : Kind::BUTTON_STATUS_CHANGED, pad, int(key));
    }
};

using cocos_rs::ControllerBridge;

const int Controller::TAG_UNSET;

void Controller::startDiscoveryController() {
    static const CocosPadClass table = {ControllerBridge::connect, ControllerBridge::disconnect,
                                        ControllerBridge::report};
    cocos_gamepads_start(&table);
}

void Controller::stopDiscoveryController() {
    cocos_gamepads_stop();
    for (Controller* pad : getAllController()) {
        for (auto& key : pad->_allKeyStatus) key.second = KeyStatus();
    }
    ControllerBridge::connected().clear();
}

const std::vector<Controller*>& Controller::getAllController() { return ControllerBridge::connected(); }

Controller* Controller::getControllerByTag(int tag) {
    for (Controller* pad : getAllController()) {
        if (pad->_controllerTag == tag) return pad;
    }
    return nullptr;
}

Controller* Controller::getControllerByDeviceId(int deviceId) {
    for (Controller* pad : getAllController()) {
        if (pad->_deviceId == deviceId) return pad;
    }
    return nullptr;
}
