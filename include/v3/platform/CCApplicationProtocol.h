#pragma once

#include <string>

#include "platform/CCCommon.h"

namespace cocos2d {

class ApplicationProtocol {
public:
    enum class Platform {
        OS_WINDOWS,
        OS_LINUX,
        OS_MAC,
        OS_ANDROID,
        OS_IPHONE,
        OS_IPAD,
        OS_BLACKBERRY,
        OS_NACL,
        OS_EMSCRIPTEN,
        OS_TIZEN,
        OS_WINRT,
        OS_WP8
    };

    virtual ~ApplicationProtocol();

    virtual void initGLContextAttrs() {}
    virtual bool applicationDidFinishLaunching() = 0;
    virtual void applicationDidEnterBackground() = 0;
    virtual void applicationWillEnterForeground() = 0;

    virtual void setAnimationInterval(float interval) = 0;
    virtual LanguageType getCurrentLanguage() = 0;
    virtual const char* getCurrentLanguageCode() = 0;
    virtual Platform getTargetPlatform() = 0;
    virtual std::string getVersion() = 0;
    virtual bool openURL(const std::string& url) = 0;
};

typedef ApplicationProtocol::Platform TargetPlatform;
const TargetPlatform kTargetWindows = TargetPlatform::OS_WINDOWS;
const TargetPlatform kTargetLinux = TargetPlatform::OS_LINUX;
const TargetPlatform kTargetMacOS = TargetPlatform::OS_MAC;
const TargetPlatform kTargetAndroid = TargetPlatform::OS_ANDROID;
const TargetPlatform kTargetIphone = TargetPlatform::OS_IPHONE;
const TargetPlatform kTargetIpad = TargetPlatform::OS_IPAD;
const TargetPlatform kTargetBlackBerry = TargetPlatform::OS_BLACKBERRY;
const TargetPlatform kTargetNaCl = TargetPlatform::OS_NACL;
const TargetPlatform kTargetEmscripten = TargetPlatform::OS_EMSCRIPTEN;
const TargetPlatform kTargetTizen = TargetPlatform::OS_TIZEN;
const TargetPlatform kTargetWinRT = TargetPlatform::OS_WINRT;
const TargetPlatform kTargetWP8 = TargetPlatform::OS_WP8;

}  // namespace cocos2d
