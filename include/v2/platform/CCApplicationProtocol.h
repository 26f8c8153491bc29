#pragma once

#include "platform/CCCommon.h"

namespace cocos2d {

enum TargetPlatform {
    kTargetWindows,
    kTargetLinux,
    kTargetMacOS,
    kTargetAndroid,
    kTargetIphone,
    kTargetIpad,
    kTargetBlackBerry,
    kTargetNaCl,
    kTargetEmscripten,
    kTargetTizen,
    kTargetWinRT,
    kTargetWP8
};

class CCApplicationProtocol {
public:
    virtual ~CCApplicationProtocol() {}

    virtual bool applicationDidFinishLaunching() = 0;
    virtual void applicationDidEnterBackground() = 0;
    virtual void applicationWillEnterForeground() = 0;

    virtual void setAnimationInterval(double interval) = 0;
    virtual ccLanguageType getCurrentLanguage() = 0;
    virtual TargetPlatform getTargetPlatform() = 0;
};

}  // namespace cocos2d
