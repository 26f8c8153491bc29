// The instant actions, as far as both dialects spell them alike.
#include "common/action_bridge.h"
#include COCOS_RS_ACTION_HEADER(CCActionInstant.h)

using namespace cocos_rs;

namespace cocos2d {

COCOS_RS_ALIAS(CallFunc)
COCOS_RS_ALIAS(FlipX)
COCOS_RS_ALIAS(FlipY)
COCOS_RS_ALIAS(Hide)
COCOS_RS_ALIAS(Place)
COCOS_RS_ALIAS(RemoveSelf)
COCOS_RS_ALIAS(Show)
COCOS_RS_ALIAS(ToggleVisibility)

COCOS_RS_DEFINE_CONSTRUCTOR(ActionInstant, Moment, )

#define COCOS_RS_DEFINE_VISIBILITY(Name, Reversed, change)                                                            \
    COCOS_RS_DEFINE_ACTION(Name, Visibility, Reversed, COCOS_RS_MEMBER(_change, m_change) = CocosVisibility_##change) \
    COCOS_RS_DEFINE_STEPS(Name)                                                                                       \
    Name* Name::create() { return static_cast<Name*>((new Name())->autorelease()); }

COCOS_RS_DEFINE_VISIBILITY(Show, Hide, Show)
COCOS_RS_DEFINE_VISIBILITY(Hide, Show, Hide)
COCOS_RS_DEFINE_VISIBILITY(ToggleVisibility, ToggleVisibility, Toggle)

COCOS_RS_DEFINE_FAMILY(RemoveSelf, RemoveSelf)

RemoveSelf* RemoveSelf::create(bool cleanup) { return COCOS_RS_CREATE(RemoveSelf, init(cleanup)); }

bool RemoveSelf::init(bool cleanup) {
    COCOS_RS_MEMBER(_isNeedCleanUp, m_bIsNeedCleanUp) = cleanup;
    return true;
}

COCOS_RS_DEFINE_FAMILY(FlipX, Flip)

FlipX* FlipX::create(bool flipped) { return COCOS_RS_CREATE(FlipX, initWithFlipX(flipped)); }

bool FlipX::initWithFlipX(bool flipped) {
    COCOS_RS_MEMBER(_flipX, m_bFlipX) = flipped;
    return true;
}

COCOS_RS_DEFINE_FAMILY(FlipY, Flip)

FlipY* FlipY::create(bool flipped) { return COCOS_RS_CREATE(FlipY, initWithFlipY(flipped)); }

bool FlipY::initWithFlipY(bool flipped) {
    COCOS_RS_MEMBER(_flipY, m_bFlipY) = flipped;
    return true;
}

COCOS_RS_DEFINE_FAMILY(Place, Place)

Place* Place::create(const Point& position) { return COCOS_RS_CREATE(Place, initWithPosition(position)); }

bool Place::initWithPosition(const Point& position) {
    COCOS_RS_MEMBER(_position, m_tPosition) = position;
    return true;
}

static void executeVirtually(CocosCx*, const CocosAction* action) { static_cast<CallFunc*>(facade(action))->execute(); }

COCOS_RS_DEFINE_CONSTRUCTOR(CallFunc, Call, storeAs(COCOS_RS_MEMBER(_execute, m_pExecute), &executeVirtually))
COCOS_RS_DEFINE_CONSTRUCTOR(CallFuncN, Call, )
COCOS_RS_DEFINE_STEPS(CallFunc)

CallFunc* CallFunc::create(Ref* target, SEL_CallFunc selector) {
    CallFunc* action = COCOS_RS_CREATE(CallFunc, initWithTarget(target));
    action->COCOS_RS_MEMBER(_callFunc, m_pCallFunc) = selector;
    return action;
}

bool CallFunc::initWithTarget(Ref* target) {
    setTargetCallback(target);
    return true;
}

void CallFunc::setTargetCallback(Ref* target) {
    replaceRetained(COCOS_RS_MEMBER(_selectorTarget, m_pSelectorTarget), target);
}

}  // namespace cocos2d
