#pragma once

#include "platform/CCAccelerometerDelegate.h"

namespace cocos2d {

// The arrow keys tilt x and y, and the comma and the full stop tilt z.
class CCAccelerometer {
public:
    static CCAccelerometer* sharedAccelerometer();

    void setDelegate(CCAccelerometerDelegate* delegate);
    // Each key gives one reading, so there is no interval.
    void setAccelerometerInterval(float) {}
    void update(double x, double y, double z, double timestamp);

private:
    CCAccelerometerDelegate* m_pAccelDelegate = nullptr;
};

}  // namespace cocos2d
