// Actions that run other actions.
#include "common/action_list.h"

using namespace cocos_rs;

namespace cocos2d {

COCOS_RS_ALIAS(Repeat)
COCOS_RS_ALIAS(RepeatForever)
COCOS_RS_ALIAS(ReverseTime)
COCOS_RS_ALIAS(Sequence)
COCOS_RS_ALIAS(Spawn)
COCOS_RS_ALIAS(TargetedAction)

namespace {

class Filler : public FiniteTimeAction {
public:
    Filler() { become(this, CocosActionPart_Idle); }
    Filler* reverse() COCOS_RS_CONST override { return replica<Filler>(this, CocosPlayback_Reverse); }
#if COCOS_RS_DIALECT == 2
    CCObject* copyWithZone(CCZone* zone) override { return copied(this, zone); }
#else
    Filler* clone() const override { return replica<Filler>(this); }
#endif
};

template <class Pair>
Pair* createPairs(FiniteTimeAction* first, va_list rest) {
    bool atFirst = true;
    auto next = [&] {
        FiniteTimeAction* action = atFirst ? first : va_arg(rest, FiniteTimeAction*);
        atFirst = false;
        return action;
    };
    return created(new Pair(), [&](Pair* whole) { return initPairs(whole, next); });
}

}  // namespace

#define COCOS_RS_DEFINE_PAIR(Pair)                                                        \
    COCOS_RS_DEFINE_FAMILY(Pair, Pair)                                                    \
    Pair* Pair::create(FiniteTimeAction* first, ...) {                                    \
        va_list rest;                                                                     \
        va_start(rest, first);                                                            \
        Pair* whole = createWithVariableList(first, rest);                                \
        va_end(rest);                                                                     \
        return whole;                                                                     \
    }                                                                                     \
    Pair* Pair::createWithVariableList(FiniteTimeAction* first, va_list rest) {           \
        return createPairs<Pair>(first, rest);                                            \
    }                                                                                     \
    Pair* Pair::createWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) { \
        return COCOS_RS_CREATE(Pair, initWithTwoActions(first, second));                  \
    }                                                                                     \
    bool Pair::initWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {    \
        return cocos_action_init_pair(abi(#Pair), abi(this), abi(first), abi(second));    \
    }

COCOS_RS_DEFINE_PAIR(Sequence)

Sequence::~COCOS_RS_NAMED(Sequence)() {
    replaceRetained(COCOS_RS_MEMBER(_actions, m_pActions)[0], nullptr);
    replaceRetained(COCOS_RS_MEMBER(_actions, m_pActions)[1], nullptr);
}

COCOS_RS_DEFINE_PAIR(Spawn)

Spawn::~COCOS_RS_NAMED(Spawn)() {
    replaceRetained(COCOS_RS_MEMBER(_one, m_pOne), nullptr);
    replaceRetained(COCOS_RS_MEMBER(_two, m_pTwo), nullptr);
}

COCOS_RS_DEFINE_FAMILY(Repeat, Repeat)

Repeat::~COCOS_RS_NAMED(Repeat)() { setInnerAction(nullptr); }

Repeat* Repeat::create(FiniteTimeAction* action, unsigned int times) {
    return COCOS_RS_CREATE(Repeat, initWithAction(action, times));
}

bool Repeat::initWithAction(FiniteTimeAction* action, unsigned int times) {
    return cocos_action_init_repeat(abi(this), block<CocosRepeatAction>(this), abi(action), times);
}

void Repeat::setInnerAction(FiniteTimeAction* action) {
    replaceRetained(COCOS_RS_MEMBER(_innerAction, m_pInnerAction), action);
}

COCOS_RS_DEFINE_FAMILY(RepeatForever, Forever)

RepeatForever::~COCOS_RS_NAMED(RepeatForever)() { setInnerAction(nullptr); }

RepeatForever* RepeatForever::create(ActionInterval* action) {
    return COCOS_RS_CREATE(RepeatForever, initWithAction(action));
}

bool RepeatForever::initWithAction(ActionInterval* action) {
    return cocos_action_wrap(abi("RepeatForever"), abi(this), &block<CocosForeverAction>(this)->inner, abi(action));
}

void RepeatForever::setInnerAction(ActionInterval* action) {
    replaceRetained(COCOS_RS_MEMBER(_innerAction, m_pInnerAction), action);
}

COCOS_RS_DEFINE_CONSTRUCTOR(ReverseTime, ReverseTime, )
COCOS_RS_DEFINE_COPY(ReverseTime)
COCOS_RS_DEFINE_STEPS(ReverseTime)

ReverseTime::~COCOS_RS_NAMED(ReverseTime)() { replaceRetained(COCOS_RS_MEMBER(_other, m_pOther), nullptr); }

auto ReverseTime::reverse() COCOS_RS_CONST->decltype(reverse()) {
    return reinterpret_cast<decltype(reverse())>(cloned(COCOS_RS_MEMBER(_other, m_pOther)));
}

bool ReverseTime::initWithAction(FiniteTimeAction* action) {
    return cocos_action_wrap(abi("ReverseTime"), abi(this), &block<CocosReverseTimeAction>(this)->inner, abi(action));
}

COCOS_RS_DEFINE_FAMILY(TargetedAction, Targeted)

TargetedAction::~COCOS_RS_NAMED(TargetedAction)() {
    TargetedAction::setForcedTarget(nullptr);
    replaceRetained(COCOS_RS_MEMBER(_action, m_pAction), nullptr);
}

TargetedAction* TargetedAction::create(Node* target, FiniteTimeAction* action) {
    return COCOS_RS_CREATE(TargetedAction, initWithTarget(target, action));
}

bool TargetedAction::initWithTarget(Node* target, FiniteTimeAction* action) {
    TargetedAction::setForcedTarget(target);
    return cocos_action_wrap(abi("TargetedAction"), abi(this), &block<CocosTargetedAction>(this)->inner, abi(action));
}

void TargetedAction::setForcedTarget(Node* target) {
    replaceRetained(COCOS_RS_MEMBER(_forcedTarget, m_pForcedTarget), target);
}

}  // namespace cocos2d

cocos2d::FiniteTimeAction* cocos_rs::createFiller() {
    return static_cast<cocos2d::FiniteTimeAction*>((new cocos2d::Filler())->autorelease());
}
