// The macros that define an action class's constructor and virtual functions in either dialect.
#pragma once

#include <type_traits>

#include "action_dialect.h"
#include "common/retain.h"

// Lets a shared source call a class by its 3.x name.
#if COCOS_RS_DIALECT == 2
#define COCOS_RS_ALIAS(Name) using Name = CC##Name;
#else
#define COCOS_RS_ALIAS(Name)
#endif

namespace cocos2d {
COCOS_RS_ALIAS(Node)
COCOS_RS_ALIAS(Action)
COCOS_RS_ALIAS(FiniteTimeAction)
COCOS_RS_ALIAS(ActionInterval)
}  // namespace cocos2d

namespace cocos_rs {

// A family's state follows the action's header.
template <class Block>
Block* block(const cocos2d::Action* action) {
    return reinterpret_cast<Block*>(abi(action) + 1);
}

inline void become(cocos2d::Action* action, CocosActionPart_Tag family) {
    struct Part {
        CocosActionPart_Tag family;
        const void* block;
    };
    cocos_action_become(abi(action), sameBits<CocosActionPart>(Part{family, block<void>(action)}));
}

// The public headers cannot name the ABI's types, so they declare its function pointers loosely.
template <class Member, class Field>
void storeAs(Member& member, Field value) {
    member = sameBits<Member>(value);
}

inline std::nullptr_t noReplica(CocosPlayback playback) {
    cocos_action_log_no_replica(playback);
    return nullptr;
}

}  // namespace cocos_rs

// Every argument of these macros is a 3.x name, so none of them needs an alias.
#define COCOS_RS_DEFINE_STEPS_AT(Name, Level)                                                     \
    void COCOS_RS_NAMED(Name)::startWithTarget(Node* target) {                                    \
        cocos_action_start(cocos_rs::abi(this), CocosActionLevel_##Level, cocos_rs::abi(target)); \
    }                                                                                             \
    void COCOS_RS_NAMED(Name)::step(float dt) {                                                   \
        cocos_action_step(cocos_rs::abi(this), CocosActionLevel_##Level, dt);                     \
    }                                                                                             \
    bool COCOS_RS_NAMED(Name)::isDone() COCOS_RS_CONST {                                          \
        return cocos_action_is_done(cocos_rs::abi(this), CocosActionLevel_##Level);               \
    }

#define COCOS_RS_DEFINE_UPDATE(Name, Level)                                       \
    void COCOS_RS_NAMED(Name)::update(float time) {                               \
        cocos_action_update(cocos_rs::abi(this), CocosActionLevel_##Level, time); \
    }

#define COCOS_RS_DEFINE_STOP(Name, Level) \
    void COCOS_RS_NAMED(Name)::stop() { cocos_action_stop(cocos_rs::abi(this), CocosActionLevel_##Level); }

#define COCOS_RS_DEFINE_STEPS(Name)         \
    COCOS_RS_DEFINE_STEPS_AT(Name, Nearest) \
    COCOS_RS_DEFINE_UPDATE(Name, Nearest)   \
    COCOS_RS_DEFINE_STOP(Name, Nearest)

// `setup` is a statement that tells the class apart from the rest of its family. It may be empty.
#define COCOS_RS_DEFINE_CONSTRUCTOR(Name, Family, setup)  \
    COCOS_RS_NAMED(Name)::COCOS_RS_NAMED(Name)() {        \
        setup;                                            \
        cocos_rs::become(this, CocosActionPart_##Family); \
    }

#define COCOS_RS_DEFINE_REVERSE(Name, Reversed)                                          \
    auto COCOS_RS_NAMED(Name)::reverse() COCOS_RS_CONST->decltype(reverse()) {           \
        return cocos_rs::replica<COCOS_RS_NAMED(Reversed)>(this, CocosPlayback_Reverse); \
    }

// What COCOS_RS_ACTION declares.
#define COCOS_RS_DEFINE_ACTION(Name, Family, Reversed, setup) \
    COCOS_RS_DEFINE_CONSTRUCTOR(Name, Family, setup)          \
    COCOS_RS_DEFINE_COPY(COCOS_RS_NAMED(Name))                \
    COCOS_RS_DEFINE_REVERSE(Name, Reversed)

// The same, for a class whose reverse is a copy of it played backwards.
#define COCOS_RS_DEFINE_REWOUND_ACTION(Name, Family, setup)                 \
    COCOS_RS_DEFINE_CONSTRUCTOR(Name, Family, setup)                        \
    COCOS_RS_DEFINE_COPY(COCOS_RS_NAMED(Name))                              \
    ActionInterval* COCOS_RS_NAMED(Name)::reverse() COCOS_RS_CONST {        \
        return COCOS_RS_NAMED(ReverseTime)::create(cocos_rs::cloned(this)); \
    }

// What COCOS_RS_ACTION_FAMILY declares, for a class that is its own reverse.
#define COCOS_RS_DEFINE_FAMILY(Name, Family)     \
    COCOS_RS_DEFINE_ACTION(Name, Family, Name, ) \
    COCOS_RS_DEFINE_STEPS(Name)
