#pragma once

#include "platform/CCAccelerometerDelegate.h"

namespace cocos2d {

// A desktop has no sensor, so no delegate is ever called.
class CCAccelerometer {
public:
    static CCAccelerometer* sharedAccelerometer();

    void setDelegate(CCAccelerometerDelegate*) {}
    void addDelegate(CCAccelerometerDelegate*) {}
    void removeDelegate(CCAccelerometerDelegate*) {}
    void setAccelerometerInterval(float) {}
};

}  // namespace cocos2d
