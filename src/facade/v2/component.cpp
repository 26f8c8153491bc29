#include "common/create.h"
#include "common/script.h"
#include "dialect.h"
#include "support/component/CCComponent.h"

using namespace cocos_rs;

namespace cocos2d {
namespace {

CCComponent* component(const CocosObject* object) { return static_cast<CCComponent*>(facade(object)); }

void setOwner(CocosCx*, const CocosObject* object, const CocosNode* owner) {
    component(object)->setOwner(facade(owner));
}
void enter(CocosCx*, const CocosObject* object) { component(object)->onEnter(); }
void leave(CocosCx*, const CocosObject* object) { component(object)->onExit(); }
void updateComponent(CocosCx*, const CocosObject* object, float dt) { component(object)->update(dt); }

const CocosComponentClass componentClass = {setOwner, enter, leave, enter, leave, updateComponent};

}  // namespace

CCComponent* CCComponent::create() { return COCOS_RS_CREATE(CCComponent, init()); }

void CCNode::update(float delta) {
    const int handler = m_nUpdateScriptHandler;
    scripts::callWhen(handler != 0, &CCScriptEngineProtocol::executeSchedule, handler, delta, this);
    cocos_node_update_components(abi(this), delta);
}

CCComponent* CCNode::getComponent(const char* name) const {
    return component(cocos_node_component(abi(this), abi(name)));
}
bool CCNode::removeComponent(const char* name) { return CCNode::removeComponent(getComponent(name)); }
bool CCNode::removeComponent(CCComponent* removed) { return cocos_node_remove_component(abi(this), abi(removed)); }

bool CCNode::addComponent(CCComponent* added) {
    return added && cocos_node_add_component(abi(this), abi(added->getName()), abi(added), &componentClass);
}

void CCNode::removeAllComponents() {
    if (cocos_node_remove_all_components(abi(this))) unscheduleUpdate();
}

}  // namespace cocos2d
