#include "common/node_class.h"
#include "common/c_array_bridge.h"
#include "common/object_list.h"

using namespace cocos2d;

namespace cocos_rs {
namespace {

CocosMatrix matrixOf(const CCAffineTransform& flat, float z) {
    return {{flat.a, flat.b, 0, 0, flat.c, flat.d, 0, 0, 0, 0, 1, 0, flat.tx, flat.ty, z, 1}};
}

// Stands in for a node that has no colour.
struct Colorless final : CCRGBAProtocol {
    void setOpacity(GLubyte) override {}
    GLubyte getOpacity() override { return 255; }
    GLubyte getDisplayedOpacity() override { return 255; }
    void updateDisplayedOpacity(GLubyte) override {}
    void setCascadeOpacityEnabled(bool) override {}
    bool isCascadeOpacityEnabled() override { return false; }
    void setColor(const ccColor3B&) override {}
    const ccColor3B& getColor() override { return ccWHITE; }
    const ccColor3B& getDisplayedColor() override { return ccWHITE; }
    void updateDisplayedColor(const ccColor3B&) override {}
    void setCascadeColorEnabled(bool) override {}
    bool isCascadeColorEnabled() override { return false; }
    void setOpacityModifyRGB(bool) override {}
    bool isOpacityModifyRGB() override { return false; }
};

CCRGBAProtocol& colorOf(CCNode* node) {
    static Colorless colorless;
    CCRGBAProtocol* color = dynamic_cast<CCRGBAProtocol*>(node);
    return color ? *color : colorless;
}

uint8_t opacityForChildren(CCRGBAProtocol& node) {
    return node.isCascadeOpacityEnabled() ? node.getDisplayedOpacity() : 255;
}
CocosRgb colorForChildren(CCRGBAProtocol& node) {
    return abi(node.isCascadeColorEnabled() ? node.getDisplayedColor() : ccWHITE);
}

void addColor(CocosNodeClass& table) {
    table.opacity = COCOS_RS_NODE_CALL(colorOf(node).getOpacity());
    table.set_opacity = COCOS_RS_NODE_CALL_WITH((uint8_t opacity), colorOf(node).setOpacity(opacity));
    table.color = COCOS_RS_NODE_CALL(abi(colorOf(node).getColor()));
    table.set_color = COCOS_RS_NODE_CALL_WITH((CocosRgb color), colorOf(node).setColor(facade(color)));
    table.opacity_for_children = COCOS_RS_NODE_CALL(opacityForChildren(colorOf(node)));
    table.color_for_children = COCOS_RS_NODE_CALL(colorForChildren(colorOf(node)));
    table.update_displayed_opacity =
        COCOS_RS_NODE_CALL_WITH((uint8_t parent), colorOf(node).updateDisplayedOpacity(parent));
    table.update_displayed_color =
        COCOS_RS_NODE_CALL_WITH((CocosRgb parent), colorOf(node).updateDisplayedColor(facade(parent)));
    table.set_opacity_modifies_rgb =
        COCOS_RS_NODE_CALL_WITH((bool modifies), colorOf(node).setOpacityModifyRGB(modifies));
    // 2.x has no virtual functions for these.
    table.update_cascade_opacity = COCOS_RS_NODE_CALL(cocos_node_update_cascade_opacity(abi(node)));
    table.update_cascade_color = COCOS_RS_NODE_CALL(cocos_node_update_cascade_color(abi(node)));
    table.update_color = COCOS_RS_NODE_CALL(cocos_node_recolor_part(abi(node)));
}

}  // namespace

struct NodeAccess {
    COCOS_RS_PIN_FIELD(Node, m_sTransform, 0, CocosNode, transform);
    COCOS_RS_PIN_FIELD(Node, m_obPosition, 0, CocosNode, position);
    COCOS_RS_PIN_FIELD(Node, m_fVertexZ, 0, CocosNode, position_z);
    COCOS_RS_PIN_FIELD(Node, m_nZOrder, 0, CocosNode, local_z);
    COCOS_RS_PIN_FIELD(Node, m_uOrderOfArrival, 0, CocosNode, arrival);
    COCOS_RS_PIN_FIELD(Node, m_bVisible, 0, CocosNode, visible);
    COCOS_RS_PIN_FIELD(Node, m_bRunning, 0, CocosNode, running);
    COCOS_RS_PIN_FIELD(Node, m_bTransformDirty, 0, CocosNode, transform_dirty);
    COCOS_RS_PIN_FIELD(Node, m_bInverseDirty, 0, CocosNode, inverse_dirty);
    COCOS_RS_PIN_FIELD(Node, m_engineTransformUpdated, 0, CocosNode, transform_updated);
    COCOS_RS_PIN_FIELD(Node, m_pChildren, 0, CocosNode, child_list);
    COCOS_RS_PIN_FIELD(Node, m_engineOnlyMoved, 0, CocosNode, only_moved);
    COCOS_RS_PIN_FIELD(Node, m_bReorderChildDirty, 0, CocosNode, reorder_dirty);
    COCOS_RS_PIN_FIELD(Node, m_bIgnoreAnchorPointForPosition, 0, CocosNode, ignore_anchor);
    COCOS_RS_PIN_FIELD(Node, m_nTag, 0, CocosNode, tag);
    COCOS_RS_PIN_FIELD(Node, m_fRotationX, 0, CocosNode, rotation_x);
    COCOS_RS_PIN_FIELD(Node, m_fRotationY, 0, CocosNode, rotation_y);
    COCOS_RS_PIN_FIELD(Node, m_fScaleX, 0, CocosNode, scale_x);
    COCOS_RS_PIN_FIELD(Node, m_fScaleY, 0, CocosNode, scale_y);
    COCOS_RS_PIN_FIELD(Node, m_fSkewX, 0, CocosNode, skew_x);
    COCOS_RS_PIN_FIELD(Node, m_fSkewY, 0, CocosNode, skew_y);
    COCOS_RS_PIN_FIELD(Node, m_obAnchorPointInPoints, 0, CocosNode, anchor_in_points);
    COCOS_RS_PIN_FIELD(Node, m_obAnchorPoint, 0, CocosNode, anchor);
    COCOS_RS_PIN_FIELD(Node, m_obContentSize, 0, CocosNode, content_size);
    COCOS_RS_PIN_FIELD(Node, _displayedOpacity, 0, CocosNode, displayed_opacity);
    COCOS_RS_PIN_FIELD(Node, _realOpacity, 0, CocosNode, opacity);
    COCOS_RS_PIN_FIELD(Node, _displayedColor, 0, CocosNode, displayed_color);
    COCOS_RS_PIN_FIELD(Node, _realColor, 0, CocosNode, color);
    COCOS_RS_PIN_FIELD(Node, _cascadeColorEnabled, 0, CocosNode, cascade_color);
    COCOS_RS_PIN_FIELD(Node, _cascadeOpacityEnabled, 0, CocosNode, cascade_opacity);
    COCOS_RS_PIN_FIELD(Node, m_bAdditionalTransformDirty, 0, CocosNode, additional_dirty);
    COCOS_RS_PIN_FIELD(Node, m_sAdditionalTransform, 0, CocosNode, additional);
    COCOS_RS_PIN_FIELD(Node, m_pParent, 0, CocosNode, parent);

