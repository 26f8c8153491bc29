#pragma once
#include "../cocos2d/cocos/2d/cocos2d.h"

class AppDelegate : private cocos2d::Application {
    bool applicationDidFinishLaunching();
    void applicationDidEnterBackground() {}
    void applicationWillEnterForeground() {}
};
