#pragma once

#include "2d/CCSprite.h"
#include "cocos_rs/classes/physics_sprite.h"
