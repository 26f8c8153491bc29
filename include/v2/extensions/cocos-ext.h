#pragma once

#include "cocos2d.h"
#include "extensions/ExtensionMacros.h"

#include "CocoStudio/Action/CCActionEaseEx.h"
#include "CocoStudio/Armature/CCArmature.h"
