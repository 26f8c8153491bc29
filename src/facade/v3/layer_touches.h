// The listener that sends single touches to a layer's virtual functions.
#pragma once

#include "2d/CCLayer.h"
#include "base/CCEventListenerTouch.h"

namespace cocos_rs {
cocos2d::EventListener* touchListenerFor(cocos2d::Layer* layer, bool swallows);
}
