#pragma once

#include "cocos2d.h"
#include "extensions/ExtensionMacros.h"
#include "extensions/GUI/CCControlExtension/CCControlExtensions.h"
#include "extensions/GUI/CCEditBox/CCEditBox.h"
#include "extensions/GUI/CCScrollView/CCTableView.h"

#include "CocoStudio/Action/CCActionEaseEx.h"
#include "CocoStudio/Action/CCActionManager.h"
#include "CocoStudio/Armature/CCArmature.h"
#include "CocoStudio/GUI/System/CocosGUI.h"
#include "CocoStudio/Reader/GUIReader.h"

// Other games have classes of these names.
#if CC_ENABLE_CHIPMUNK_INTEGRATION || CC_ENABLE_BOX2D_INTEGRATION
#include "extensions/physics_nodes/CCPhysicsDebugNode.h"
#include "extensions/physics_nodes/CCPhysicsSprite.h"
#endif

// Since 2.2, Studio's headers have brought these along, and games rely on it.
#if !defined(COCOS_RS_API) || COCOS_RS_API >= 220
#include "CocoStudio/Json/DictionaryHelper.h"
using namespace std;
#endif
