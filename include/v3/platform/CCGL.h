#pragma once

#include "cocos_rs/opengl.h"
#include "platform/CCStdC.h"
