#pragma once

#include "common/action_bridge.h"
#include "common/sprite_bridge.h"

namespace cocos_rs {

// Each dialect has its own, as their containers and events differ.
extern const CocosAnimateClass animateClass;

}  // namespace cocos_rs
