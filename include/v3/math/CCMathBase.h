#pragma once

#include "platform/CCPlatformMacros.h"

#define NS_CC_MATH_BEGIN NS_CC_BEGIN
#define NS_CC_MATH_END NS_CC_END
#define USING_NS_CC_MATH USING_NS_CC

#define MATH_DEG_TO_RAD(degrees) ((degrees)*0.0174532925f)
#define MATH_RAD_TO_DEG(radians) ((radians)*57.29577951f)
#define MATH_PIOVER2 1.5707963268f
#define MATH_EPSILON 1e-6f
#define MATH_FLOAT_SMALL 1e-37f
#define MATH_TOLERANCE 2e-37f
