#pragma once

#include "cocos_rs/armature/display.h"
