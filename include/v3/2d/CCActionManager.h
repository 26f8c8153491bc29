#pragma once

#include "2d/CCAction.h"
#include "base/CCVector.h"

namespace cocos2d {

// Steps actions, target by target, in the order in which the targets got their first. It retains both.
class ActionManager : public Ref {
public:
    ActionManager();
    ActionManager(const ActionManager&) = delete;
    ActionManager& operator=(const ActionManager&) = delete;
    ~ActionManager() override;

    // `paused` counts only if the target has no actions yet.
    virtual void addAction(Action* action, Node* target, bool paused);

    virtual void removeAllActions();
    virtual void removeAllActionsFromTarget(Node* target);
    virtual void removeAction(Action* action);
    virtual void removeActionByTag(int tag, Node* target);
    virtual void removeAllActionsByTag(int tag, Node* target);
    virtual void removeActionsByFlags(unsigned int flags, Node* target);

    virtual Action* getActionByTag(int tag, const Node* target) const;
    virtual ssize_t getNumberOfRunningActions() const;
    virtual ssize_t getNumberOfRunningActionsInTarget(const Node* target) const;
    virtual size_t getNumberOfRunningActionsInTargetByTag(const Node* target, int tag);
    ssize_t numberOfRunningActionsInTarget(Node* target) const { return getNumberOfRunningActionsInTarget(target); }

    virtual void pauseTarget(Node* target);
    virtual void resumeTarget(Node* target);
    virtual Vector<Node*> pauseAllRunningActions();
    virtual void resumeTargets(const Vector<Node*>& targets);

    virtual void update(float dt);

private:
    friend struct cocos_rs::ActionBridge;

    void* _schedule;
};

}  // namespace cocos2d
