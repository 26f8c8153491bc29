// How 3.x spells what the headers that serve both dialects declare.
#pragma once

#include "base/ccTypes.h"
#include "math/CCGeometry.h"

#define COCOS_RS_DIALECT 3
#define COCOS_RS_NAMED(Class) Class
#define COCOS_RS_MEMBER(v3, v2) v3
#define COCOS_RS_CONST const
// The override of `draw` in a class that the engine draws.
#define COCOS_RS_ENGINE_DRAWS \
    using Node::draw;         \
    void draw(Renderer*, const Mat4& transform, uint32_t flags) override { drawEnginePart(transform, flags); }

namespace cocos_rs {
using Point = cocos2d::Vec2;
using Size = cocos2d::Size;
using Rect = cocos2d::Rect;
using Color3B = cocos2d::Color3B;
using Color4B = cocos2d::Color4B;
using Color4F = cocos2d::Color4F;
using Point3 = cocos2d::Vec3;
using Quad3 = cocos2d::Quad3;
}  // namespace cocos_rs
