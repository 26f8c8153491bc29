#pragma once

#include "sprite_nodes/CCSprite.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/progress_timer.h"
