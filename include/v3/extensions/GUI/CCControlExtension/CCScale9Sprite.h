// Where the class was until 3.2.
#pragma once

#include "extensions/ExtensionMacros.h"
#include "ui/UIScale9Sprite.h"

NS_CC_EXT_BEGIN
typedef ui::Scale9Sprite Scale9Sprite;
NS_CC_EXT_END
