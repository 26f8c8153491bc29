// The namespace of the extensions, in both dialects.
#pragma once

// clang-format off
#define NS_CC_EXT_BEGIN namespace cocos2d { namespace extension {
#define NS_CC_EXT_END } }
// clang-format on
#define USING_NS_CC_EXT using namespace cocos2d::extension
#define CC_EX_DLL

NS_CC_EXT_BEGIN
NS_CC_EXT_END
