#pragma once

#include <functional>

#include "base/CCConsole.h"
#include "cocos_rs/value_macros.h"
#include "platform/CCStdC.h"

#ifndef CCASSERT
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
#define CCASSERT(condition, message) COCOS_RS_ASSERT(condition, message)
#else
#define CCASSERT(condition, message)
#endif
#endif
#define CCAssert CCASSERT
#define GP_ASSERT(condition) CCASSERT(condition, "")

#define CCRANDOM_0_1() ::cocos2d::rand_0_1()
#define CCRANDOM_MINUS1_1() ::cocos2d::rand_minus1_1()

#define CC_REPEAT_FOREVER (UINT_MAX - 1)
#define kRepeatForever CC_REPEAT_FOREVER

#define COCOS_RS_GEOMETRY(Name) cocos2d::Name
#define CC_CONTENT_SCALE_FACTOR() ::cocos2d::Director::getInstance()->getContentScaleFactor()
#define CC_DIRECTOR_END() ::cocos2d::Director::getInstance()->end()
#define CC_INCREMENT_GL_DRAWS(count) ::cocos2d::Director::getInstance()->getRenderer()->addDrawnBatches(count)
#define CC_INCREMENT_GL_DRAWN_BATCHES_AND_VERTICES(batches, vertices) \
    (CC_INCREMENT_GL_DRAWS(batches), ::cocos2d::Director::getInstance()->getRenderer()->addDrawnVertices(vertices))

#define CC_64BITS (__SIZEOF_POINTER__ == 8)
#define CC_LITTLE_ENDIAN (!CC_HOST_IS_BIG_ENDIAN)

#define AnimationFrameDisplayedNotification "CCAnimationFrameDisplayedNotification"

// Binds a method, leaving that many of its first arguments to the caller.
#define CC_CALLBACK_0(method, target, ...) std::bind(&method, target, ##__VA_ARGS__)
#define CC_CALLBACK_1(method, target, ...) std::bind(&method, target, std::placeholders::_1, ##__VA_ARGS__)
#define CC_CALLBACK_2(method, target, ...) \
    std::bind(&method, target, std::placeholders::_1, std::placeholders::_2, ##__VA_ARGS__)
#define CC_CALLBACK_3(method, target, ...) \
    std::bind(&method, target, std::placeholders::_1, std::placeholders::_2, std::placeholders::_3, ##__VA_ARGS__)

namespace cocos2d {

// These two draw from `rand`, so a game seeds them with `srand`.
inline float rand_0_1() { return rand() / static_cast<float>(RAND_MAX); }
inline float rand_minus1_1() { return rand_0_1() * 2 - 1; }

}  // namespace cocos2d
