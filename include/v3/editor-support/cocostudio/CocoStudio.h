#pragma once

#include "cocos2d.h"
#include "editor-support/cocostudio/ActionTimeline/CCActionTimeline.h"
#include "editor-support/cocostudio/ActionTimeline/CCActionTimelineCache.h"
#include "editor-support/cocostudio/ActionTimeline/CCActionTimelineNode.h"
#include "editor-support/cocostudio/ActionTimeline/CCSkeletonNode.h"
#include "editor-support/cocostudio/ActionTimeline/CSLoader.h"
#include "editor-support/cocostudio/CCActionManagerEx.h"
#include "editor-support/cocostudio/CCArmature.h"
#include "editor-support/cocostudio/CCComAudio.h"
#include "editor-support/cocostudio/CCComExtensionData.h"
#include "editor-support/cocostudio/CCSGUIReader.h"
#include "editor-support/cocostudio/CocosStudioExport.h"
#include "editor-support/cocostudio/WidgetCallBackHandlerProtocol.h"
#include "ui/CocosGUI.h"

namespace cocostudio {

// Empties the caches of all the readers.
void destroyCocosStudio();

}  // namespace cocostudio
