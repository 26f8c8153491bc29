#pragma once

#include "2d/CCSprite.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/progress_timer.h"
