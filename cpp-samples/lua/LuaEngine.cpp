#include "LuaEngine.h"

USING_NS_CC;

namespace {

const char* const nodeType = "Node";

int schedule(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    const float interval = luaL_optnumber(lua, 2, 0);
    lua_pushvalue(lua, 1);
    const int handler = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_pushinteger(lua, Director::getInstance()->getScheduler()->scheduleScriptFunc(handler, interval, false));
    return 1;
}

int unschedule(lua_State* lua) {
    Director::getInstance()->getScheduler()->unscheduleScriptEntry(luaL_checkinteger(lua, 1));
    return 0;
}

int setPosition(lua_State* lua) {
    Node* node = *static_cast<Node**>(luaL_checkudata(lua, 1, nodeType));
    luaL_argcheck(lua, node, 1, "the node has been destroyed");
    node->setPosition(luaL_checknumber(lua, 2), luaL_checknumber(lua, 3));
    return 0;
}

}  // namespace

LuaEngine::LuaEngine() : _lua(luaL_newstate()) {
    luaL_openlibs(_lua);
    luaL_newmetatable(_lua, nodeType);
    lua_pop(_lua, 1);
    lua_register(_lua, "schedule", schedule);
    lua_register(_lua, "unschedule", unschedule);
    lua_register(_lua, "set_position", setPosition);
}

int LuaEngine::executeScriptFile(const char* name) {
    return run(FileUtils::getInstance()->getStringFromFile(name), std::string("@") + name);
}

int LuaEngine::executeGlobalFunction(const char* name) {
    lua_getglobal(_lua, name);
    return call(0);
}

int LuaEngine::sendEvent(ScriptEvent* event) {
    if (event->type == kScheduleEvent) {
        auto* tick = static_cast<SchedulerScriptData*>(event->data);
        lua_rawgeti(_lua, LUA_REGISTRYINDEX, tick->handler);
        lua_pushnumber(_lua, tick->elapse);
        return call(1);
    }
    if (event->type == kNodeEvent) {
        auto* life = static_cast<BasicScriptData*>(event->data);
        auto* node = static_cast<Node*>(life->nativeObject);
        if (*static_cast<int*>(life->value) != kNodeOnEnter) return 0;
        lua_getglobal(_lua, "on_enter");
        pushNode(node);
        return call(1);
    }
    if (event->type == kTouchEvent) {
        const Vec2 place = static_cast<TouchScriptData*>(event->data)->touch->getLocation();
        lua_getglobal(_lua, "on_touch");
        lua_pushnumber(_lua, place.x);
        lua_pushnumber(_lua, place.y);
        return call(2);
    }
    return 0;
}

// A node has one userdata, whose reference is its `_luaID`. Having one, it is reported when it is destroyed.
void LuaEngine::pushNode(Node* node) {
    if (!node->_luaID) {
        *static_cast<Node**>(lua_newuserdata(_lua, sizeof(Node*))) = node;
        luaL_setmetatable(_lua, nodeType);
        node->_luaID = luaL_ref(_lua, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(_lua, LUA_REGISTRYINDEX, node->_luaID);
}

void LuaEngine::removeScriptObjectByObject(Ref* object) {
    lua_rawgeti(_lua, LUA_REGISTRYINDEX, object->_luaID);
    *static_cast<Node**>(lua_touserdata(_lua, -1)) = nullptr;
    lua_pop(_lua, 1);
    luaL_unref(_lua, LUA_REGISTRYINDEX, object->_luaID);
}

int LuaEngine::run(const std::string& code, const std::string& origin) {
    return luaL_loadbuffer(_lua, code.data(), code.size(), origin.c_str()) == LUA_OK ? call(0) : report();
}

// Calls the function that lies under its arguments, if the script has defined it, and returns its truth.
int LuaEngine::call(int arguments) {
    if (lua_isnil(_lua, -1 - arguments)) {
        lua_pop(_lua, arguments + 1);
        return 0;
    }
    if (lua_pcall(_lua, arguments, 1, 0) != LUA_OK) return report();
    const int result = lua_toboolean(_lua, -1);
    lua_pop(_lua, 1);
    return result;
}

int LuaEngine::report() {
    log("Lua: %s", luaL_tolstring(_lua, -1, nullptr));
    lua_pop(_lua, 2);
    return 0;
}
