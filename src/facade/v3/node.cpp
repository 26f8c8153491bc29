// A node's place in the tree, its life in a scene, its colour and its drawing.
#include "2d/CCActionManager.h"
#include "2d/CCScene.h"
#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"
#include "base/CCScheduler.h"
#include "common/create.h"
#include "common/node_class.h"
#include "common/retain.h"
#include "common/script.h"

using namespace cocos_rs;

namespace cocos2d {

const int Node::INVALID_TAG;

Node::Node()
    : _director(Director::getInstance()),
      _scheduler(retained(_director->getScheduler())),
      _actionManager(retained(_director->getActionManager())),
      _eventDispatcher(retained(_director->getEventDispatcher())),
      _scriptType(scripts::currentType()) {
    cocos_node_construct(abi(this), nodeClass(), reinterpret_cast<CocosSpatial*>(&_modelViewTransform));
    _children._whenFilled = &_engineChildList;
    scripts::observeNode(this, _scriptType);
}

Node::~Node() {
    scripts::replaceHandler(_updateScriptHandler, 0);
    setUserObject(nullptr);
    Node::setGLProgramState(nullptr);
    stopAllActions();
    unscheduleAllCallbacks();
    _eventDispatcher->removeEventListenersForTarget(this);
    cocos_node_destruct(abi(this));
    _actionManager->release();
    _scheduler->release();
    _eventDispatcher->release();
}

Node* Node::create() { return COCOS_RS_CREATE(Node, init()); }
int Node::getAttachedNodeCount() { return cocos_node_running_count(); }
std::string Node::getDescription() const { return "<Node | Tag = " + std::to_string(_tag); }
void Node::setUserObject(Ref* object) { replaceRetained(_userObject, object); }

void Node::addChild(Node* child) {
    child ? addChild(child, child->getLocalZOrder(), child->_name) : Node::addChild(child, 0, 0);
}

void Node::addChild(Node* child, int localZOrder) {
    child ? addChild(child, localZOrder, child->_name) : Node::addChild(child, 0, 0);
}

void Node::addChild(Node* child, int localZOrder, int tag) {
    if (child) child->setTag(tag);
    cocos_node_add_child(abi(this), abi(child), localZOrder);
}

void Node::addChild(Node* child, int localZOrder, const std::string& name) {
    if (child) child->setName(name);
    cocos_node_add_child(abi(this), abi(child), localZOrder);
}

Node* Node::getChildByTag(int tag) const { return facade(cocos_node_child_with_tag(abi(this), tag)); }
Node* Node::getChildByName(const std::string& name) const {
    return facade(cocos_node_child_named(abi(this), abi(name)));
}

void Node::enumerateChildren(const std::string& name, std::function<bool(Node*)> callback) const {
    auto found = [&](const CocosNode* node) { return callback(facade(node)); };
    cocos_node_enumerate(abi(this), abi(name), &found, cocos_rs::invoke<decltype(found), bool, const CocosNode*>);
}

void Node::setParent(Node* parent) { cocos_node_set_parent(abi(this), abi(parent)); }
Scene* Node::getScene() const { return dynamic_cast<Scene*>(facade(cocos_node_root(abi(this)))); }
void Node::removeFromParentAndCleanup(bool cleanup) { cocos_node_remove_from_parent(abi(this), cleanup); }
void Node::removeChild(Node* child, bool cleanup) { cocos_node_remove_child(abi(this), abi(child), cleanup); }
void Node::removeAllChildrenWithCleanup(bool cleanup) { cocos_node_remove_all_children(abi(this), cleanup); }

void Node::removeChildByTag(int tag, bool cleanup) {
    if (Node* child = getChildByTag(tag)) removeChild(child, cleanup);
}

void Node::removeChildByName(const std::string& name, bool cleanup) {
    if (Node* child = getChildByName(name)) removeChild(child, cleanup);
}

void Node::setLocalZOrder(std::int32_t localZOrder) { cocos_node_set_local_z(abi(this), localZOrder); }
void Node::setGlobalZOrder(float globalZOrder) { cocos_node_set_global_z(abi(this), globalZOrder); }
void Node::reorderChild(Node* child, int localZOrder) { cocos_node_reorder_child(abi(this), abi(child), localZOrder); }
void Node::sortAllChildren() { cocos_node_sort_children(abi(this)); }
void Node::updateOrderOfArrival() { cocos_node_arrive_last(abi(this)); }

bool Node::drawnBefore(const Node* first, const Node* second) {
    return std::make_pair(first->_localZOrder, first->_orderOfArrival) <
           std::make_pair(second->_localZOrder, second->_orderOfArrival);
}

// A JavaScript engine hears of the event first, and may handle it in the node's place.
static void live(Node* node, ccScriptType type, int event, const cocos_rs::RareCallback& callback,
                 void (*proceed)(const CocosNode*)) {
    if (type == kScriptTypeJavascript && ScriptEngineManager::sendNodeEventToJS(node, event)) return;
    if (callback) callback();
    proceed(abi(node));
}

void Node::onEnter() { live(this, _scriptType, kNodeOnEnter, _onEnterCallback, cocos_node_on_enter); }
void Node::onExit() { live(this, _scriptType, kNodeOnExit, _onExitCallback, cocos_node_on_exit); }
void Node::cleanup() { live(this, _scriptType, kNodeOnCleanup, {}, cocos_node_cleanup); }

void Node::onEnterTransitionDidFinish() {
    live(this, _scriptType, kNodeOnEnterTransitionDidFinish, _onEnterTransitionDidFinishCallback,
         cocos_node_on_enter_transition_did_finish);
}

void Node::onExitTransitionDidStart() {
    live(this, _scriptType, kNodeOnExitTransitionDidStart, _onExitTransitionDidStartCallback,
         cocos_node_on_exit_transition_did_start);
}

void Node::setVisible(bool visible) { cocos_node_set_visible(abi(this), visible); }
void Node::visit(Renderer*, const Mat4& parentTransform, uint32_t flags) {
    cocos_node_visit(abi(this), abi(parentTransform), flags);
}
void Node::draw(Renderer*, const Mat4&, uint32_t) {}
void Node::drawEnginePart(const Mat4& transform, uint32_t flags) { cocos_node_draw(abi(this), abi(transform), flags); }
void Node::draw() { draw(_director->getRenderer(), getNodeToWorldTransform(), FLAGS_TRANSFORM_DIRTY); }
void Node::updateTransform() { cocos_node_update_child_transforms(abi(this)); }

void Node::visit() {
    const Mat4 parentTransform = _director->getMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW);
    visit(_director->getRenderer(), parentTransform, FLAGS_TRANSFORM_DIRTY);
}

