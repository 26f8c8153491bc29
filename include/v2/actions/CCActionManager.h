#pragma once

#include "actions/CCAction.h"
#include "cocoa/CCArray.h"

namespace cocos2d {

class CCSet;

// Steps actions, target by target, in the order in which the targets got their first. It retains both.
class CCActionManager : public CCObject {
public:
    CCActionManager();
    CCActionManager(const CCActionManager&) = delete;
    CCActionManager& operator=(const CCActionManager&) = delete;
    ~CCActionManager() override;

    // `paused` counts only if the target has no actions yet.
    void addAction(CCAction* action, CCNode* target, bool paused);

    void removeAllActions();
    void removeAllActionsFromTarget(CCObject* target);
    void removeAction(CCAction* action);
    void removeActionByTag(unsigned int tag, CCObject* target);

    CCAction* getActionByTag(unsigned int tag, CCObject* target);
    unsigned int numberOfRunningActionsInTarget(CCObject* target);

    void pauseTarget(CCObject* target);
    void resumeTarget(CCObject* target);
    CCSet* pauseAllRunningActions();
    void resumeTargets(CCSet* targets);

    void update(float dt) override;

private:
    friend struct cocos_rs::ActionBridge;

    void* m_pSchedule;
};

}  // namespace cocos2d
