// Reaching the game's script engine. Objects outlive it, so every use allows for its being gone.
#pragma once

#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "script_support/CCScriptSupport.h"
#else
#include "base/CCScriptSupport.h"
#endif

namespace cocos_rs {
namespace scripts {

// Null unless the game has set one.
extern ScriptEngine* engine;

inline cocos2d::ccScriptType currentType() { return engine ? engine->getScriptType() : cocos2d::kScriptTypeNone; }

// Calls the engine if there is one and the event is wanted. Otherwise the result is zero.
template <class Result, class... Parameters, class... Arguments>
Result callWhen(bool wanted, Result (ScriptEngine::*method)(Parameters...), Arguments... arguments) {
    return wanted && engine ? (engine->*method)(arguments...) : Result();
}

// Gives the script engine back the handler that was in the slot, if any.
inline void replaceHandler(int& slot, int handler) {
    std::swap(slot, handler);
    callWhen(handler != 0, &ScriptEngine::removeScriptHandler, handler);
}

inline bool knows(int luaId) { return engine && (luaId != 0 || currentType() == cocos2d::kScriptTypeJavascript); }

#if COCOS_RS_DIALECT == 3
template <class Data>
int sendWhen(bool wanted, cocos2d::ScriptEventType type, Data data) {
    cocos2d::ScriptEvent event(type, &data);
    return callWhen(wanted, &ScriptEngine::sendEvent, &event);
}
#endif

// Has a new node report its lifecycle, if the engine is of a type that hears it.
void observeNode(Node* node, cocos2d::ccScriptType type);

// Returns the id that unschedules it.
unsigned int schedule(Ref* scheduler, int handler, float interval, bool paused);

}  // namespace scripts
}  // namespace cocos_rs
