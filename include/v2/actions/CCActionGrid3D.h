#pragma once

#include "actions/CCActionGrid.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/mesh_effects.h"
