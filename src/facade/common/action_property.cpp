// The actions that change one property of their target, as far as both dialects spell them alike.
#include "common/action_bridge.h"

using namespace cocos_rs;

namespace cocos2d {

COCOS_RS_ALIAS(BezierBy)
COCOS_RS_ALIAS(BezierTo)
COCOS_RS_ALIAS(FadeTo)
COCOS_RS_ALIAS(MoveBy)
COCOS_RS_ALIAS(MoveTo)
COCOS_RS_ALIAS(RotateBy)
COCOS_RS_ALIAS(RotateTo)
COCOS_RS_ALIAS(ScaleBy)
COCOS_RS_ALIAS(ScaleTo)
COCOS_RS_ALIAS(SkewBy)
COCOS_RS_ALIAS(SkewTo)
COCOS_RS_ALIAS(TintBy)
COCOS_RS_ALIAS(TintTo)

COCOS_RS_DEFINE_FAMILY(MoveBy, Move)
COCOS_RS_DEFINE_FAMILY(JumpBy, Jump)
COCOS_RS_DEFINE_FAMILY(BezierBy, Bezier)
COCOS_RS_DEFINE_FAMILY(RotateTo, Rotate)
COCOS_RS_DEFINE_FAMILY(RotateBy, Rotate)
COCOS_RS_DEFINE_FAMILY(ScaleTo, Scale)
COCOS_RS_DEFINE_FAMILY(SkewTo, Skew)
COCOS_RS_DEFINE_FAMILY(Blink, Blink)
COCOS_RS_DEFINE_FAMILY(TintTo, TintTo)
COCOS_RS_DEFINE_FAMILY(TintBy, TintBy)
COCOS_RS_DEFINE_ACTION(ScaleBy, Scale, ScaleBy, COCOS_RS_MEMBER(_hasGoal, m_bHasGoal) = false)
COCOS_RS_DEFINE_ACTION(SkewBy, Skew, SkewBy, COCOS_RS_MEMBER(_hasGoal, m_bHasGoal) = false)
COCOS_RS_DEFINE_ACTION(FadeTo, Fade, FadeTo, )
COCOS_RS_DEFINE_CONSTRUCTOR(FadeIn, Fade, COCOS_RS_MEMBER(_goal, m_goal) = CocosFadeGoal_Opaque)
COCOS_RS_DEFINE_CONSTRUCTOR(FadeOut, Fade, COCOS_RS_MEMBER(_goal, m_goal) = CocosFadeGoal_Clear)

MoveBy* MoveBy::create(float duration, const Point& delta) {
    return COCOS_RS_CREATE(MoveBy, initWithDuration(duration, delta));
}

MoveTo* MoveTo::create(float duration, const Point& position) {
    return COCOS_RS_CREATE(MoveTo, initWithDuration(duration, position));
}

BezierBy* BezierBy::create(float duration, const ccBezierConfig& config) {
    return COCOS_RS_CREATE(BezierBy, initWithDuration(duration, config));
}

bool BezierBy::initWithDuration(float duration, const ccBezierConfig& config) {
    COCOS_RS_MEMBER(_config, m_sConfig) = config;
    return ActionInterval::initWithDuration(duration);
}

BezierTo* BezierTo::create(float duration, const ccBezierConfig& config) {
    return COCOS_RS_CREATE(BezierTo, initWithDuration(duration, config));
}

bool BezierTo::initWithDuration(float duration, const ccBezierConfig& config) {
    COCOS_RS_MEMBER(_toConfig, m_sToConfig) = config;
    return ActionInterval::initWithDuration(duration);
}

RotateTo* RotateTo::create(float duration, float angle) { return create(duration, angle, angle); }

RotateTo* RotateTo::create(float duration, float angleX, float angleY) {
    return COCOS_RS_CREATE(RotateTo, initWithDuration(duration, angleX, angleY));
}

bool RotateTo::initWithDuration(float duration, float angle) {
    return RotateTo::initWithDuration(duration, angle, angle);
}

bool RotateTo::initWithDuration(float duration, float angleX, float angleY) {
    COCOS_RS_MEMBER(_dstAngle.x, m_fDstAngleX) = angleX;
    COCOS_RS_MEMBER(_dstAngle.y, m_fDstAngleY) = angleY;
    return ActionInterval::initWithDuration(duration);
}

RotateBy* RotateBy::create(float duration, float angle) { return create(duration, angle, angle); }

RotateBy* RotateBy::create(float duration, float angleX, float angleY) {
    return COCOS_RS_CREATE(RotateBy, initWithDuration(duration, angleX, angleY));
}

bool RotateBy::initWithDuration(float duration, float angle) { return initWithDuration(duration, angle, angle); }

bool RotateBy::initWithDuration(float duration, float angleX, float angleY) {
    COCOS_RS_MEMBER(_deltaAngle.x, m_fAngleX) = angleX;
    COCOS_RS_MEMBER(_deltaAngle.y, m_fAngleY) = angleY;
    return ActionInterval::initWithDuration(duration);
}

ScaleTo* ScaleTo::create(float duration, float scale) {
    return COCOS_RS_CREATE(ScaleTo, initWithDuration(duration, scale));
}

ScaleTo* ScaleTo::create(float duration, float x, float y) {
    return COCOS_RS_CREATE(ScaleTo, initWithDuration(duration, x, y));
}

ScaleBy* ScaleBy::create(float duration, float factor) {
    return COCOS_RS_CREATE(ScaleBy, initWithDuration(duration, factor));
}

ScaleBy* ScaleBy::create(float duration, float x, float y) {
    return COCOS_RS_CREATE(ScaleBy, initWithDuration(duration, x, y));
}

bool ScaleTo::initWithDuration(float duration, float x, float y) {
    COCOS_RS_MEMBER(_endScaleX, m_fEndScaleX) = x;
    COCOS_RS_MEMBER(_endScaleY, m_fEndScaleY) = y;
    COCOS_RS_MEMBER(_endScaleZ, m_fEndScaleZ) = 1;
    return ActionInterval::initWithDuration(duration);
}

SkewTo* SkewTo::create(float duration, float x, float y) {
    return COCOS_RS_CREATE(SkewTo, initWithDuration(duration, x, y));
}

bool SkewTo::initWithDuration(float duration, float x, float y) {
    COCOS_RS_MEMBER(_endSkewX, m_fEndSkewX) = x;
    COCOS_RS_MEMBER(_endSkewY, m_fEndSkewY) = y;
    return ActionInterval::initWithDuration(duration);
}

SkewBy* SkewBy::create(float duration, float x, float y) {
    return COCOS_RS_CREATE(SkewBy, initWithDuration(duration, x, y));
}

bool SkewBy::initWithDuration(float duration, float x, float y) {
    COCOS_RS_MEMBER(_skewX, m_fSkewX) = x;
    COCOS_RS_MEMBER(_skewY, m_fSkewY) = y;
    return SkewTo::initWithDuration(duration, x, y);
}

FadeTo* FadeTo::create(float duration, GLubyte opacity) {
    return COCOS_RS_CREATE(FadeTo, initWithDuration(duration, opacity));
}

bool FadeTo::initWithDuration(float duration, GLubyte opacity) {
    COCOS_RS_MEMBER(_toOpacity, m_toOpacity) = opacity;
    return ActionInterval::initWithDuration(duration);
}

TintTo* TintTo::create(float duration, GLubyte red, GLubyte green, GLubyte blue) {
    return COCOS_RS_CREATE(TintTo, initWithDuration(duration, red, green, blue));
}

bool TintTo::initWithDuration(float duration, GLubyte red, GLubyte green, GLubyte blue) {
    COCOS_RS_MEMBER(_to, m_to) = Color3B{red, green, blue};
    return ActionInterval::initWithDuration(duration);
}

TintBy* TintBy::create(float duration, GLshort red, GLshort green, GLshort blue) {
    return COCOS_RS_CREATE(TintBy, initWithDuration(duration, red, green, blue));
}

bool TintBy::initWithDuration(float duration, GLshort red, GLshort green, GLshort blue) {
    COCOS_RS_MEMBER(_deltaR, m_deltaR) = red;
    COCOS_RS_MEMBER(_deltaG, m_deltaG) = green;
    COCOS_RS_MEMBER(_deltaB, m_deltaB) = blue;
    return ActionInterval::initWithDuration(duration);
}

}  // namespace cocos2d
