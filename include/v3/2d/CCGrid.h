#pragma once

#include "2d/CCNode.h"
#include "renderer/CCTexture2D.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/grid.h"
