#pragma once

#include "platform/CCFileUtils.h"

namespace cocos2d {

// The class that a game's delegate derives from.
class FileUtilsWin32 : public FileUtils {};

}  // namespace cocos2d
