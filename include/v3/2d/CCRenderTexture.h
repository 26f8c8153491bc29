#pragma once

#include "2d/CCSprite.h"
#include "platform/CCImage.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/render_texture.h"
