#include "common/action_bridge.h"

using namespace cocos_rs;

namespace cocos2d {

COCOS_RS_DEFINE_ACTION(MoveTo, Move, MoveBy, m_bHasGoal = true)
COCOS_RS_DEFINE_ACTION(JumpTo, Jump, JumpBy, m_bHasGoal = true)
COCOS_RS_DEFINE_ACTION(BezierTo, Bezier, BezierBy, m_bHasGoal = true)
COCOS_RS_DEFINE_STEPS(FadeFamily)
COCOS_RS_DEFINE_COPY(CCFadeIn)
COCOS_RS_DEFINE_COPY(CCFadeOut)
COCOS_RS_DEFINE_REVERSE(FadeIn, FadeOut)
COCOS_RS_DEFINE_REVERSE(FadeOut, FadeIn)

bool CCMoveBy::initWithDuration(float duration, const CCPoint& delta) {
    m_positionDelta = delta;
    return CCActionInterval::initWithDuration(duration);
}

bool CCMoveTo::initWithDuration(float duration, const CCPoint& position) {
    m_endPosition = position;
    return CCActionInterval::initWithDuration(duration);
}

CCJumpBy* CCJumpBy::create(float duration, const CCPoint& delta, float height, unsigned int jumps) {
    return COCOS_RS_CREATE(CCJumpBy, initWithDuration(duration, delta, height, jumps));
}

CCJumpTo* CCJumpTo::create(float duration, const CCPoint& position, float height, int jumps) {
    return COCOS_RS_CREATE(CCJumpTo, initWithDuration(duration, position, height, jumps));
}

bool CCJumpBy::initWithDuration(float duration, const CCPoint& delta, float height, unsigned int jumps) {
    m_delta = delta;
    m_height = height;
    m_nJumps = jumps;
    return CCActionInterval::initWithDuration(duration);
}

bool CCScaleTo::initWithDuration(float duration, float scale) { return initWithDuration(duration, scale, scale); }

CCBlink* CCBlink::create(float duration, unsigned int blinks) {
    return COCOS_RS_CREATE(CCBlink, initWithDuration(duration, blinks));
}

bool CCBlink::initWithDuration(float duration, unsigned int blinks) {
    m_nTimes = blinks;
    return CCActionInterval::initWithDuration(duration);
}

CCFadeIn* CCFadeIn::create(float duration) { return COCOS_RS_CREATE(CCFadeIn, initWithDuration(duration)); }
CCFadeOut* CCFadeOut::create(float duration) { return COCOS_RS_CREATE(CCFadeOut, initWithDuration(duration)); }

}  // namespace cocos2d
