#pragma once

#include "ccConfig.h"
#include "cocos_rs/class_macros.h"
#include "cocos_rs/log_macros.h"

#define COCOS_RS_PROPERTY_CONST
#define COCOS_RS_LOG ::cocos2d::CCLog

// clang-format off
#define CC_DISABLE_COPY(Class) private: COCOS_RS_NOT_COPYABLE(Class)
// clang-format on
