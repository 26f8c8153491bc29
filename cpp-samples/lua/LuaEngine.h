#pragma once

#include <lua.hpp>

#include "cocos2d.h"

// A Lua interpreter behind the script protocol. A handler is a function's reference in Lua's registry.
//
// Scripts get `schedule(function, interval)`, `unschedule(id)` and `set_position(node, x, y)`, and may define
// `on_enter(node)` and `on_touch(x, y)`.
class LuaEngine : public cocos2d::ScriptEngineProtocol {
public:
    LuaEngine();
    ~LuaEngine() override { lua_close(_lua); }

    cocos2d::ccScriptType getScriptType() override { return cocos2d::kScriptTypeLua; }
    void removeScriptHandler(int handler) override { luaL_unref(_lua, LUA_REGISTRYINDEX, handler); }
    void removeScriptObjectByObject(cocos2d::Ref* object) override;
    int executeString(const char* code) override { return run(code, "=string"); }
    int executeScriptFile(const char* name) override;
    int executeGlobalFunction(const char* name) override;
    int sendEvent(cocos2d::ScriptEvent* event) override;
    bool handleAssert(const char*) override { return false; }
    bool parseConfig(ConfigType, const std::string&) override { return false; }

private:
    int run(const std::string& code, const std::string& origin);
    int call(int arguments);
    int report();
    void pushNode(cocos2d::Node* node);

    lua_State* _lua;
};
