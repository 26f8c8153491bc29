// How 2.x spells what the headers that serve both dialects declare.
#pragma once

#include "cocoa/CCGeometry.h"
#include "include/ccTypes.h"

#define COCOS_RS_DIALECT 2
#define COCOS_RS_NAMED(Class) CC##Class
#define COCOS_RS_MEMBER(v3, v2) v2
#define COCOS_RS_CONST
// The override of `draw` in a class that the engine draws.
#define COCOS_RS_ENGINE_DRAWS \
    void draw() override { drawEnginePart(); }

namespace cocos_rs {
using Point = cocos2d::CCPoint;
using Size = cocos2d::CCSize;
using Rect = cocos2d::CCRect;
using Color3B = cocos2d::ccColor3B;
using Color4B = cocos2d::ccColor4B;
using Color4F = cocos2d::ccColor4F;
using Point3 = cocos2d::ccVertex3F;
using Quad3 = cocos2d::ccQuad3;
}  // namespace cocos_rs
