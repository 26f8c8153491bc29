// The core classes under the names that the shared sources use, and their conversions.
#pragma once

#include "2d/CCNode.h"
#include "cocos_rs/abi/node.h"
#include "cocos_rs/spelling.h"
#include "common/bridge.h"
#include "values.h"

namespace cocos_rs {
using Ref = cocos2d::Ref;
using Node = cocos2d::Node;
// How a name or other string is passed.
using Text = const std::string&;
}  // namespace cocos_rs

COCOS_RS_MIRROR_OBJECT(cocos2d::Ref, CocosObject)
COCOS_RS_MIRROR_OBJECT(cocos2d::Node, CocosNode)
