#pragma once

#include "2d/CCActionInstant.h"
#include "2d/CCActionInterval.h"
#include "2d/CCGrid.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/grid_actions.h"
