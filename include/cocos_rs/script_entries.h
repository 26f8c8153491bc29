// What script support has in common in both dialects, each of which first names its ScriptTimer and ScriptEngine.
#pragma once

typedef struct lua_State lua_State;

namespace cocos_rs {
namespace scripts {

// Owns a script's function, by the number that the script engine knows it by.
class HandlerEntry : public Object {
public:
    static HandlerEntry* create(int handler);
    HandlerEntry(const HandlerEntry&) = delete;
    HandlerEntry& operator=(const HandlerEntry&) = delete;
    ~HandlerEntry() override;

    int getHandler() { return _handler; }
    int getEntryId() { return _entryId; }

protected:
    explicit HandlerEntry(int handler);

    int _handler;
    int _entryId;
};

class SchedulerEntry : public HandlerEntry {
public:
    static SchedulerEntry* create(int handler, float interval, bool paused);
    ~SchedulerEntry() override;

    ScriptTimer* getTimer() { return _timer; }
    bool isPaused() { return _paused; }
    void markedForDeletion() { _markedForDeletion = true; }
    bool isMarkedForDeletion() { return _markedForDeletion; }

private:
    SchedulerEntry(int handler, float interval, bool paused);

    ScriptTimer* _timer;
    bool _paused;
    bool _markedForDeletion = false;
};

class TouchEntry : public HandlerEntry {
public:
    static TouchEntry* create(int handler, bool isMultiTouches, int priority, bool swallowsTouches);

    bool isMultiTouches() { return _isMultiTouches; }
    int getPriority() { return _priority; }
    bool getSwallowsTouches() { return _swallowsTouches; }

private:
    TouchEntry(int handler, bool isMultiTouches, int priority, bool swallowsTouches);

    bool _isMultiTouches;
    int _priority;
    bool _swallowsTouches;
};

// Owns the game's script engine, and deletes it when it is replaced or removed.
class BasicManager {
public:
    ScriptEngine* getScriptEngine();
    void setScriptEngine(ScriptEngine* engine);
    void removeScriptEngine() { setScriptEngine(nullptr); }
};

}  // namespace scripts
}  // namespace cocos_rs
