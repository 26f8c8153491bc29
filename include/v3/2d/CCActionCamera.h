#pragma once

#include <cfloat>

#include "2d/CCActionInterval.h"
#include "math/CCMath.h"

namespace cocos2d {

// Shows its target from another side, through the target's additional transform.
class ActionCamera : public ActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(ActionCamera, ActionInterval);

    void setEye(const Vec3& eye) { _eye = eye, updateTransform(); }
    void setEye(float x, float y, float z) { setEye(Vec3(x, y, z)); }
    const Vec3& getEye() const { return _eye; }
    void setCenter(const Vec3& center) { _center = center, updateTransform(); }
    const Vec3& getCenter() const { return _center; }
    void setUp(const Vec3& up) { _up = up, updateTransform(); }
    const Vec3& getUp() const { return _up; }

protected:
    void restore();
    void updateTransform();

    Vec3 _center, _eye, _up;
    float _radius = 0, _deltaRadius = 0, _angleZ = 0, _deltaAngleZ = 0, _angleX = 0, _deltaAngleX = 0;
    bool _orbits = false;
};

// `angleZ` is in degrees away from the z axis, and `angleX` about it. A NaN starts from where the eye is.
class OrbitCamera : public ActionCamera {
public:
    COCOS_RS_ACTION(OrbitCamera, ActionInterval);

    static OrbitCamera* create(float duration, float radius, float deltaRadius, float angleZ, float deltaAngleZ,
                               float angleX, float deltaAngleX);
    bool initWithDuration(float duration, float radius, float deltaRadius, float angleZ, float deltaAngleZ,
                          float angleX, float deltaAngleX);
    void sphericalRadius(float* radius, float* zenith, float* azimuth);
};

}  // namespace cocos2d
