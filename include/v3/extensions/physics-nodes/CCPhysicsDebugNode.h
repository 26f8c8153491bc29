#pragma once

#include "2d/CCDrawNode.h"
#include "cocos_rs/classes/physics_debug_node.h"
