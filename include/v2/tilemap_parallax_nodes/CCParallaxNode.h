#pragma once

#include "base_nodes/CCNode.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/parallax_node.h"
