#pragma once

#include "cocos_rs/std_c.h"
#include "platform/CCPlatformMacros.h"

// 2.x renames these on Linux, so a game's sqrtf(someDouble) is computed in double precision.
#define cosf cos
#define sinf sin
#define sqrtf sqrt
#define tanf tan
