#pragma once

#include "base_nodes/CCNode.h"
#include "textures/CCTexture2D.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/grid.h"