    static void addStorage(CocosNodeClass& table) {
        table.children = [](const CocosNode* node) {
            return objectList<CocosObjectList_Node>(facade(node)->m_pChildren);
        };
        table.push_child = [](const CocosNode* node, const CocosNode* child) {
            CCArray*& children = facade(node)->m_pChildren;
            if (!children) children = new CCArray(4);
            children->addObject(facade(child));
        };
        table.erase_child = [](const CocosNode* node, size_t index) {
            facade(node)->m_pChildren->removeObjectAtIndex(index);
        };
        table.skip_first_child = [](const CocosNode* node) {
            cocos_array_skip_first(abi(facade(node)->m_pChildren->data));
        };
        table.name = [](const CocosNode*) { return abi(""); };
    }
};

void addDialectFunctions(CocosNodeClass& table) {
    NodeAccess::addStorage(table);
    addColor(table);
    table.overrides = [](const void* own, const void* engine, const void* base) {
        const bool position = slotsDiffer<const CCPoint& (CCNode::*)()>(&CCNode::getPosition, own, base) ||
                              slotsDiffer<void (CCNode::*)(const CCPoint&)>(&CCNode::setPosition, own, base);
        return CocosOverrides{slotsDiffer(&CCNode::visit, own, engine), slotsDiffer(&CCNode::draw, own, engine),
                              slotsDiffer(&CCNode::nodeToParentTransform, own, engine),
                              slotsDiffer(&CCNode::sortAllChildren, own, engine), position};
    };
    table.visit = COCOS_RS_NODE_CALL_WITH((const CocosMatrix*, uint32_t), node->visit());
    table.draw = COCOS_RS_NODE_CALL_WITH((const CocosMatrix*, uint32_t), node->draw());
    table.to_parent = COCOS_RS_NODE_CALL(matrixOf(node->nodeToParentTransform(), engineNode->position_z));
    table.to_world = COCOS_RS_NODE_CALL(matrixOf(node->nodeToWorldTransform(), 0));
    table.resume = COCOS_RS_NODE_CALL(node->resumeSchedulerAndActions());
    table.pause = COCOS_RS_NODE_CALL(node->pauseSchedulerAndActions());
    table.set_local_z = COCOS_RS_NODE_CALL_WITH((int z), node->setZOrder(z));
    table.store_local_z = COCOS_RS_NODE_CALL_WITH((int z), node->_setZOrder(z));
    table.position_3d = COCOS_RS_NODE_CALL(CocosVec3{node->getPosition().x, node->getPosition().y, 0});
    table.set_position_3d =
        COCOS_RS_NODE_CALL_WITH((CocosVec3 position), node->setPosition(CCPoint(position.x, position.y)));
    table.rotation_skew = COCOS_RS_NODE_CALL(CocosVec2{node->getRotationX(), node->getRotationY()});
    table.set_rotation_skew =
        COCOS_RS_NODE_CALL_WITH((CocosVec2 degrees), node->setRotationX(degrees.x), node->setRotationY(degrees.y));
    table.rotation_3d = COCOS_RS_NODE_CALL(CocosVec3{0, 0, node->getRotation()});
    table.set_rotation_3d = COCOS_RS_NODE_CALL_WITH((CocosVec3 degrees), node->setRotation(degrees.z));
    table.scale = COCOS_RS_NODE_CALL(CocosVec3{node->getScaleX(), node->getScaleY(), 1});
    table.set_scale = COCOS_RS_NODE_CALL_WITH((CocosVec3 scale), node->setScaleX(scale.x), node->setScaleY(scale.y));
}

}  // namespace cocos_rs
