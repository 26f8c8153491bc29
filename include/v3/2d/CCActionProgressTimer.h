#pragma once

#include "2d/CCActionInterval.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/progress_actions.h"
