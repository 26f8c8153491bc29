#include "cocos_rs/abi/progress.h"

#include "action_bridge.h"
#include COCOS_RS_ACTION_HEADER(CCActionProgressTimer.h)

#if COCOS_RS_DIALECT == 2
#include "misc_nodes/CCProgressTimer.h"
#include "support/CCPointExtension.h"
#else
#include "2d/CCProgressTimer.h"
#endif

#define BLOCK reinterpret_cast<CocosProgressTimer*>(&COCOS_RS_MEMBER(_sprite, m_pSprite))

namespace cocos2d {

using cocos_rs::abi;
COCOS_RS_ALIAS(ProgressTimer)
COCOS_RS_ALIAS(ProgressFromTo)
COCOS_RS_ALIAS(ProgressTo)
COCOS_RS_ALIAS(Sprite)

ProgressTimer* ProgressTimer::create(Sprite* sprite) { return COCOS_RS_CREATE(ProgressTimer, initWithSprite(sprite)); }
ProgressTimer::~COCOS_RS_NAMED(ProgressTimer)() { cocos_progress_destruct(abi(this), BLOCK); }

ProgressTimer::COCOS_RS_NAMED(ProgressTimer)() {
    static_assert(sizeof(ProgressTimer) - offsetof(ProgressTimer, COCOS_RS_MEMBER(_sprite, m_pSprite)) == sizeof *BLOCK,
                  "the members must be the block");
    cocos_progress_construct(abi(this), BLOCK);
}

bool ProgressTimer::initWithSprite(Sprite* sprite) {
    setAnchorPoint(cocos_rs::Point(0.5f, 0.5f));
    setSprite(sprite);
    return true;
}

void ProgressTimer::setSprite(Sprite* sprite) { cocos_progress_set_sprite(BLOCK, abi(this), abi(sprite)); }
void ProgressTimer::setPercentage(float percentage) { cocos_progress_set_percentage(BLOCK, percentage); }
void ProgressTimer::setMidpoint(const cocos_rs::Point& point) {
    BLOCK->shape.midpoint = {clampf(point.x, 0, 1), clampf(point.y, 0, 1)};
}

const cocos_rs::Color3B& ProgressTimer::getColor() COCOS_RS_CONST {
    return getSprite() ? getSprite()->getColor() : _realColor;
}
GLubyte ProgressTimer::getOpacity() COCOS_RS_CONST { return getSprite() ? getSprite()->getOpacity() : _realOpacity; }

void ProgressTimer::setColor(const cocos_rs::Color3B& color) {
    if (getSprite()) getSprite()->setColor(color);
}

void ProgressTimer::setOpacity(GLubyte opacity) {
    if (getSprite()) getSprite()->setOpacity(opacity);
}

COCOS_RS_DEFINE_FAMILY(ProgressFromTo, Progress)
COCOS_RS_DEFINE_ACTION(ProgressTo, Progress, ProgressTo, _engineHasGoal = true)

ProgressTo* ProgressTo::create(float duration, float percentage) {
    return COCOS_RS_CREATE(ProgressTo, initWithDuration(duration, percentage));
}
ProgressFromTo* ProgressFromTo::create(float duration, float from, float to) {
    return COCOS_RS_CREATE(ProgressFromTo, initWithDuration(duration, from, to));
}

bool ProgressFromTo::initWithDuration(float duration, float from, float to) {
    COCOS_RS_MEMBER(_from, m_fFrom) = from;
    COCOS_RS_MEMBER(_to, m_fTo) = to;
    return ActionInterval::initWithDuration(duration);
}

}  // namespace cocos2d
