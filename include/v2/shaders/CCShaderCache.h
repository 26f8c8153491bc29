#pragma once

#include "shaders/CCGLProgram.h"

// The declarations serve both dialects.
#include "cocos_rs/classes/program_cache.h"
