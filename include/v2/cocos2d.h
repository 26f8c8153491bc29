#pragma once

// Games rely on cocos2d.h for these.
#include <inttypes.h>

#include <cctype>
#include <climits>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <set>
#include <sstream>

#include "CCAccelerometer.h"
#include "CCApplication.h"
#include "CCCamera.h"
#include "CCConfiguration.h"
#include "CCDirector.h"
#include "CCEGLView.h"
#include "CCProtocols.h"
#include "CCScheduler.h"
#include "actions/CCAction.h"
#include "actions/CCActionCamera.h"
#include "actions/CCActionCatmullRom.h"
#include "actions/CCActionEase.h"
#include "actions/CCActionGrid.h"
#include "actions/CCActionGrid3D.h"
#include "actions/CCActionInstant.h"
#include "actions/CCActionInterval.h"
#include "actions/CCActionManager.h"
#include "actions/CCActionPageTurn3D.h"
#include "actions/CCActionProgressTimer.h"
#include "actions/CCActionTiledGrid.h"
#include "actions/CCActionTween.h"
#include "base_nodes/CCAtlasNode.h"
#include "base_nodes/CCNode.h"
#include "ccMacros.h"
#include "cocoa/CCAffineTransform.h"
#include "cocoa/CCArray.h"
#include "cocoa/CCAutoreleasePool.h"
#include "cocoa/CCBool.h"
#include "cocoa/CCDataVisitor.h"
#include "cocoa/CCDictionary.h"
#include "cocoa/CCDouble.h"
#include "cocoa/CCFloat.h"
#include "cocoa/CCInteger.h"
#include "cocoa/CCNS.h"
#include "cocoa/CCObject.h"
#include "cocoa/CCSet.h"
#include "cocoa/CCString.h"
#include "cocoa/CCZone.h"
#include "draw_nodes/CCDrawNode.h"
#include "draw_nodes/CCDrawingPrimitives.h"
#include "effects/CCGrid.h"
#include "include/CCEventType.h"
#include "kazmath/kazmath.h"
#include "keypad_dispatcher/CCKeypadDelegate.h"
#include "keypad_dispatcher/CCKeypadDispatcher.h"
#include "label_nodes/CCLabelAtlas.h"
#include "label_nodes/CCLabelBMFont.h"
#include "label_nodes/CCLabelTTF.h"
#include "layers_scenes_transitions_nodes/CCLayer.h"
#include "layers_scenes_transitions_nodes/CCLayerColor.h"
#include "layers_scenes_transitions_nodes/CCScene.h"
#include "layers_scenes_transitions_nodes/CCTransition.h"
#include "layers_scenes_transitions_nodes/CCTransitionPageTurn.h"
#include "layers_scenes_transitions_nodes/CCTransitionProgress.h"
#include "menu_nodes/CCMenu.h"
#include "menu_nodes/CCMenuItem.h"
#include "misc_nodes/CCClippingNode.h"
#include "misc_nodes/CCMotionStreak.h"
#include "misc_nodes/CCProgressTimer.h"
#include "misc_nodes/CCRenderTexture.h"
#include "particle_nodes/CCParticleBatchNode.h"
#include "particle_nodes/CCParticleExamples.h"
#include "particle_nodes/CCParticleSystem.h"
#include "particle_nodes/CCParticleSystemQuad.h"
#include "platform/CCCommon.h"
#include "platform/CCDevice.h"
#include "platform/CCFileUtils.h"
#include "platform/CCImage.h"
#include "platform/CCSAXParser.h"
#include "platform/platform.h"
#include "script_support/CCScriptSupport.h"
#include "shaders/CCShaderCache.h"
#include "shaders/ccGLStateCache.h"
#include "shaders/ccShaders.h"
#include "sprite_nodes/CCAnimation.h"
#include "sprite_nodes/CCAnimationCache.h"
#include "sprite_nodes/CCSprite.h"
#include "sprite_nodes/CCSpriteBatchNode.h"
#include "sprite_nodes/CCSpriteFrame.h"
#include "sprite_nodes/CCSpriteFrameCache.h"
#include "support/CCNotificationCenter.h"
#include "support/CCPointExtension.h"
#include "support/ccUTF8.h"
#include "support/component/CCComponent.h"
#include "support/user_default/CCUserDefault.h"
#include "text_input_node/CCIMEDelegate.h"
#include "text_input_node/CCIMEDispatcher.h"
#include "text_input_node/CCTextFieldTTF.h"
#include "textures/CCTexture2D.h"
#include "textures/CCTextureAtlas.h"
#include "textures/CCTextureCache.h"
#include "tilemap_parallax_nodes/CCParallaxNode.h"
#include "tilemap_parallax_nodes/CCTMXTiledMap.h"
#include "tilemap_parallax_nodes/CCTileMapAtlas.h"
#include "touch_dispatcher/CCTouch.h"
#include "touch_dispatcher/CCTouchDelegateProtocol.h"
#include "touch_dispatcher/CCTouchDispatcher.h"
#include "touch_dispatcher/CCTouchHandler.h"

#if __has_include(<support/tinyxml2/tinyxml2.h>) && !defined(COCOS_RS_GAME_HAS_TINYXML2)
#include <support/tinyxml2/tinyxml2.h>
#endif

#define COCOS2D_VERSION 0x00020206

namespace cocos2d {
const char* cocos2dVersion();
}
