#pragma once

#include "cocos_rs/platforms.h"

#define CC_PLATFORM_WINRT 12
#define CC_PLATFORM_WP8 13
