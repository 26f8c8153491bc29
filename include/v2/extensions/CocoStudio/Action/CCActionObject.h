#pragma once

#include "actions/CCActionInstant.h"
#include "cocos_rs/classes/ui_animation.h"
