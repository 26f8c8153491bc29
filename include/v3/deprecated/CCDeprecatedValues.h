// The 2.x names of 3.x's value types, and the functions that went with them.
#pragma once

#include "base/ccTypes.h"
#include "math/CCAffineTransform.h"

namespace cocos2d {

using CCPoint = Vec2;
using CCSize = Size;
using CCRect = Rect;
using CCAffineTransform = AffineTransform;
using Vertex2F = Vec2;
using Vertex3F = Vec3;
using ccVertex2F = Vec2;
using ccVertex3F = Vec3;
using ccAnimationFrameData = AnimationFrameData;
using ccBlendFunc = BlendFunc;
using ccColor3B = Color3B;
using ccColor4B = Color4B;
using ccColor4F = Color4F;
using ccFontDefinition = FontDefinition;
using ccFontShadow = FontShadow;
using ccFontStroke = FontStroke;
using ccPointSprite = PointSprite;
using ccQuad2 = Quad2;
using ccQuad3 = Quad3;
using ccT2F_Quad = T2F_Quad;
using ccTex2F = Tex2F;
using ccV2F_C4B_T2F = V2F_C4B_T2F;
using ccV2F_C4B_T2F_Quad = V2F_C4B_T2F_Quad;
using ccV2F_C4B_T2F_Triangle = V2F_C4B_T2F_Triangle;
using ccV2F_C4F_T2F = V2F_C4F_T2F;
using ccV2F_C4F_T2F_Quad = V2F_C4F_T2F_Quad;
using ccV3F_C4B_T2F = V3F_C4B_T2F;
using ccV3F_C4B_T2F_Quad = V3F_C4B_T2F_Quad;
using CCTextAlignment = TextHAlignment;
using CCVerticalTextAlignment = TextVAlignment;

const TextHAlignment kCCTextAlignmentLeft = TextHAlignment::LEFT;
const TextHAlignment kCCTextAlignmentCenter = TextHAlignment::CENTER;
const TextHAlignment kCCTextAlignmentRight = TextHAlignment::RIGHT;
const TextVAlignment kCCVerticalTextAlignmentTop = TextVAlignment::TOP;
const TextVAlignment kCCVerticalTextAlignmentCenter = TextVAlignment::CENTER;
const TextVAlignment kCCVerticalTextAlignmentBottom = TextVAlignment::BOTTOM;

const Vec2 CCPointZero;
const Size CCSizeZero;
const Rect CCRectZero;

inline Vec2 ccp(float x, float y) { return {x, y}; }
inline Vec2 CCPointMake(float x, float y) { return {x, y}; }
inline Size CCSizeMake(float width, float height) { return {width, height}; }
inline Rect CCRectMake(float x, float y, float width, float height) { return {x, y, width, height}; }

#include "cocos_rs/color_functions.inl"
#include "cocos_rs/point_functions.inl"

// Signed, unlike 2.x's.
inline float ccpAngle(const Vec2& from, const Vec2& to) { return from.getAngle(to); }

// A function here, though a constant in 2.x.
inline AffineTransform CCAffineTransformIdentity() { return AffineTransformIdentity; }

// Each is a reference to the function that replaced it.
#define COCOS_RS_RENAMED(oldName, function) static decltype(function)& oldName CC_UNUSED = function
COCOS_RS_RENAMED(CCAffineTransformMake, AffineTransformMake);
COCOS_RS_RENAMED(CCAffineTransformMakeIdentity, AffineTransformMakeIdentity);
COCOS_RS_RENAMED(CCPointApplyAffineTransform, PointApplyAffineTransform);
COCOS_RS_RENAMED(CCSizeApplyAffineTransform, SizeApplyAffineTransform);
COCOS_RS_RENAMED(CCRectApplyAffineTransform, RectApplyAffineTransform);
COCOS_RS_RENAMED(CCAffineTransformTranslate, AffineTransformTranslate);
COCOS_RS_RENAMED(CCAffineTransformRotate, AffineTransformRotate);
COCOS_RS_RENAMED(CCAffineTransformScale, AffineTransformScale);
COCOS_RS_RENAMED(CCAffineTransformConcat, AffineTransformConcat);
COCOS_RS_RENAMED(CCAffineTransformInvert, AffineTransformInvert);
COCOS_RS_RENAMED(CCAffineTransformEqualToTransform, AffineTransformEqualToTransform);
#undef COCOS_RS_RENAMED

}  // namespace cocos2d
