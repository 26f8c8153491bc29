#pragma once

// The declarations serve both dialects.
#include "cocos_rs/classes/stock_shaders.h"
