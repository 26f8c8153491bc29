#include "script.h"

#include "common/scheduler_bridge.h"

bool cc_assert_script_compatible(const char* message) {
    return cocos_rs::scripts::callWhen(true, &cocos_rs::scripts::ScriptEngine::handleAssert, message);
}

namespace cocos_rs {
namespace scripts {
namespace {

int lastEntryId = 0;

template <class Entry>
Entry* autoreleased(Entry* entry) {
    entry->autorelease();
    return entry;
}

void updateEntry(CocosCx*, const CocosObject* entry, float dt) {
    static_cast<SchedulerEntry*>(facade(entry))->getTimer()->update(dt);
}

}  // namespace

ScriptEngine* engine = nullptr;

ScriptEngine* BasicManager::getScriptEngine() { return engine; }

void BasicManager::setScriptEngine(ScriptEngine* replacement) {
    // What the old engine's destructor releases must reach neither it nor the new one.
    ScriptEngine* old = engine;
    engine = nullptr;
    if (old != replacement) delete old;
    engine = replacement;
}

HandlerEntry::HandlerEntry(int handler) : _handler(handler), _entryId(++lastEntryId) {}
HandlerEntry::~HandlerEntry() { replaceHandler(_handler, 0); }
HandlerEntry* HandlerEntry::create(int handler) { return autoreleased(new HandlerEntry(handler)); }

SchedulerEntry::SchedulerEntry(int handler, float interval, bool paused)
    : HandlerEntry(handler), _timer(new ScriptTimer()), _paused(paused) {
    _timer->initWithScriptHandler(handler, interval);
}

SchedulerEntry::~SchedulerEntry() { _timer->release(); }

SchedulerEntry* SchedulerEntry::create(int handler, float interval, bool paused) {
    return autoreleased(new SchedulerEntry(handler, interval, paused));
}

TouchEntry::TouchEntry(int handler, bool isMultiTouches, int priority, bool swallowsTouches)
    : HandlerEntry(handler), _isMultiTouches(isMultiTouches), _priority(priority), _swallowsTouches(swallowsTouches) {}

TouchEntry* TouchEntry::create(int handler, bool isMultiTouches, int priority, bool swallowsTouches) {
    return autoreleased(new TouchEntry(handler, isMultiTouches, priority, swallowsTouches));
}

unsigned int schedule(Ref* scheduler, int handler, float interval, bool paused) {
    SchedulerEntry* entry = SchedulerEntry::create(handler, interval, paused);
    cocos_scheduler_schedule_script(abi(static_cast<Scheduler*>(scheduler)), entry->getEntryId(), abi(entry),
                                    &updateEntry, paused);
    return entry->getEntryId();
}

}  // namespace scripts
}  // namespace cocos_rs