uint32_t Node::processParentFlags(const Mat4& parentTransform, uint32_t parentFlags) {
    return cocos_node_place(abi(this), abi(parentTransform), parentFlags);
}

void Node::setOpacity(GLubyte opacity) { cocos_node_set_opacity(abi(this), opacity); }
void Node::updateDisplayedOpacity(GLubyte parentOpacity) {
    cocos_node_update_displayed_opacity(abi(this), parentOpacity);
}
void Node::setCascadeOpacityEnabled(bool enabled) { cocos_node_set_cascade_opacity(abi(this), enabled); }
void Node::updateCascadeOpacity() { cocos_node_update_cascade_opacity(abi(this)); }
void Node::disableCascadeOpacity() { cocos_node_stop_cascading_opacity(abi(this)); }
void Node::setColor(const Color3B& color) { cocos_node_set_color(abi(this), abi(color)); }
void Node::updateDisplayedColor(const Color3B& parentColor) {
    cocos_node_update_displayed_color(abi(this), abi(parentColor));
}
void Node::setCascadeColorEnabled(bool enabled) { cocos_node_set_cascade_color(abi(this), enabled); }
void Node::updateCascadeColor() { cocos_node_update_cascade_color(abi(this)); }
void Node::disableCascadeColor() { cocos_node_hand_down_color(abi(this), abi(Color3B::WHITE)); }

}  // namespace cocos2d
