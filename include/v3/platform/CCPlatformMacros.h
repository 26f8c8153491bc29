#pragma once

#include <new>

#include "base/ccConfig.h"
#include "cocos_rs/class_macros.h"
#include "cocos_rs/log_macros.h"

#define COCOS_RS_PROPERTY_CONST const
#define COCOS_RS_LOG ::cocos2d::log

#define NS_CC ::cocos2d
#define CC_DEPRECATED(...)
#define CC_REQUIRES_NULL_TERMINATION __attribute__((sentinel))
#define CC_DISALLOW_COPY_AND_ASSIGN(Class) COCOS_RS_NOT_COPYABLE(Class)
#define CC_DISALLOW_IMPLICIT_CONSTRUCTORS(Class) \
    Class();                                     \
    COCOS_RS_NOT_COPYABLE(Class)
