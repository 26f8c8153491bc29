// The base classes of actions, Speed and Follow.
#include "common/action_bridge.h"

using namespace cocos_rs;

namespace cocos2d {

COCOS_RS_ALIAS(DelayTime)
COCOS_RS_ALIAS(Follow)
COCOS_RS_ALIAS(Sequence)
COCOS_RS_ALIAS(Speed)

namespace {

const CocosAction* virtualReplica(CocosCx*, const CocosAction* source, CocosPlayback playback) {
    // Only finite actions are ever parts of others.
    auto* action = static_cast<FiniteTimeAction*>(facade(source));
    return abi(playback == CocosPlayback_Forward ? cloned(action) : action->reverse());
}

const CocosAction* thenWait(CocosCx*, const CocosAction* first, float seconds) {
    return abi(
        Sequence::createWithTwoActions(static_cast<FiniteTimeAction*>(facade(first)), DelayTime::create(seconds)));
}

void start(CocosCx*, const CocosAction* action, const CocosNode* target) {
    facade(action)->startWithTarget(facade(target));
}
void step(CocosCx*, const CocosAction* action, float dt) { facade(action)->step(dt); }
void update(CocosCx*, const CocosAction* action, float time) { facade(action)->update(time); }
void stop(CocosCx*, const CocosAction* action) { facade(action)->stop(); }
bool isDone(CocosCx*, const CocosAction* action) { return facade(action)->isDone(); }

const CocosActionClass actionClass = {start, step, update, stop, isDone, virtualReplica, thenWait};

}  // namespace

COCOS_RS_NAMED(Action)::COCOS_RS_NAMED(Action)() { cocos_action_construct(abi(this), &actionClass); }
COCOS_RS_DEFINE_STEPS_AT(Action, Action)
COCOS_RS_DEFINE_UPDATE(Action, Action)
COCOS_RS_DEFINE_STOP(Action, Action)

FiniteTimeAction* FiniteTimeAction::reverse() COCOS_RS_CONST { return noReplica(CocosPlayback_Reverse); }

COCOS_RS_DEFINE_CONSTRUCTOR(ActionInterval, Delay, )
COCOS_RS_DEFINE_STEPS_AT(ActionInterval, Interval)

ActionInterval* ActionInterval::reverse() COCOS_RS_CONST { return noReplica(CocosPlayback_Reverse); }

bool ActionInterval::initWithDuration(float duration) {
    cocos_action_init_duration(abi(this), duration);
    return true;
}

COCOS_RS_DEFINE_ACTION(DelayTime, Delay, DelayTime, )

DelayTime* DelayTime::create(float duration) { return COCOS_RS_CREATE(DelayTime, initWithDuration(duration)); }

COCOS_RS_DEFINE_CONSTRUCTOR(Speed, Speed, )
COCOS_RS_DEFINE_COPY(Speed)
COCOS_RS_DEFINE_STEPS(Speed)

Speed::~COCOS_RS_NAMED(Speed)() { setInnerAction(nullptr); }

Speed* Speed::create(ActionInterval* action, float speed) {
    return COCOS_RS_CREATE(Speed, initWithAction(action, speed));
}

bool Speed::initWithAction(ActionInterval* action, float speed) {
    setSpeed(speed);
    return cocos_action_wrap(abi("Speed"), abi(this), &block<CocosSpeedAction>(this)->inner, abi(action));
}

void Speed::setInnerAction(ActionInterval* action) {
    replaceRetained(COCOS_RS_MEMBER(_innerAction, m_pInnerAction), action);
}

COCOS_RS_DEFINE_CONSTRUCTOR(Follow, Follow, )
COCOS_RS_DEFINE_COPY(Follow)
COCOS_RS_DEFINE_STEPS(Follow)

Follow::~COCOS_RS_NAMED(Follow)() { replaceRetained(COCOS_RS_MEMBER(_followedNode, m_pobFollowedNode), nullptr); }

Follow* Follow::create(Node* followedNode, const Rect& rect) {
    return COCOS_RS_CREATE(Follow, initWithTarget(followedNode, rect));
}

}  // namespace cocos2d
