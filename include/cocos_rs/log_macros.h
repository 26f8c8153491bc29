// Logging that follows the game's COCOS2D_DEBUG. The dialect names its log function in COCOS_RS_LOG.
#pragma once

#include "cocos_rs/class_macros.h"

// clang-format off
#define COCOS_RS_NOTHING do {} while (false)
// clang-format on

#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
#define CCLOG(...) COCOS_RS_LOG(__VA_ARGS__)
#define CCLOGERROR(...) COCOS_RS_LOG(__VA_ARGS__)
#define CCLOGWARN(...) __CCLOGWITHFUNCTION(__VA_ARGS__)
#define CHECK_GL_ERROR_DEBUG() ::cocos_rs::logGlError(glGetError(), __FILE__, __FUNCTION__, __LINE__)
#else
#define CCLOG(...) COCOS_RS_NOTHING
#define CCLOGERROR(...) COCOS_RS_NOTHING
#define CCLOGWARN(...) COCOS_RS_NOTHING
#define CHECK_GL_ERROR_DEBUG()
#endif

#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 1
#define CCLOGINFO(...) COCOS_RS_LOG(__VA_ARGS__)
#else
#define CCLOGINFO(...) COCOS_RS_NOTHING
#endif

#define __CCLOGWITHFUNCTION(...) ::cocos_rs::logInFunction(__FUNCTION__, __VA_ARGS__)

// Logs the message of a failed assertion, even where NDEBUG lets the game go on.
#define COCOS_RS_ASSERT(condition, message)          \
    do {                                             \
        if (!(condition)) {                          \
            ::cocos_rs::logFailedAssertion(message); \
            assert(!#condition);                     \
        }                                            \
    } while (false)

// Offers the message to the script engine, and says whether it took it.
bool cc_assert_script_compatible(const char* message);

namespace cocos_rs {
void logInFunction(const char* function, const char* format, ...) CC_FORMAT_PRINTF(2, 3);
void logFailedAssertion(const char* message);
void logGlError(unsigned int error, const char* file, const char* function, int line);
}  // namespace cocos_rs
