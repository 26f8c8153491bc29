#pragma once

#include "cocos_rs/boxes/notification_center.h"

namespace cocos2d {

class __NotificationCenter : public cocos_rs::boxes::BasicNotificationCenter {
public:
    static __NotificationCenter* getInstance() { return sharedNotificationCenter(); }
    static void destroyInstance() { purgeNotificationCenter(); }
};

class NotificationObserver : public cocos_rs::boxes::BasicObserver {
public:
    using BasicObserver::BasicObserver;

    const std::string& getName() const { return _name; }
    Ref* getSender() const { return _sender; }
};

}  // namespace cocos2d
