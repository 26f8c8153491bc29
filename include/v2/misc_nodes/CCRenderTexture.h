#pragma once

#include "platform/CCImage.h"
#include "sprite_nodes/CCSprite.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/render_texture.h"
