// What only 3.x's base and composite actions have.
#include "base/CCDirector.h"
#include "common/action_list.h"

using namespace cocos_rs;

namespace cocos2d {

const int Action::INVALID_TAG;

std::string Action::description() const { return "<Action | Tag = " + std::to_string(_tag); }
Action* Action::clone() const { return noReplica(CocosPlayback_Forward); }
Action* Action::reverse() const { return noReplica(CocosPlayback_Reverse); }
FiniteTimeAction* FiniteTimeAction::clone() const { return noReplica(CocosPlayback_Forward); }
ActionInterval* ActionInterval::clone() const { return noReplica(CocosPlayback_Forward); }

COCOS_RS_DEFINE_REVERSE(Speed, Speed)
COCOS_RS_DEFINE_REVERSE(Follow, Follow)

Follow* Follow::createWithOffset(Node* followedNode, float xOffset, float yOffset, const Rect& rect) {
    return COCOS_RS_CREATE(Follow, initWithTargetAndOffset(followedNode, xOffset, yOffset, rect));
}

bool Follow::initWithTarget(Node* followedNode, const Rect& rect) {
    return initWithTargetAndOffset(followedNode, 0, 0, rect);
}

bool Follow::initWithTargetAndOffset(Node* followedNode, float xOffset, float yOffset, const Rect& rect) {
    return cocos_action_init_follow(block<CocosFollowAction>(this), abi(followedNode),
                                    abi(Director::getInstance()->getWinSize()), {xOffset, yOffset}, abi(rect));
}

Sequence* Sequence::create(const Vector<FiniteTimeAction*>& actions) {
    return COCOS_RS_CREATE(Sequence, init(actions));
}

bool Sequence::init(const Vector<FiniteTimeAction*>& actions) {
    return initPairs(this, actions.begin(), actions.end());
}

Spawn* Spawn::create(const Vector<FiniteTimeAction*>& actions) { return COCOS_RS_CREATE(Spawn, init(actions)); }

bool Spawn::init(const Vector<FiniteTimeAction*>& actions) { return initPairs(this, actions.begin(), actions.end()); }

ReverseTime* ReverseTime::create(FiniteTimeAction* action) {
    return COCOS_RS_CREATE(ReverseTime, initWithAction(action ? action->clone() : nullptr));
}

}  // namespace cocos2d
