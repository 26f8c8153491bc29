// Conversions for events, listeners and their dispatcher.
#pragma once

#include "base/CCEventDispatcher.h"
#include "common/touch_bridge.h"

COCOS_RS_MIRROR_OBJECT(cocos2d::Event, CocosEvent)
COCOS_RS_MIRROR_OBJECT(cocos2d::EventListener, CocosListener)
COCOS_RS_MIRROR_OBJECT(cocos2d::EventDispatcher, CocosDispatcher)
