#pragma once

#include "2d/CCActionGrid.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/mesh_effects.h"
