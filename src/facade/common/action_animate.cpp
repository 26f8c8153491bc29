#include "common/action_animate.h"

using namespace cocos_rs;

namespace cocos2d {

COCOS_RS_ALIAS(Animate)
COCOS_RS_ALIAS(Animation)

COCOS_RS_DEFINE_ACTION(Animate, Animate, Animate, COCOS_RS_MEMBER(_animateClass, m_pAnimateClass) = &animateClass)
COCOS_RS_DEFINE_STEPS(Animate)

Animate::~COCOS_RS_NAMED(Animate)() {
    Animate::setAnimation(nullptr);
    replaceRetained(COCOS_RS_MEMBER(_origFrame, m_pOrigFrame), nullptr);
}

Animate* Animate::create(Animation* animation) { return COCOS_RS_CREATE(Animate, initWithAnimation(animation)); }

bool Animate::initWithAnimation(Animation* animation) {
    return cocos_action_init_animate(abi(this), block<CocosAnimateAction>(this), abi(animation));
}

void Animate::setAnimation(Animation* animation) {
    replaceRetained(COCOS_RS_MEMBER(_animation, m_pAnimation), animation);
}

}  // namespace cocos2d
