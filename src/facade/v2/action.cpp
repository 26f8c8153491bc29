// What only 2.x's base and composite actions have.
#include "CCDirector.h"
#include "cocoa/CCArray.h"
#include "cocoa/CCString.h"
#include "common/action_list.h"

using namespace cocos_rs;

namespace cocos2d {

CCAction* CCAction::create() { return static_cast<CCAction*>((new CCAction())->autorelease()); }

const char* CCAction::description() {
    return CCString::createWithFormat("<CCAction | Tag = %d>", m_nTag)->getCString();
}

CCObject* CCAction::copyWithZone(CCZone* zone) { return copied(this, zone, CocosActionLevel_Action); }

CCActionInterval* CCActionInterval::create(float duration) {
    return COCOS_RS_CREATE(CCActionInterval, initWithDuration(duration));
}

CCObject* CCActionInterval::copyWithZone(CCZone* zone) { return copied(this, zone, CocosActionLevel_Interval); }

CCActionInterval* CCSpeed::reverse() {
    return reinterpret_cast<CCActionInterval*>(replica<CCSpeed>(this, CocosPlayback_Reverse));
}

bool CCFollow::initWithTarget(CCNode* followedNode, const CCRect& rect) {
    return cocos_action_init_follow(block<CocosFollowAction>(this), abi(followedNode),
                                    abi(CCDirector::sharedDirector()->getWinSize()), {0, 0}, abi(rect));
}

template <class Pair>
static Pair* createPairs(CCArray* actions) {
    return created(new Pair(), [=](Pair* whole) {
        return actions && initPairs(whole, actions->data->arr, actions->data->arr + actions->count());
    });
}

CCSequence* CCSequence::create(CCArray* actions) { return createPairs<CCSequence>(actions); }
CCSpawn* CCSpawn::create(CCArray* actions) { return createPairs<CCSpawn>(actions); }

CCReverseTime* CCReverseTime::create(CCFiniteTimeAction* action) {
    return COCOS_RS_CREATE(CCReverseTime, initWithAction(action));
}

}  // namespace cocos2d
