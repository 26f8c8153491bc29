#pragma once

#include "cocos_rs/std_c.h"
#include "platform/CCPlatformMacros.h"
