#pragma once

#include "cocos_rs/platforms.h"

#define CC_PLATFORM_QT5 12
#define CC_PLATFORM_WINRT 13
