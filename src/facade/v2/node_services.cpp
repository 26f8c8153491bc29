// What a node passes on to its action manager and its scheduler.
#include "CCScheduler.h"
#include "actions/CCActionManager.h"
#include "common/retain.h"
#include "common/script.h"
#include "dialect.h"

using namespace cocos_rs;

namespace cocos2d {

void CCNode::resumeSchedulerAndActions() {
    m_pScheduler->resumeTarget(this);
    m_pActionManager->resumeTarget(this);
}

void CCNode::pauseSchedulerAndActions() {
    m_pScheduler->pauseTarget(this);
    m_pActionManager->pauseTarget(this);
}

void CCNode::setActionManager(CCActionManager* manager) {
    if (manager != m_pActionManager) stopAllActions();
    replaceRetained(m_pActionManager, manager);
}

void CCNode::setScheduler(CCScheduler* scheduler) {
    if (scheduler != m_pScheduler) unscheduleAllSelectors();
    replaceRetained(m_pScheduler, scheduler);
}

CCAction* CCNode::runAction(CCAction* action) {
    m_pActionManager->addAction(action, this, !m_bRunning);
    return action;
}

void CCNode::stopAllActions() { m_pActionManager->removeAllActionsFromTarget(this); }
void CCNode::stopAction(CCAction* action) { m_pActionManager->removeAction(action); }
void CCNode::stopActionByTag(int tag) { m_pActionManager->removeActionByTag(tag, this); }
CCAction* CCNode::getActionByTag(int tag) { return m_pActionManager->getActionByTag(tag, this); }
unsigned int CCNode::numberOfRunningActions() { return m_pActionManager->numberOfRunningActionsInTarget(this); }

void CCNode::scheduleUpdateWithPriority(int priority) {
    m_pScheduler->scheduleUpdateForTarget(this, priority, !m_bRunning);
}
void CCNode::unscheduleUpdate() {
    scripts::replaceHandler(m_nUpdateScriptHandler, 0);
    m_pScheduler->unscheduleUpdateForTarget(this);
}
void CCNode::schedule(SEL_SCHEDULE selector, float interval) { schedule(selector, interval, kCCRepeatForever, 0); }
void CCNode::unschedule(SEL_SCHEDULE selector) { m_pScheduler->unscheduleSelector(selector, this); }
void CCNode::unscheduleAllSelectors() { m_pScheduler->unscheduleAllForTarget(this); }

void CCNode::schedule(SEL_SCHEDULE selector, float interval, unsigned int repeat, float delay) {
    m_pScheduler->scheduleSelector(selector, this, interval, repeat, delay, !m_bRunning);
}

}  // namespace cocos2d
