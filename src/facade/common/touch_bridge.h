// Either dialect's touch, and its conversions.
#pragma once

#include "cocos_rs/abi/event.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "touch_dispatcher/CCTouch.h"
namespace cocos_rs {
using Touch = cocos2d::CCTouch;
}
#else
#include "base/CCTouch.h"
namespace cocos_rs {
using Touch = cocos2d::Touch;
}
#endif

COCOS_RS_MIRROR_OBJECT(cocos_rs::Touch, CocosTouch)
