#pragma once

#include "2d/CCNode.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/parallax_node.h"
