#pragma once

#include "actions/CCActionInterval.h"
#include "layers_scenes_transitions_nodes/CCScene.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/transitions.h"
