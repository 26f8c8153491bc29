#pragma once

#include "actions/CCActionInstant.h"
#include "actions/CCActionInterval.h"
#include "effects/CCGrid.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/grid_actions.h"
