// What a node passes on to its action manager, its scheduler and its event dispatcher.
#include "2d/CCActionManager.h"
#include "base/CCEventDispatcher.h"
#include "base/CCScheduler.h"
#include "common/retain.h"
#include "common/script.h"
#include "dialect.h"

using namespace cocos_rs;

namespace cocos2d {

void Node::resume() {
    _scheduler->resumeTarget(this);
    _actionManager->resumeTarget(this);
    _eventDispatcher->resumeEventListenersForTarget(this);
}

void Node::pause() {
    _scheduler->pauseTarget(this);
    _actionManager->pauseTarget(this);
    _eventDispatcher->pauseEventListenersForTarget(this);
}

void Node::setActionManager(ActionManager* manager) {
    if (manager != _actionManager) stopAllActions();
    replaceRetained(_actionManager, manager);
}

void Node::setScheduler(Scheduler* scheduler) {
    if (scheduler != _scheduler) unscheduleAllCallbacks();
    replaceRetained(_scheduler, scheduler);
}

void Node::setEventDispatcher(EventDispatcher* dispatcher) {
    if (dispatcher != _eventDispatcher) _eventDispatcher->removeEventListenersForTarget(this);
    replaceRetained(_eventDispatcher, dispatcher);
}

Action* Node::runAction(Action* action) {
    _actionManager->addAction(action, this, !_running);
    return action;
}

void Node::stopAllActions() { _actionManager->removeAllActionsFromTarget(this); }
void Node::stopAction(Action* action) { _actionManager->removeAction(action); }
void Node::stopActionByTag(int tag) { _actionManager->removeActionByTag(tag, this); }
void Node::stopAllActionsByTag(int tag) { _actionManager->removeAllActionsByTag(tag, this); }
void Node::stopActionsByFlags(unsigned int flags) { _actionManager->removeActionsByFlags(flags, this); }
Action* Node::getActionByTag(int tag) { return _actionManager->getActionByTag(tag, this); }
ssize_t Node::getNumberOfRunningActions() const { return _actionManager->getNumberOfRunningActionsInTarget(this); }
ssize_t Node::getNumberOfRunningActionsByTag(int tag) const {
    return _actionManager->getNumberOfRunningActionsInTargetByTag(this, tag);
}

void Node::scheduleUpdateWithPriority(int priority) { _scheduler->scheduleUpdate(this, priority, !_running); }
void Node::unscheduleUpdate() {
    scripts::replaceHandler(_updateScriptHandler, 0);
    _scheduler->unscheduleUpdate(this);
}
void Node::schedule(SEL_SCHEDULE selector, float interval) { schedule(selector, interval, CC_REPEAT_FOREVER, 0); }

void Node::schedule(SEL_SCHEDULE selector, float interval, unsigned int repeat, float delay) {
    _scheduler->schedule(selector, this, interval, repeat, delay, !_running);
}

void Node::schedule(const std::function<void(float)>& callback, float interval, const std::string& key) {
    schedule(callback, interval, CC_REPEAT_FOREVER, 0, key);
}

void Node::schedule(const std::function<void(float)>& callback, float interval, unsigned int repeat, float delay,
                    const std::string& key) {
    _scheduler->schedule(callback, this, interval, repeat, delay, !_running, key);
}

bool Node::isScheduled(SEL_SCHEDULE selector) const { return _scheduler->isScheduled(selector, this); }
bool Node::isScheduled(const std::string& key) const { return _scheduler->isScheduled(key, this); }
void Node::unschedule(SEL_SCHEDULE selector) { _scheduler->unschedule(selector, this); }
void Node::unschedule(const std::string& key) { _scheduler->unschedule(key, this); }
void Node::unscheduleAllCallbacks() { _scheduler->unscheduleAllForTarget(this); }

}  // namespace cocos2d
