#include "common/create.h"
#include "common/script.h"
#include "dialect.h"

using namespace cocos_rs;

namespace cocos2d {
namespace {

Component* component(const CocosObject* object) { return static_cast<Component*>(facade(object)); }

template <void (Component::*method)()>
void call(CocosCx*, const CocosObject* object) {
    (component(object)->*method)();
}

void setOwner(CocosCx*, const CocosObject* object, const CocosNode* owner) {
    component(object)->setOwner(facade(owner));
}
void updateComponent(CocosCx*, const CocosObject* object, float dt) { component(object)->update(dt); }

const CocosComponentClass componentClass = {setOwner,
                                            call<&Component::onAdd>,
                                            call<&Component::onRemove>,
                                            call<&Component::onEnter>,
                                            call<&Component::onExit>,
                                            updateComponent};

}  // namespace

Component* Component::create() { return COCOS_RS_CREATE(Component, init()); }

void Node::update(float delta) {
    scripts::sendWhen(_updateScriptHandler != 0, kScheduleEvent, SchedulerScriptData(_updateScriptHandler, delta));
    cocos_node_update_components(abi(this), delta);
}

Component* Node::getComponent(const std::string& name) { return component(cocos_node_component(abi(this), abi(name))); }
bool Node::removeComponent(const std::string& name) { return Node::removeComponent(getComponent(name)); }
bool Node::removeComponent(Component* removed) { return cocos_node_remove_component(abi(this), abi(removed)); }

bool Node::addComponent(Component* added) {
    return added && cocos_node_add_component(abi(this), abi(added->getName()), abi(added), &componentClass);
}

void Node::removeAllComponents() {
    if (cocos_node_remove_all_components(abi(this))) unscheduleUpdate();
}

}  // namespace cocos2d
