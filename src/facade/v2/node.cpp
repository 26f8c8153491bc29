// A node's place in the tree, its life in a scene, its colour and its drawing.
#include "CCCamera.h"
#include "CCDirector.h"
#include "CCScheduler.h"
#include "actions/CCActionManager.h"
#include "cocoa/CCString.h"
#include "common/create.h"
#include "common/node_class.h"
#include "common/retain.h"
#include "common/script.h"

using namespace cocos_rs;

namespace cocos2d {

CCNode::CCNode()
    : m_pScheduler(retained(CCDirector::sharedDirector()->getScheduler())),
      m_pActionManager(retained(CCDirector::sharedDirector()->getActionManager())),
      m_eScriptType(scripts::currentType()) {
    cocos_node_construct(abi(this), nodeClass(), nullptr);
    scripts::observeNode(this, m_eScriptType);
}

CCNode::~CCNode() {
    scripts::replaceHandler(m_nScriptHandler, 0);
    scripts::replaceHandler(m_nUpdateScriptHandler, 0);
    setUserObject(nullptr);
    CCNode::setShaderProgram(nullptr);
    cocos_node_destruct(abi(this));
    m_pActionManager->release();
    m_pScheduler->release();
    replaceRetained(m_pChildren, nullptr);
    replaceRetained(m_pCamera, nullptr);
}

CCNode* CCNode::create() { return COCOS_RS_CREATE(CCNode, init()); }
CCNodeRGBA* CCNodeRGBA::create() { return COCOS_RS_CREATE(CCNodeRGBA, init()); }
const char* CCNode::description() { return CCString::createWithFormat("<CCNode | Tag = %d>", m_nTag)->getCString(); }
void CCNode::setUserObject(CCObject* object) { replaceRetained(m_pUserObject, object); }

void CCNode::addChild(CCNode* child) {
    child ? addChild(child, child->m_nZOrder, child->m_nTag) : CCNode::addChild(child, 0, 0);
}

void CCNode::addChild(CCNode* child, int zOrder) {
    child ? addChild(child, zOrder, child->m_nTag) : CCNode::addChild(child, 0, 0);
}

void CCNode::addChild(CCNode* child, int zOrder, int tag) {
    if (child) child->m_nTag = tag;
    cocos_node_add_child(abi(this), abi(child), zOrder);
}

CCNode* CCNode::getChildByTag(int tag) { return facade(cocos_node_child_with_tag(abi(this), tag)); }
unsigned int CCNode::getChildrenCount() const { return nodeClass()->children(abi(this)).length; }
void CCNode::setParent(CCNode* parent) { cocos_node_set_parent(abi(this), abi(parent)); }
void CCNode::removeFromParentAndCleanup(bool cleanup) { cocos_node_remove_from_parent(abi(this), cleanup); }
void CCNode::removeChild(CCNode* child, bool cleanup) { cocos_node_remove_child(abi(this), abi(child), cleanup); }
void CCNode::removeAllChildrenWithCleanup(bool cleanup) { cocos_node_remove_all_children(abi(this), cleanup); }

void CCNode::removeChildByTag(int tag, bool cleanup) {
    if (CCNode* child = getChildByTag(tag)) removeChild(child, cleanup);
}

void CCNode::setZOrder(int zOrder) { cocos_node_set_local_z(abi(this), zOrder); }
void CCNode::reorderChild(CCNode* child, int zOrder) { cocos_node_reorder_child(abi(this), abi(child), zOrder); }
void CCNode::sortAllChildren() { cocos_node_sort_children(abi(this)); }

void CCNode::onEnter() { cocos_node_on_enter(abi(this)); }
void CCNode::onEnterTransitionDidFinish() { cocos_node_on_enter_transition_did_finish(abi(this)); }
void CCNode::onExitTransitionDidStart() { cocos_node_on_exit_transition_did_start(abi(this)); }
void CCNode::onExit() { cocos_node_on_exit(abi(this)); }
void CCNode::cleanup() { cocos_node_cleanup(abi(this)); }

void CCNode::setVisible(bool visible) { cocos_node_set_visible(abi(this), visible); }
void CCNode::visit() { cocos_node_visit_immediately(abi(this)); }
void CCNode::draw() {}
void CCNode::drawEnginePart() { cocos_node_draw_immediately(abi(this)); }
void CCNode::transform() { cocos_node_apply_transform(abi(this)); }
void CCNode::transformAncestors() { cocos_node_apply_ancestor_transforms(abi(this)); }
void CCNode::updateTransform() { cocos_node_update_child_transforms(abi(this)); }

}  // namespace cocos2d

namespace cocos_rs {

void NodeColor::setOpacity(Node* node, GLubyte opacity) { cocos_node_set_opacity(abi(node), opacity); }
void NodeColor::inheritOpacity(Node* node, GLubyte parent) { cocos_node_update_displayed_opacity(abi(node), parent); }
void NodeColor::setColor(Node* node, const Color3B& color) { cocos_node_set_color(abi(node), abi(color)); }
void NodeColor::inheritColor(Node* node, const Color3B& parent) {
    cocos_node_update_displayed_color(abi(node), abi(parent));
}

}  // namespace cocos_rs
