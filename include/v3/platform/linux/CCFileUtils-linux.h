#pragma once

#include "platform/CCFileUtils.h"

namespace cocos2d {

// The class that a game's delegate derives from.
class FileUtilsLinux : public FileUtils {};

}  // namespace cocos2d
