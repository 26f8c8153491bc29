#include "common/action_bridge.h"

using namespace cocos_rs;

namespace cocos2d {

COCOS_RS_DEFINE_ACTION(MoveTo, Move, MoveTo, _hasGoal = true)
COCOS_RS_DEFINE_ACTION(JumpTo, Jump, JumpTo, _hasGoal = true)
COCOS_RS_DEFINE_ACTION(BezierTo, Bezier, BezierTo, _hasGoal = true)
COCOS_RS_DEFINE_FAMILY(ResizeTo, Resize)
COCOS_RS_DEFINE_FAMILY(ResizeBy, Resize)
COCOS_RS_DEFINE_STEPS(FadeTo)
COCOS_RS_DEFINE_COPY(FadeIn)
COCOS_RS_DEFINE_COPY(FadeOut)

MoveBy* MoveBy::create(float duration, const Vec3& delta) {
    return COCOS_RS_CREATE(MoveBy, initWithDuration(duration, delta));
}

bool MoveBy::initWithDuration(float duration, const Vec2& delta) {
    return initWithDuration(duration, Vec3(delta.x, delta.y, 0));
}

bool MoveBy::initWithDuration(float duration, const Vec3& delta) {
    _positionDelta = delta;
    return ActionInterval::initWithDuration(duration);
}

MoveTo* MoveTo::create(float duration, const Vec3& position) {
    return COCOS_RS_CREATE(MoveTo, initWithDuration(duration, position));
}

bool MoveTo::initWithDuration(float duration, const Vec2& position) {
    return initWithDuration(duration, Vec3(position.x, position.y, 0));
}

bool MoveTo::initWithDuration(float duration, const Vec3& position) {
    _endPosition = position;
    return ActionInterval::initWithDuration(duration);
}

JumpBy* JumpBy::create(float duration, const Vec2& delta, float height, int jumps) {
    return COCOS_RS_CREATE(JumpBy, initWithDuration(duration, delta, height, jumps));
}

bool JumpBy::initWithDuration(float duration, const Vec2& delta, float height, int jumps) {
    _delta = delta;
    _height = height;
    _jumps = jumps;
    return cocos_action_accepts_count(abi("Jump"), jumps) && ActionInterval::initWithDuration(duration);
}

JumpTo* JumpTo::create(float duration, const Vec2& position, float height, int jumps) {
    return COCOS_RS_CREATE(JumpTo, initWithDuration(duration, position, height, jumps));
}

bool JumpTo::initWithDuration(float duration, const Vec2& position, float height, int jumps) {
    _endPosition = position;
    return JumpBy::initWithDuration(duration, Vec2(), height, jumps);
}

RotateTo* RotateTo::create(float duration, const Vec3& angles) {
    return COCOS_RS_CREATE(RotateTo, initWithDuration(duration, angles));
}

bool RotateTo::initWithDuration(float duration, const Vec3& angles) {
    _dstAngle = angles;
    _is3D = true;
    return ActionInterval::initWithDuration(duration);
}

RotateBy* RotateBy::create(float duration, const Vec3& angles) {
    return COCOS_RS_CREATE(RotateBy, initWithDuration(duration, angles));
}

bool RotateBy::initWithDuration(float duration, const Vec3& angles) {
    _deltaAngle = angles;
    _is3D = true;
    return ActionInterval::initWithDuration(duration);
}

ScaleTo* ScaleTo::create(float duration, float x, float y, float z) {
    return COCOS_RS_CREATE(ScaleTo, initWithDuration(duration, x, y, z));
}

ScaleBy* ScaleBy::create(float duration, float x, float y, float z) {
    return COCOS_RS_CREATE(ScaleBy, initWithDuration(duration, x, y, z));
}

bool ScaleTo::initWithDuration(float duration, float scale) { return initWithDuration(duration, scale, scale, scale); }

bool ScaleTo::initWithDuration(float duration, float x, float y, float z) {
    initWithDuration(duration, x, y);
    _endScaleZ = z;
    return true;
}

ResizeTo* ResizeTo::create(float duration, const Size& size) {
    return COCOS_RS_CREATE(ResizeTo, initWithDuration(duration, size));
}

bool ResizeTo::initWithDuration(float duration, const Size& size) {
    _finalSize = size;
    return ActionInterval::initWithDuration(duration);
}

ResizeBy* ResizeBy::create(float duration, const Size& delta) {
    return COCOS_RS_CREATE(ResizeBy, initWithDuration(duration, delta));
}

bool ResizeBy::initWithDuration(float duration, const Size& delta) {
    _sizeDelta = delta;
    return ActionInterval::initWithDuration(duration);
}

Blink* Blink::create(float duration, int blinks) { return COCOS_RS_CREATE(Blink, initWithDuration(duration, blinks)); }

bool Blink::initWithDuration(float duration, int blinks) {
    _times = blinks;
    return cocos_action_accepts_count(abi("Blink"), blinks) && ActionInterval::initWithDuration(duration);
}

FadeTo::~FadeTo() { replaceRetained(_reverseAction, nullptr); }

template <class Opposite>
static FadeTo* undoing(const FadeTo* fade) {
    Opposite* opposite = Opposite::create(fade->getDuration());
    opposite->setReverseAction(const_cast<FadeTo*>(fade));
    return opposite;
}

FadeIn* FadeIn::create(float duration) { return COCOS_RS_CREATE(FadeIn, initWithDuration(duration, 255)); }
FadeTo* FadeIn::reverse() const { return undoing<FadeOut>(this); }
void FadeIn::setReverseAction(FadeTo* action) { replaceRetained(_reverseAction, action); }

FadeOut* FadeOut::create(float duration) { return COCOS_RS_CREATE(FadeOut, initWithDuration(duration, 0)); }
FadeTo* FadeOut::reverse() const { return undoing<FadeIn>(this); }
void FadeOut::setReverseAction(FadeTo* action) { replaceRetained(_reverseAction, action); }

TintTo* TintTo::create(float duration, const Color3B& color) { return create(duration, color.r, color.g, color.b); }

}  // namespace cocos2d
