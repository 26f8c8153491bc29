#pragma once

#include "2d/CCNode.h"

namespace cocos_rs {
struct ProtectedAccess;
}

namespace cocos2d {

// A node with a second list of children, which getChildren and removeAllChildren do not touch. Node's own functions
// draw them, tint them and take them in and out of the scene.
class ProtectedNode : public Node {
public:
    static ProtectedNode* create();
    ProtectedNode();
    ~ProtectedNode() override;

    virtual void addProtectedChild(Node* child);
    virtual void addProtectedChild(Node* child, int localZOrder);
    virtual void addProtectedChild(Node* child, int localZOrder, int tag);
    virtual Node* getProtectedChildByTag(int tag);
    virtual void removeProtectedChild(Node* child, bool cleanup = true);
    virtual void removeProtectedChildByTag(int tag, bool cleanup = true);
    virtual void removeAllProtectedChildren() { removeAllProtectedChildrenWithCleanup(true); }
    virtual void removeAllProtectedChildrenWithCleanup(bool cleanup);
    virtual void reorderProtectedChild(Node* child, int localZOrder);
    virtual void sortAllProtectedChildren();

    void setCameraMask(unsigned short mask, bool applyChildren = true) override;
    void setGlobalZOrder(float globalZOrder) override;
    void disableCascadeColor() override { Node::disableCascadeColor(); }
    void disableCascadeOpacity() override { Node::disableCascadeOpacity(); }

protected:
    Vector<Node*> _protectedChildren;

private:
    friend struct cocos_rs::ProtectedAccess;
};

}  // namespace cocos2d
