#pragma once

#include "2d/CCNode.h"
#include "editor-support/cocostudio/ActionTimeline/CCActionTimeline.h"

namespace cocostudio {
namespace timeline {

// The parent of a tree, which also remembers its timeline. It does not retain that.
class ActionTimelineNode : public cocos2d::Node {
public:
    static ActionTimelineNode* create(cocos2d::Node* root, ActionTimeline* action);
    using Node::init;
    bool init(cocos2d::Node* root, ActionTimeline* action);

    virtual cocos2d::Node* getRoot() { return _root; }
    virtual void setRoot(cocos2d::Node* root) { _root = root; }
    virtual ActionTimeline* getActionTimeline() { return _action; }
    virtual void setActionTimeline(ActionTimeline* action) { _action = action; }

protected:
    cocos2d::Node* _root = nullptr;
    ActionTimeline* _action = nullptr;
};

}  // namespace timeline
}  // namespace cocostudio
