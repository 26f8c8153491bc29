#include "2d/CCActionManager.h"

#include "action_dialect.h"

COCOS_RS_MIRROR_OBJECT(cocos2d::ActionManager, CocosActionManager)

using namespace cocos_rs;

namespace cocos2d {

namespace {

const CocosObject* key(const Ref* target) { return abi(target); }

void remove(CocosCx*, const CocosActionManager* manager, const CocosAction* action) {
    facade(manager)->removeAction(facade(action));
}

void removeAllFrom(CocosCx*, const CocosActionManager* manager, const CocosNode* target) {
    facade(manager)->removeAllActionsFromTarget(facade(target));
}

const CocosActionManagerClass managerClass = {remove, removeAllFrom};

}  // namespace

ActionManager::ActionManager() { cocos_action_manager_construct(abi(this), &managerClass); }
ActionManager::~ActionManager() { cocos_action_manager_destruct(abi(this)); }

void ActionManager::addAction(Action* action, Node* target, bool paused) {
    cocos_action_manager_add(abi(this), abi(action), abi(target), paused);
}

void ActionManager::removeAllActions() { cocos_action_manager_remove_all(abi(this)); }

void ActionManager::removeAllActionsFromTarget(Node* target) {
    cocos_action_manager_remove_all_from(abi(this), key(target));
}

void ActionManager::removeAction(Action* action) { cocos_action_manager_remove(abi(this), abi(action)); }

void ActionManager::removeActionByTag(int tag, Node* target) {
    cocos_action_manager_remove_by_tag(abi(this), key(target), tag, false);
}

void ActionManager::removeAllActionsByTag(int tag, Node* target) {
    cocos_action_manager_remove_by_tag(abi(this), key(target), tag, true);
}

void ActionManager::removeActionsByFlags(unsigned int flags, Node* target) {
    cocos_action_manager_remove_by_flags(abi(this), key(target), flags);
}

Action* ActionManager::getActionByTag(int tag, const Node* target) const {
    return facade(cocos_action_manager_find_by_tag(abi(this), key(target), tag));
}

ssize_t ActionManager::getNumberOfRunningActions() const { return cocos_action_manager_total(abi(this)); }

ssize_t ActionManager::getNumberOfRunningActionsInTarget(const Node* target) const {
    return cocos_action_manager_count(abi(this), key(target), nullptr);
}

size_t ActionManager::getNumberOfRunningActionsInTargetByTag(const Node* target, int tag) {
    return cocos_action_manager_count(abi(this), key(target), &tag);
}

void ActionManager::pauseTarget(Node* target) { cocos_action_manager_set_paused(abi(this), key(target), true); }
void ActionManager::resumeTarget(Node* target) { cocos_action_manager_set_paused(abi(this), key(target), false); }

Vector<Node*> ActionManager::pauseAllRunningActions() {
    Vector<Node*> paused;
    cocos_action_manager_pause_all(abi(this), &paused, [](void* list, const CocosNode* target) {
        static_cast<Vector<Node*>*>(list)->pushBack(facade(target));
    });
    return paused;
}

void ActionManager::resumeTargets(const Vector<Node*>& targets) {
    for (Node* target : targets) resumeTarget(target);
}

void ActionManager::update(float dt) { cocos_action_manager_update(abi(this), dt); }

}  // namespace cocos2d
