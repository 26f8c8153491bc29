#include "node_class.h"

namespace cocos_rs {
namespace {

CocosNodeClass makeTable() {
    CocosNodeClass table;
    table.on_enter = COCOS_RS_NODE_CALL(node->onEnter());
    table.on_enter_transition_did_finish = COCOS_RS_NODE_CALL(node->onEnterTransitionDidFinish());
    table.on_exit_transition_did_start = COCOS_RS_NODE_CALL(node->onExitTransitionDidStart());
    table.on_exit = COCOS_RS_NODE_CALL(node->onExit());
    table.cleanup = COCOS_RS_NODE_CALL(node->cleanup());
    table.update = COCOS_RS_NODE_CALL_WITH((float dt), node->update(dt));
    table.stop_actions_and_timers = COCOS_RS_NODE_CALL(node->stopAllActions(), node->unscheduleAllSelectors());
    table.schedule_update = COCOS_RS_NODE_CALL(node->scheduleUpdate());

    table.add_child =
        COCOS_RS_NODE_CALL_WITH((const CocosNode* child, int z, int tag), node->addChild(facade(child), z, tag));
    table.remove_child =
        COCOS_RS_NODE_CALL_WITH((const CocosNode* child, bool cleanup), node->removeChild(facade(child), cleanup));
    table.remove_from_parent = COCOS_RS_NODE_CALL_WITH((bool cleanup), node->removeFromParentAndCleanup(cleanup));
    table.reorder_child =
        COCOS_RS_NODE_CALL_WITH((const CocosNode* child, int z), node->reorderChild(facade(child), z));
    table.sort_children = COCOS_RS_NODE_CALL(node->sortAllChildren());
    table.set_parent = COCOS_RS_NODE_CALL_WITH((const CocosNode* parent), node->setParent(facade(parent)));
    table.update_transform = COCOS_RS_NODE_CALL(node->updateTransform());

    table.position = COCOS_RS_NODE_CALL(abi(node->getPosition()));
    table.set_position = COCOS_RS_NODE_CALL_WITH((CocosVec2 position), node->setPosition(facade(position)));
    table.rotation = COCOS_RS_NODE_CALL(node->getRotation());
    table.set_rotation = COCOS_RS_NODE_CALL_WITH((float degrees), node->setRotation(degrees));
    table.set_uniform_scale = COCOS_RS_NODE_CALL_WITH((float scale), node->setScale(scale));
    table.skew = COCOS_RS_NODE_CALL(CocosVec2{node->getSkewX(), node->getSkewY()});
    table.set_skew = COCOS_RS_NODE_CALL_WITH((CocosVec2 degrees), node->setSkewX(degrees.x), node->setSkewY(degrees.y));
    table.set_anchor = COCOS_RS_NODE_CALL_WITH((CocosVec2 anchor), node->setAnchorPoint(facade(anchor)));
    table.content_size = COCOS_RS_NODE_CALL(abi(node->getContentSize()));
    table.set_content_size = COCOS_RS_NODE_CALL_WITH((CocosSize size), node->setContentSize(facade(size)));
    table.is_visible = COCOS_RS_NODE_CALL(node->isVisible());
    table.set_visible = COCOS_RS_NODE_CALL_WITH((bool visible), node->setVisible(visible));
    addDialectFunctions(table);
    return table;
}

}  // namespace

const CocosNodeClass* nodeClass() {
    static const CocosNodeClass table = makeTable();
    return &table;
}

}  // namespace cocos_rs
