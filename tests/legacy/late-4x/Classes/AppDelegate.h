#pragma once
#include "cocos2d.h"

class AppDelegate : private cocos2d::Application {
    bool applicationDidFinishLaunching() override;
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}
};
