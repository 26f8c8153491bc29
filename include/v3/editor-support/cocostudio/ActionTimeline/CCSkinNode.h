#pragma once

#include "2d/CCNode.h"
#include "editor-support/cocostudio/ActionTimeline/CCTimelineMacro.h"

namespace cocostudio {
namespace timeline {

// Any child of a bone that is not a bone.
typedef cocos2d::Node SkinNode;

}  // namespace timeline
}  // namespace cocostudio
