#pragma once

#include "cocos2d.h"
#include "extensions/ExtensionMacros.h"
#include "extensions/GUI/CCControlExtension/CCControlExtensions.h"
#include "extensions/GUI/CCScrollView/CCTableView.h"

#include "CocoStudio/Action/CCActionEaseEx.h"
#include "CocoStudio/Armature/CCArmature.h"
