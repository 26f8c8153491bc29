#pragma once

#include "cocos2d.h"
#include "extensions/ExtensionDeprecated.h"
#include "extensions/ExtensionMacros.h"
#include "extensions/GUI/CCControlExtension/CCControlExtensions.h"
#include "extensions/GUI/CCScrollView/CCTableView.h"
#include "extensions/physics-nodes/CCPhysicsDebugNode.h"
#if CC_ENABLE_CHIPMUNK_INTEGRATION || CC_ENABLE_BOX2D_INTEGRATION
#include "extensions/physics-nodes/CCPhysicsSprite.h"
#endif
