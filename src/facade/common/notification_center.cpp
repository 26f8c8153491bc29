#include "box_classes.h"
#include "cocos_rs/abi/value.h"
#include "script.h"

namespace cocos_rs {
namespace boxes {
namespace {

NotificationCenter* sharedCenter = nullptr;

void notify(CocosCx*, void* observer, void* sender) {
    static_cast<BasicObserver*>(observer)->performSelector(static_cast<Object*>(sender));
}

struct ScriptObserver {
    void operator()(void* /*sender*/) const {
#if COCOS_RS_DIALECT == 2
        scripts::callWhen(true, &scripts::ScriptEngine::executeNotificationEvent, center, name.c_str());
#endif
    }

    NotificationCenter* center;
    std::string name;
};

}  // namespace

BasicObserver::BasicObserver(Object* target, cocos2d::SEL_CallFuncO selector, Name name, Object* sender)
    : _target(target), _selector(selector), _name(facade(abi(name))), _sender(sender) {}

void BasicObserver::performSelector(Object* sender) {
    if (_target && _selector) (_target->*_selector)(sender ? sender : _sender);
}

NotificationCenter* BasicNotificationCenter::sharedNotificationCenter() {
    if (!sharedCenter) sharedCenter = new NotificationCenter();
    return sharedCenter;
}

void BasicNotificationCenter::purgeNotificationCenter() { CC_SAFE_RELEASE_NULL(sharedCenter); }

BasicNotificationCenter::BasicNotificationCenter() : _center(cocos_notification_center_new()) {}
BasicNotificationCenter::~BasicNotificationCenter() { cocos_notification_center_free(_center); }

void BasicNotificationCenter::addObserver(Object* target, cocos2d::SEL_CallFuncO selector, Name name, Object* sender) {
    const CocosHostData observer = hostData(BasicObserver(target, selector, name, sender));
    cocos_notification_center_add(_center, abi(target), abi(name), {sender, 0}, observer, notify);
}

void BasicNotificationCenter::registerScriptObserver(Object* target, int handler, Name name) {
    const ScriptObserver observer = {static_cast<NotificationCenter*>(this), facade(abi(name))};
    cocos_notification_center_add(_center, abi(target ? target : this), abi(name), {nullptr, handler},
                                  hostData(observer), &invoke<ScriptObserver, void, void*>);
}

int BasicNotificationCenter::getObserverHandlerByName(Name name) {
    return cocos_notification_center_first_handler(_center, abi(name));
}

void BasicNotificationCenter::removeObserver(Object* target, Name name) {
    cocos_notification_center_remove(_center, abi(target), abi(name));
}
int BasicNotificationCenter::removeAllObservers(Object* target) {
    return static_cast<int>(cocos_notification_center_remove_all(_center, abi(target)));
}
void BasicNotificationCenter::postNotification(Name name) { postNotification(name, nullptr); }
void BasicNotificationCenter::postNotification(Name name, Object* sender) {
    cocos_notification_center_post(_center, abi(name), sender);
}

}  // namespace boxes
}  // namespace cocos_rs
