#include "2d/CCProtectedNode.h"
#include "common/create.h"
#include "common/object_list.h"

using namespace cocos_rs;

struct cocos_rs::ProtectedAccess {
    static cocos2d::Vector<Node*>& list(const CocosNode* node) {
        return static_cast<cocos2d::ProtectedNode*>(facade(node))->_protectedChildren;
    }

    static const CocosProtectedClass* table() {
        static const CocosProtectedClass table = {
            [](const CocosNode* node) { return objectList<CocosObjectList_Node>(list(node)); },
            [](const CocosNode* node, const CocosNode* child) { list(node).pushBack(facade(child)); },
            [](const CocosNode* node, size_t index) { list(node).erase(ssize_t(index)); }};
        return &table;
    }
};

namespace cocos2d {

ProtectedNode* ProtectedNode::create() { return COCOS_RS_CREATE(ProtectedNode, init()); }
ProtectedNode::ProtectedNode() { cocos_protected_construct(abi(this), ProtectedAccess::table()); }
ProtectedNode::~ProtectedNode() { cocos_protected_destruct(abi(this)); }

void ProtectedNode::addProtectedChild(Node* child) { addProtectedChild(child, child ? child->getLocalZOrder() : 0); }
void ProtectedNode::addProtectedChild(Node* child, int localZOrder) {
    addProtectedChild(child, localZOrder, child ? child->getTag() : INVALID_TAG);
}
void ProtectedNode::addProtectedChild(Node* child, int localZOrder, int tag) {
    cocos_protected_add(abi(this), abi(child), localZOrder, tag);
}

Node* ProtectedNode::getProtectedChildByTag(int tag) { return facade(cocos_protected_with_tag(abi(this), tag)); }
void ProtectedNode::removeProtectedChild(Node* child, bool cleanup) {
    cocos_protected_remove(abi(this), abi(child), cleanup);
}
void ProtectedNode::removeProtectedChildByTag(int tag, bool cleanup) {
    removeProtectedChild(getProtectedChildByTag(tag), cleanup);
}
void ProtectedNode::removeAllProtectedChildrenWithCleanup(bool cleanup) {
    cocos_protected_remove_all(abi(this), cleanup);
}
void ProtectedNode::reorderProtectedChild(Node* child, int localZOrder) {
    cocos_protected_reorder(abi(this), abi(child), localZOrder);
}
void ProtectedNode::sortAllProtectedChildren() { cocos_protected_sort(abi(this)); }

void ProtectedNode::setCameraMask(unsigned short mask, bool applyChildren) {
    Node::setCameraMask(mask, applyChildren);
    if (applyChildren) {
        for (Node* child : _protectedChildren) child->setCameraMask(mask);
    }
}

void ProtectedNode::setGlobalZOrder(float globalZOrder) {
    Node::setGlobalZOrder(globalZOrder);
    for (Node* child : _protectedChildren) child->setGlobalZOrder(globalZOrder);
}

}  // namespace cocos2d
