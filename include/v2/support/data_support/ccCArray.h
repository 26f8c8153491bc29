#pragma once

#include "ccMacros.h"
#include "cocoa/CCObject.h"
#include "cocos_rs/boxes/c_array.h"

#define CC_INVALID_INDEX 0xffffffff
