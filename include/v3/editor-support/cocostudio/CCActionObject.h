#pragma once

#include "2d/CCActionInstant.h"
#include "cocos_rs/classes/ui_animation.h"
