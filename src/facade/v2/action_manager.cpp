#include "actions/CCActionManager.h"

#include "action_dialect.h"
#include "cocoa/CCSet.h"

COCOS_RS_MIRROR_OBJECT(cocos2d::CCActionManager, CocosActionManager)

using namespace cocos_rs;

namespace cocos2d {

CCActionManager::CCActionManager() { cocos_action_manager_construct(abi(this), nullptr); }
CCActionManager::~CCActionManager() { cocos_action_manager_destruct(abi(this)); }

void CCActionManager::addAction(CCAction* action, CCNode* target, bool paused) {
    cocos_action_manager_add(abi(this), abi(action), abi(target), paused);
}

void CCActionManager::removeAllActions() { cocos_action_manager_remove_all(abi(this)); }

void CCActionManager::removeAllActionsFromTarget(CCObject* target) {
    cocos_action_manager_remove_all_from(abi(this), abi(target));
}

void CCActionManager::removeAction(CCAction* action) { cocos_action_manager_remove(abi(this), abi(action)); }

void CCActionManager::removeActionByTag(unsigned int tag, CCObject* target) {
    cocos_action_manager_remove_by_tag(abi(this), abi(target), static_cast<int>(tag), false);
}

CCAction* CCActionManager::getActionByTag(unsigned int tag, CCObject* target) {
    return facade(cocos_action_manager_find_by_tag(abi(this), abi(target), static_cast<int>(tag)));
}

unsigned int CCActionManager::numberOfRunningActionsInTarget(CCObject* target) {
    return cocos_action_manager_count(abi(this), abi(target), nullptr);
}

void CCActionManager::pauseTarget(CCObject* target) { cocos_action_manager_set_paused(abi(this), abi(target), true); }
void CCActionManager::resumeTarget(CCObject* target) { cocos_action_manager_set_paused(abi(this), abi(target), false); }

CCSet* CCActionManager::pauseAllRunningActions() {
    CCSet* paused = CCSet::create();
    cocos_action_manager_pause_all(abi(this), paused, [](void* set, const CocosNode* target) {
        static_cast<CCSet*>(set)->addObject(facade(target));
    });
    return paused;
}

void CCActionManager::resumeTargets(CCSet* targets) {
    if (!targets) return;
    for (CCObject* target : *targets) resumeTarget(target);
}

void CCActionManager::update(float dt) { cocos_action_manager_update(abi(this), dt); }

}  // namespace cocos2d
