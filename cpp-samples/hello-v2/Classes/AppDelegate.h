#pragma once

#include "cocos2d.h"

class AppDelegate : private cocos2d::CCApplication {
public:
    virtual bool applicationDidFinishLaunching();
    virtual void applicationDidEnterBackground() { cocos2d::CCDirector::sharedDirector()->stopAnimation(); }
    virtual void applicationWillEnterForeground() { cocos2d::CCDirector::sharedDirector()->startAnimation(); }
};
