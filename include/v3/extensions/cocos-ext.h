#pragma once

#include "cocos2d.h"
#include "extensions/ExtensionMacros.h"
#include "extensions/GUI/CCControlExtension/CCControlExtensions.h"
#include "extensions/GUI/CCControlExtension/CCScale9Sprite.h"
#include "extensions/GUI/CCScrollView/CCTableView.h"
