#pragma once

#include "cocos2d.h"
#if CC_ENABLE_CHIPMUNK_INTEGRATION
#include "chipmunk.h"
#endif

#include "cocos_rs/classes/physics_debug_node.h"
