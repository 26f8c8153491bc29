#pragma once

#include "actions/CCActionInterval.h"

namespace cocos2d {

// The base of actions that move their target's CCCamera.
class CCActionCamera : public CCActionInterval {
public:
    COCOS_RS_ACTION_FAMILY(CCActionCamera, CCActionInterval);

protected:
    float m_fCenterXOrig = 0, m_fCenterYOrig = 0, m_fCenterZOrig = 0;
    float m_fEyeXOrig = 0, m_fEyeYOrig = 0, m_fEyeZOrig = 0;
    float m_fUpXOrig = 0, m_fUpYOrig = 0, m_fUpZOrig = 0;
    float m_fRadius = 0, m_fDeltaRadius = 0, m_fAngleZ = 0, m_fDeltaAngleZ = 0, m_fAngleX = 0, m_fDeltaAngleX = 0;
    bool m_bOrbits = false;
};

// `angleZ` is in degrees away from the z axis, and `angleX` about it. A NaN starts from where the eye is.
class CCOrbitCamera : public CCActionCamera {
public:
    COCOS_RS_ACTION(CCOrbitCamera, CCActionInterval);

    static CCOrbitCamera* create(float duration, float radius, float deltaRadius, float angleZ, float deltaAngleZ,
                                 float angleX, float deltaAngleX);
    bool initWithDuration(float duration, float radius, float deltaRadius, float angleZ, float deltaAngleZ,
                          float angleX, float deltaAngleX);
    void sphericalRadius(float* radius, float* zenith, float* azimuth);
};

}  // namespace cocos2d
