#pragma once

#include "cocos_rs/opengl.h"
