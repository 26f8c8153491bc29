#pragma once

#include "cocos_rs/abi/value.h"
#include "cocos_rs/boxes/c_array.h"
#include "common/bridge.h"

COCOS_RS_MIRROR_OBJECT(cocos2d::ccArray, CocosPointerArray)
