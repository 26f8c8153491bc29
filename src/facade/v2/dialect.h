// The core classes under the names that the shared sources use, and their conversions.
#pragma once

#include "base_nodes/CCNode.h"
#include "cocos_rs/abi/node.h"
#include "cocos_rs/spelling.h"
#include "common/bridge.h"
#include "values.h"

namespace cocos_rs {
using Ref = cocos2d::CCObject;
using Node = cocos2d::CCNode;
// How a name or other string is passed.
using Text = const char*;
}  // namespace cocos_rs

COCOS_RS_MIRROR_OBJECT(cocos2d::CCObject, CocosObject)
COCOS_RS_MIRROR_OBJECT(cocos2d::CCNode, CocosNode)
