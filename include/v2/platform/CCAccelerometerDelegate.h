#pragma once

namespace cocos2d {

class CCAcceleration {
public:
    double x;
    double y;
    double z;
    double timestamp;
};

class CCAccelerometerDelegate {
public:
    virtual ~CCAccelerometerDelegate() {}
    virtual void didAccelerate(CCAcceleration*) {}
};

}  // namespace cocos2d
