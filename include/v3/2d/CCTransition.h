#pragma once

#include "2d/CCActionInterval.h"
#include "2d/CCScene.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/transitions.h"
