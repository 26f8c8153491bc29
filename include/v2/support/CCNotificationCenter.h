#pragma once

#include "cocoa/CCArray.h"
#include "cocos_rs/boxes/notification_center.h"

namespace cocos2d {

class CCNotificationCenter : public cocos_rs::boxes::BasicNotificationCenter {};

class CCNotificationObserver : public cocos_rs::boxes::BasicObserver {
public:
    using BasicObserver::BasicObserver;

    char* getName() { return &_name[0]; }
    CCObject* getObject() { return _sender; }
};

}  // namespace cocos2d
