#pragma once
#include "Cocos2D.h"

class AppDelegate : private cocos2d::CCApplication {
public:
    bool AppDelegate::applicationDidFinishLaunching();
    void applicationDidEnterBackground() {}
    void applicationWillEnterForeground() {}
};
