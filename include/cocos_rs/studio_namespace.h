// The namespace of Cocos Studio's classes, for the headers that serve both dialects.
#pragma once

#include "cocos_rs/spelling.h"

// clang-format off
#if COCOS_RS_DIALECT == 2
#define COCOS_RS_STUDIO_NAMESPACE cocos2d::extension
#define COCOS_RS_STUDIO_BEGIN namespace cocos2d { namespace extension {
#define COCOS_RS_STUDIO_END } }
#else
#define COCOS_RS_STUDIO_NAMESPACE cocostudio
#define COCOS_RS_STUDIO_BEGIN namespace cocostudio {
#define COCOS_RS_STUDIO_END }
#endif
// clang-format on
