#pragma once

#include "platform/CCPlatformMacros.h"

namespace cocos2d {

class Device {
public:
    enum class TextAlign {
        CENTER = 0x33,
        TOP = 0x13,
        TOP_RIGHT = 0x12,
        RIGHT = 0x32,
        BOTTOM_RIGHT = 0x22,
        BOTTOM = 0x23,
        BOTTOM_LEFT = 0x21,
        LEFT = 0x31,
        TOP_LEFT = 0x11,
    };

    Device() = delete;

    static int getDPI();

    // These control a phone's hardware. As in the original, they have no effect on a desktop.
    static void setAccelerometerEnabled(bool) {}
    static void setAccelerometerInterval(float) {}
    static void setKeepScreenOn(bool) {}
    static void vibrate(float) {}
};

}  // namespace cocos2d
