#include "common/node_class.h"

#include "base/CCDirector.h"

using cocos2d::Mat4;
using cocos2d::Renderer;
using cocos2d::Vec2;
using cocos2d::Vector;

struct cocos_rs::NodeAccess {
    COCOS_RS_PIN_FIELD(Node, _position, 0, CocosNode, position);
    COCOS_RS_PIN_FIELD(Node, _positionZ, 0, CocosNode, position_z);
    COCOS_RS_PIN_FIELD(Node, _scaleZ, 0, CocosNode, scale_z);
    COCOS_RS_PIN_FIELD(Node, _localZOrder, 0, CocosNode, local_z);
    COCOS_RS_PIN_FIELD(Node, _orderOfArrival, 0, CocosNode, arrival);
    COCOS_RS_PIN_FIELD(Node, _globalZOrder, 0, CocosNode, global_z);
    COCOS_RS_PIN_FIELD(Node, _visible, 0, CocosNode, visible);
    COCOS_RS_PIN_FIELD(Node, _running, 0, CocosNode, running);
    COCOS_RS_PIN_FIELD(Node, _transformDirty, 0, CocosNode, transform_dirty);
    COCOS_RS_PIN_FIELD(Node, _inverseDirty, 0, CocosNode, inverse_dirty);
    COCOS_RS_PIN_FIELD(Node, _transformUpdated, 0, CocosNode, transform_updated);
    COCOS_RS_PIN_FIELD(Node, _contentSizeDirty, 0, CocosNode, content_size_dirty);
    COCOS_RS_PIN_FIELD(Node, _reorderChildDirty, 0, CocosNode, reorder_dirty);
    COCOS_RS_PIN_FIELD(Node, _ignoreAnchorPointForPosition, 0, CocosNode, ignore_anchor);
    COCOS_RS_PIN_FIELD(Node, _engineChildList, 0, CocosNode, child_list);
    COCOS_RS_PIN_FIELD(Node, _usingNormalizedPosition, 0, CocosNode, has_normalized_position);
    COCOS_RS_PIN_FIELD(Node, _tag, 0, CocosNode, tag);
    COCOS_RS_PIN_FIELD(Node, _rotationZ_X, 0, CocosNode, rotation_x);
    COCOS_RS_PIN_FIELD(Node, _rotationZ_Y, 0, CocosNode, rotation_y);
    COCOS_RS_PIN_FIELD(Node, _scaleX, 0, CocosNode, scale_x);
    COCOS_RS_PIN_FIELD(Node, _scaleY, 0, CocosNode, scale_y);
    COCOS_RS_PIN_FIELD(Node, _skewX, 0, CocosNode, skew_x);
    COCOS_RS_PIN_FIELD(Node, _skewY, 0, CocosNode, skew_y);
    COCOS_RS_PIN_FIELD(Node, _anchorPointInPoints, 0, CocosNode, anchor_in_points);
    COCOS_RS_PIN_FIELD(Node, _anchorPoint, 0, CocosNode, anchor);
    COCOS_RS_PIN_FIELD(Node, _contentSize, 0, CocosNode, content_size);
    COCOS_RS_PIN_FIELD(Node, _displayedOpacity, 0, CocosNode, displayed_opacity);
    COCOS_RS_PIN_FIELD(Node, _realOpacity, 0, CocosNode, opacity);
    COCOS_RS_PIN_FIELD(Node, _displayedColor, 0, CocosNode, displayed_color);
    COCOS_RS_PIN_FIELD(Node, _realColor, 0, CocosNode, color);
    COCOS_RS_PIN_FIELD(Node, _cascadeColorEnabled, 0, CocosNode, cascade_color);
    COCOS_RS_PIN_FIELD(Node, _cascadeOpacityEnabled, 0, CocosNode, cascade_opacity);
    COCOS_RS_PIN_FIELD(Node, _isTransitionFinished, 0, CocosNode, transition_finished);
    COCOS_RS_PIN_FIELD(Node, _cameraMask, 0, CocosNode, camera_mask);
    COCOS_RS_PIN_FIELD(Node, _parent, 0, CocosNode, parent);
    COCOS_RS_PIN_FIELD(Node, _rotationY, offsetof(Node, _modelViewTransform), CocosSpatial, rotation_about_y);
    COCOS_RS_PIN_FIELD(Node, _rotationQuat, offsetof(Node, _modelViewTransform), CocosSpatial, rotation);
    COCOS_RS_PIN_FIELD(Node, _normalizedPosition, offsetof(Node, _modelViewTransform), CocosSpatial,
                       normalized_position);
    COCOS_RS_PIN_FIELD(Node, _rotationX, offsetof(Node, _modelViewTransform), CocosSpatial, rotation_about_x);

    static void addStorage(CocosNodeClass& table) {
        table.children = [](const CocosNode* node) {
            const Vector<Node*>& children = facade(node)->_children;
            return CocosObjectList_Node{(const CocosNode**)children._data.data() + children._skipped,
                                        size_t(children.size())};
        };
        table.push_child = [](const CocosNode* node, const CocosNode* child) {
            facade(node)->_children.pushBack(facade(child));
        };
        table.erase_child = [](const CocosNode* node, size_t index) { facade(node)->_children.erase(ssize_t(index)); };
        table.skip_first_child = [](const CocosNode* node) { facade(node)->_children.skipFirst(); };
        table.name = [](const CocosNode* node) { return abi(facade(node)->_name); };
    }

