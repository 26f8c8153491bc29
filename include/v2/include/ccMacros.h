#pragma once

#include "CCStdC.h"
#include "cocos_rs/value_macros.h"
#include "platform/CCCommon.h"

#ifndef CCAssert
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
#define CCAssert(condition, message) COCOS_RS_ASSERT(condition, message)
#else
// Unlike 3.x, a release build still evaluates the condition.
#define CCAssert(condition, message) ((void)(condition))
#endif
#endif

#define CCRANDOM_0_1() (rand() / static_cast<float>(RAND_MAX))
#define CCRANDOM_MINUS1_1() (CCRANDOM_0_1() * 2 - 1)

#define kCCRepeatForever (UINT_MAX - 1)

#define COCOS_RS_GEOMETRY(Name) cocos2d::CC##Name
#define CC_CONTENT_SCALE_FACTOR() ::cocos2d::CCDirector::sharedDirector()->getContentScaleFactor()
#define CC_DIRECTOR_END() ::cocos2d::CCDirector::sharedDirector()->end()

#define CCAnimationFrameDisplayedNotification "CCAnimationFrameDisplayedNotification"
