#pragma once

#include "math/VectorMethods.h"

namespace cocos2d {

class MathUtil {
public:
    static void smooth(float* value, float target, float elapsed, float responseTime) {
        *value += (target - *value) * cocos_rs::maths::smoothingStep(elapsed, responseTime);
    }
    static void smooth(float* value, float target, float elapsed, float riseTime, float fallTime) {
        smooth(value, target, elapsed, target > *value ? riseTime : fallTime);
    }
    static float lerp(float from, float to, float fraction) { return from * (1 - fraction) + to * fraction; }
};

}  // namespace cocos2d
