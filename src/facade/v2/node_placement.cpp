// A node's position and transforms.
#include "dialect.h"
#include "touch_dispatcher/CCTouch.h"

using namespace cocos_rs;

namespace cocos2d {

void CCNode::setVertexZ(float z) { cocos_node_set_position_z(abi(this), z); }

void CCNode::getPosition(float* x, float* y) {
    *x = m_obPosition.x;
    *y = m_obPosition.y;
}

void CCNode::setScale(float scale) { cocos_node_set_scale(abi(this), scale, scale, 1); }
void CCNode::setScale(float scaleX, float scaleY) { cocos_node_set_scale(abi(this), scaleX, scaleY, 1); }
void CCNode::setScaleX(float scale) { cocos_node_set_scale(abi(this), scale, m_fScaleY, 1); }
void CCNode::setScaleY(float scale) { cocos_node_set_scale(abi(this), m_fScaleX, scale, 1); }
void CCNode::setRotation(float degrees) { cocos_node_set_rotation(abi(this), {degrees, degrees}); }
void CCNode::setRotationX(float degrees) { cocos_node_set_rotation(abi(this), {degrees, m_fRotationY}); }
void CCNode::setRotationY(float degrees) { cocos_node_set_rotation(abi(this), {m_fRotationX, degrees}); }
void CCNode::setSkewX(float degrees) { cocos_node_set_skew(abi(this), {degrees, m_fSkewY}); }
void CCNode::setSkewY(float degrees) { cocos_node_set_skew(abi(this), {m_fSkewX, degrees}); }

void CCNode::setContentSize(const CCSize& size) { cocos_node_set_content_size(abi(this), abi(size)); }
void CCNode::setAnchorPoint(const CCPoint& anchor) { cocos_node_set_anchor(abi(this), abi(anchor)); }
void CCNode::ignoreAnchorPointForPosition(bool ignore) { cocos_node_set_ignore_anchor(abi(this), ignore); }
CCRect CCNode::boundingBox() { return facade(cocos_node_bounding_box(abi(this))); }

CCAffineTransform CCNode::nodeToParentTransform() { return facade(cocos_node_flat_transform(abi(this))); }
CCAffineTransform CCNode::parentToNodeTransform() {
    return m_sInverse = CCAffineTransformInvert(nodeToParentTransform());
}
CCAffineTransform CCNode::worldToNodeTransform() { return CCAffineTransformInvert(nodeToWorldTransform()); }

CCAffineTransform CCNode::nodeToWorldTransform() {
    const CocosMatrix world = cocos_node_to_ancestor(abi(this), nullptr);
    return {world.m[0], world.m[1], world.m[4], world.m[5], world.m[12], world.m[13]};
}

void CCNode::setAdditionalTransform(const CCAffineTransform& transform) {
    m_sAdditionalTransform = transform;
    m_bTransformDirty = m_bAdditionalTransformDirty = true;
    m_engineOnlyMoved = false;
}

CCPoint CCNode::convertToNodeSpace(const CCPoint& point) {
    return facade(cocos_node_point_from_world(abi(this), abi(point)));
}
CCPoint CCNode::convertToWorldSpace(const CCPoint& point) {
    return facade(cocos_node_point_to_world(abi(this), abi(point)));
}
CCPoint CCNode::convertToNodeSpaceAR(const CCPoint& point) {
    return convertToNodeSpace(point) - m_obAnchorPointInPoints;
}
CCPoint CCNode::convertToWorldSpaceAR(const CCPoint& point) {
    return convertToWorldSpace(point + m_obAnchorPointInPoints);
}
CCPoint CCNode::convertTouchToNodeSpace(CCTouch* touch) { return convertToNodeSpace(touch->getLocation()); }
CCPoint CCNode::convertTouchToNodeSpaceAR(CCTouch* touch) { return convertToNodeSpaceAR(touch->getLocation()); }

}  // namespace cocos2d
