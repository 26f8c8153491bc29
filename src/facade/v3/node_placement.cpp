// A node's position and transforms.
#include "base/CCDirector.h"
#include "base/CCTouch.h"
#include "dialect.h"

using namespace cocos_rs;

namespace cocos2d {
namespace {

AffineTransform flattened(const Mat4& matrix) {
    return {matrix.m[0], matrix.m[1], matrix.m[4], matrix.m[5], matrix.m[12], matrix.m[13]};
}

}  // namespace

void Node::setPositionZ(float z) { cocos_node_set_position_z(abi(this), z); }
void Node::setPositionNormalized(const Vec2& position) { cocos_node_set_normalized_position(abi(this), abi(position)); }

void Node::getPosition(float* x, float* y) const {
    *x = _position.x;
    *y = _position.y;
}

void Node::setPosition3D(const Vec3& position) {
    setPositionZ(position.z);
    setPosition(position.x, position.y);
}

void Node::setScale(float scale) { cocos_node_set_scale(abi(this), scale, scale, scale); }
void Node::setScale(float scaleX, float scaleY) { cocos_node_set_scale(abi(this), scaleX, scaleY, _scaleZ); }
void Node::setScaleX(float scale) { cocos_node_set_scale(abi(this), scale, _scaleY, _scaleZ); }
void Node::setScaleY(float scale) { cocos_node_set_scale(abi(this), _scaleX, scale, _scaleZ); }
void Node::setScaleZ(float scale) { cocos_node_set_scale(abi(this), _scaleX, _scaleY, scale); }
void Node::setRotation(float degrees) { cocos_node_set_rotation(abi(this), {degrees, degrees}); }
void Node::setRotationSkewX(float degrees) { cocos_node_set_rotation(abi(this), {degrees, _rotationZ_Y}); }
void Node::setRotationSkewY(float degrees) { cocos_node_set_rotation(abi(this), {_rotationZ_X, degrees}); }
void Node::setRotation3D(const Vec3& degrees) { cocos_node_set_rotation_3d(abi(this), abi(degrees)); }
void Node::setRotationQuat(const Quaternion& rotation) { cocos_node_set_quaternion(abi(this), abi(rotation)); }
Quaternion Node::getRotationQuat() const { return facade(cocos_node_quaternion(abi(this))); }
void Node::setSkewX(float degrees) { cocos_node_set_skew(abi(this), {degrees, _skewY}); }
void Node::setSkewY(float degrees) { cocos_node_set_skew(abi(this), {_skewX, degrees}); }

void Node::setContentSize(const Size& size) { cocos_node_set_content_size(abi(this), abi(size)); }
void Node::setAnchorPoint(const Vec2& anchor) { cocos_node_set_anchor(abi(this), abi(anchor)); }
void Node::setIgnoreAnchorPointForPosition(bool ignore) { cocos_node_set_ignore_anchor(abi(this), ignore); }
Rect Node::getBoundingBox() const { return facade(cocos_node_bounding_box(abi(this))); }

const Mat4& Node::getNodeToParentTransform() const { return _transform = facade(cocos_node_to_parent(abi(this))); }
Mat4 Node::getNodeToParentTransform(Node* ancestor) const {
    return facade(cocos_node_to_ancestor(abi(this), abi(ancestor)));
}
const Mat4& Node::getParentToNodeTransform() const { return _inverse = getNodeToParentTransform().getInversed(); }
Mat4 Node::getNodeToWorldTransform() const { return getNodeToParentTransform(nullptr); }
Mat4 Node::getWorldToNodeTransform() const { return getNodeToWorldTransform().getInversed(); }
AffineTransform Node::getNodeToParentAffineTransform() const { return flattened(getNodeToParentTransform()); }
AffineTransform Node::getNodeToParentAffineTransform(Node* ancestor) const {
    return flattened(getNodeToParentTransform(ancestor));
}
AffineTransform Node::getParentToNodeAffineTransform() const { return flattened(getParentToNodeTransform()); }
AffineTransform Node::getNodeToWorldAffineTransform() const { return getNodeToParentAffineTransform(nullptr); }
AffineTransform Node::getWorldToNodeAffineTransform() const {
    return AffineTransformInvert(getNodeToWorldAffineTransform());
}

void Node::setNodeToParentTransform(const Mat4& transform) { cocos_node_set_transform(abi(this), abi(transform)); }
void Node::setAdditionalTransform(const Mat4& transform) {
    cocos_node_set_additional_transform(abi(this), abi(transform));
}
void Node::setAdditionalTransform(const Mat4* transform) {
    setAdditionalTransform(transform ? *transform : Mat4::IDENTITY);
}

void Node::setAdditionalTransform(const AffineTransform& flat) {
    setAdditionalTransform(Mat4(flat.a, flat.c, 0, flat.tx, flat.b, flat.d, 0, flat.ty, 0, 0, 1, 0, 0, 0, 0, 1));
}

Vec2 Node::convertToNodeSpace(const Vec2& point) const {
    return facade(cocos_node_point_from_world(abi(this), abi(point)));
}
Vec2 Node::convertToWorldSpace(const Vec2& point) const {
    return facade(cocos_node_point_to_world(abi(this), abi(point)));
}
Vec2 Node::convertToNodeSpaceAR(const Vec2& point) const { return convertToNodeSpace(point) - _anchorPointInPoints; }
Vec2 Node::convertToWorldSpaceAR(const Vec2& point) const { return convertToWorldSpace(point + _anchorPointInPoints); }
Vec2 Node::convertTouchToNodeSpace(Touch* touch) const { return convertToNodeSpace(touch->getLocation()); }
Vec2 Node::convertTouchToNodeSpaceAR(Touch* touch) const { return convertToNodeSpaceAR(touch->getLocation()); }
Vec2 Node::convertToWindowSpace(const Vec2& point) const { return _director->convertToUI(convertToWorldSpace(point)); }

}  // namespace cocos2d
