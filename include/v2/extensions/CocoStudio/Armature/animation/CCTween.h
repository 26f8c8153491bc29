#pragma once

#include "cocos_rs/armature/animation.h"
