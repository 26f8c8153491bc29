#pragma once

#include "cocos2d.h"
#include "extensions/ExtensionMacros.h"