    static void addDrawing(CocosNodeClass& table) {
        table.overrides = [](const void* own, const void* engine, const void* base) {
            using Drawing = void (Node::*)(Renderer*, const Mat4&, uint32_t);
            using Transform = const Mat4& (Node::*)() const;
            const bool position =
                slotsDiffer<const Vec2& (Node::*)() const>(&Node::getPosition, own, base) ||
                slotsDiffer<void (Node::*)(const Vec2&)>(&Node::setPosition, own, base) ||
                slotsDiffer<void (Node::*)(float, float)>(&Node::setPosition, own, base) ||
                slotsDiffer(&Node::getPosition3D, own, base) || slotsDiffer(&Node::setPosition3D, own, base) ||
                slotsDiffer(&Node::setPositionZ, own, base) || slotsDiffer(&Node::setRotation, own, base);
            return CocosOverrides{slotsDiffer<Drawing>(&Node::visit, own, engine),
                                  slotsDiffer<Drawing>(&Node::draw, own, engine),
                                  slotsDiffer<Transform>(&Node::getNodeToParentTransform, own, engine),
                                  slotsDiffer(&Node::sortAllChildren, own, engine), position};
        };
        table.visit = COCOS_RS_NODE_CALL_WITH((const CocosMatrix* parent, uint32_t flags),
                                              node->visit(node->_director->getRenderer(), facade(*parent), flags));
        // Games keep the reference until the frame is rendered, so it must be to the member.
        table.draw = COCOS_RS_NODE_CALL_WITH(
            (const CocosMatrix* transform, uint32_t flags),
            node->draw(node->_director->getRenderer(), node->_modelViewTransform = facade(*transform), flags));
        table.to_parent = COCOS_RS_NODE_CALL(abi(node->getNodeToParentTransform()));
        table.to_world = COCOS_RS_NODE_CALL(abi(node->getNodeToWorldTransform()));
    }

    static void addColor(CocosNodeClass& table) {
        table.opacity = COCOS_RS_NODE_CALL(node->getOpacity());
        table.set_opacity = COCOS_RS_NODE_CALL_WITH((uint8_t opacity), node->setOpacity(opacity));
        table.color = COCOS_RS_NODE_CALL(abi(node->getColor()));
        table.set_color = COCOS_RS_NODE_CALL_WITH((CocosRgb color), node->setColor(facade(color)));
        table.opacity_for_children =
            COCOS_RS_NODE_CALL(node->isCascadeOpacityEnabled() ? node->getDisplayedOpacity() : uint8_t(255));
        table.color_for_children =
            COCOS_RS_NODE_CALL(abi(node->isCascadeColorEnabled() ? node->getDisplayedColor() : Color3B::WHITE));
        table.update_displayed_opacity =
            COCOS_RS_NODE_CALL_WITH((uint8_t parent), node->updateDisplayedOpacity(parent));
        table.update_displayed_color =
            COCOS_RS_NODE_CALL_WITH((CocosRgb parent), node->updateDisplayedColor(facade(parent)));
        table.update_cascade_opacity = COCOS_RS_NODE_CALL(node->updateCascadeOpacity());
        table.update_cascade_color = COCOS_RS_NODE_CALL(node->updateCascadeColor());
        table.update_color = COCOS_RS_NODE_CALL(node->updateColor());
        table.set_opacity_modifies_rgb = COCOS_RS_NODE_CALL_WITH((bool modifies), node->setOpacityModifyRGB(modifies));
    }
};

void cocos_rs::addDialectFunctions(CocosNodeClass& table) {
    NodeAccess::addStorage(table);
    NodeAccess::addDrawing(table);
    NodeAccess::addColor(table);
    table.resume = COCOS_RS_NODE_CALL(node->resume());
    table.pause = COCOS_RS_NODE_CALL(node->pause());
    table.set_local_z = COCOS_RS_NODE_CALL_WITH((int z), node->setLocalZOrder(z));
    table.store_local_z = COCOS_RS_NODE_CALL_WITH((int z), node->_setLocalZOrder(z));
    table.position_3d = COCOS_RS_NODE_CALL(abi(node->getPosition3D()));
    table.set_position_3d = COCOS_RS_NODE_CALL_WITH((CocosVec3 position), node->setPosition3D(facade(position)));
    table.rotation_skew = COCOS_RS_NODE_CALL(CocosVec2{node->getRotationSkewX(), node->getRotationSkewY()});
    table.set_rotation_skew = COCOS_RS_NODE_CALL_WITH((CocosVec2 degrees), node->setRotationSkewX(degrees.x),
                                                      node->setRotationSkewY(degrees.y));
    table.rotation_3d = COCOS_RS_NODE_CALL(abi(node->getRotation3D()));
    table.set_rotation_3d = COCOS_RS_NODE_CALL_WITH((CocosVec3 degrees), node->setRotation3D(facade(degrees)));
    table.scale = COCOS_RS_NODE_CALL(CocosVec3{node->getScaleX(), node->getScaleY(), node->getScaleZ()});
    table.set_scale = COCOS_RS_NODE_CALL_WITH((CocosVec3 scale), node->setScaleX(scale.x), node->setScaleY(scale.y),
                                              node->setScaleZ(scale.z));
}
