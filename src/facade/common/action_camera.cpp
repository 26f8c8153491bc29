#include "cocos_rs/abi/camera.h"
#include "common/action_bridge.h"
#include COCOS_RS_ACTION_HEADER(CCActionCamera.h)

using namespace cocos_rs;

namespace cocos2d {

COCOS_RS_ALIAS(OrbitCamera)

static_assert(sizeof(OrbitCamera) == sizeof(CocosAction) + sizeof(CocosOrbitAction), "the members must be the block");

COCOS_RS_DEFINE_REWOUND_ACTION(ActionCamera, Orbit, cocos_look_restore(block<CocosLook>(this)))
COCOS_RS_DEFINE_STEPS(ActionCamera)
COCOS_RS_DEFINE_REWOUND_ACTION(OrbitCamera, Orbit, block<CocosOrbitAction>(this)->orbits = true)

OrbitCamera* OrbitCamera::create(float duration, float radius, float deltaRadius, float angleZ, float deltaAngleZ,
                                 float angleX, float deltaAngleX) {
    return COCOS_RS_CREATE(OrbitCamera,
                           initWithDuration(duration, radius, deltaRadius, angleZ, deltaAngleZ, angleX, deltaAngleX));
}

bool OrbitCamera::initWithDuration(float duration, float radius, float deltaRadius, float angleZ, float deltaAngleZ,
                                   float angleX, float deltaAngleX) {
    CocosOrbitRange* ranges = block<CocosOrbitAction>(this)->ranges;
    ranges[0] = {radius, deltaRadius};
    ranges[1] = {angleZ, deltaAngleZ};
    ranges[2] = {angleX, deltaAngleX};
    return ActionInterval::initWithDuration(duration);
}

void OrbitCamera::sphericalRadius(float* radius, float* zenith, float* azimuth) {
    CocosBearing bearing = cocos_action_orbit_bearing(abi(this), block<CocosOrbitAction>(this));
    *radius = bearing.radius;
    *zenith = bearing.zenith;
    *azimuth = bearing.azimuth;
}

#if COCOS_RS_DIALECT == 3
void ActionCamera::restore() { cocos_look_restore(block<CocosLook>(this)); }
void ActionCamera::updateTransform() { cocos_action_orbit_turn(abi(this), block<CocosOrbitAction>(this)); }
#endif

}  // namespace cocos2d
