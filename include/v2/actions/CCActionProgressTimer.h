#pragma once

#include "actions/CCActionInterval.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/progress_actions.h"
