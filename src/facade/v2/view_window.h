// What the view's own sources and those for Windows share.
#pragma once

#include "CCEGLView.h"
#include "common/view_bridge.h"

namespace cocos_rs {

const CocosPixelBits windowBits = {0, 16, 8, 0};

// Follows each choice of the window's size. Only Windows has a host's window to fit.
#if CC_TARGET_PLATFORM == CC_PLATFORM_WIN32
void windowWasSized(cocos2d::CCEGLView* view);
#else
inline void windowWasSized(cocos2d::CCEGLView*) {}
#endif

}  // namespace cocos_rs
