#include <algorithm>
#include <cmath>

#include "cocos_rs/abi/rigid_body.h"
#include "common/create.h"
#include "dialect.h"

#if COCOS_RS_DIALECT == 2
#include "extensions/physics_nodes/CCPhysicsDebugNode.h"
#include "extensions/physics_nodes/CCPhysicsSprite.h"
#else
#include "extensions/physics-nodes/CCPhysicsDebugNode.h"
#include "extensions/physics-nodes/CCPhysicsSprite.h"
#include "math/TransformUtils.h"
#endif

namespace cocos_rs {
namespace {

Color4F colorOf(SpacePen::Role role, float alpha = 0.5f) {
    const Color4F colors[] = {{0.5f, 0.5f, 0.5f, alpha}, {1, 0, 0, alpha}, {0, 1, 0, alpha}};
    return colors[role];
}

}  // namespace

void SpacePen::circle(Role role, const Point& center, float radius, float angle) {
    node->drawDot(center, std::max(radius, 1.0f), colorOf(role));
    node->drawSegment(center, center + Point::forAngle(angle) * radius, 1, colorOf(role));
}

void SpacePen::segment(Role role, const Point& from, const Point& to, float radius) {
    node->drawSegment(from, to, std::max(radius, role == Joint ? 1.0f : 2.0f), colorOf(role));
}

void SpacePen::polygon(Role role, Points& corners) {
    node->drawPolygon(corners.data(), corners.size(), colorOf(role), 1, colorOf(role, 0.75f));
}

void SpacePen::dot(Role role, const Point& center) { node->drawDot(center, 3, colorOf(role)); }

}  // namespace cocos_rs

NS_CC_EXT_BEGIN

using cocos_rs::abi;
using cocos_rs::facade;
using Plain = COCOS_RS_NAMED(Sprite);
using Posed = COCOS_RS_NAMED(PhysicsSprite);
using DebugNode = COCOS_RS_NAMED(PhysicsDebugNode);

// Whichever of the two it has, in points and degrees.
struct Posed::Body {
    void* object;
    cocos_rs::BodyAccess access;
    float pointsPerUnit;
    float degreesPerRadian;

    float angle() const { return access.pose(object).angle; }
    cocos_rs::Point position() const {
        const cocos_rs::BodyPose pose = access.pose(object);
        return cocos_rs::Point(pose.x, pose.y) * pointsPerUnit;
    }
};

Posed::Body Posed::linkedBody() const {
    const float degrees = CC_RADIANS_TO_DEGREES(1.0f);
    if (getB2Body() && _box2d.pose) return {getB2Body(), _box2d, getPTMRatio(), degrees};
    return {_chipmunk.pose ? getCPBody() : nullptr, _chipmunk, 1, -degrees};
}

Posed* Posed::create() { return COCOS_RS_CREATE(Posed, init()); }
Posed* Posed::create(const char* filename) { return COCOS_RS_CREATE(Posed, initWithFile(filename)); }

Posed* Posed::create(const char* filename, const cocos_rs::Rect& rect) {
    return COCOS_RS_CREATE(Posed, initWithFile(filename, rect));
}

Posed* Posed::createWithTexture(COCOS_RS_NAMED(Texture2D) * texture) {
    return COCOS_RS_CREATE(Posed, initWithTexture(texture));
}

Posed* Posed::createWithTexture(COCOS_RS_NAMED(Texture2D) * texture, const cocos_rs::Rect& rect) {
    return COCOS_RS_CREATE(Posed, initWithTexture(texture, rect));
}

Posed* Posed::createWithSpriteFrame(COCOS_RS_NAMED(SpriteFrame) * frame) {
    return COCOS_RS_CREATE(Posed, initWithSpriteFrame(frame));
}

Posed* Posed::createWithSpriteFrameName(const char* name) {
    return COCOS_RS_CREATE(Posed, initWithSpriteFrameName(name));
}

const cocos_rs::Point& Posed::getPosition() COCOS_RS_CONST {
    const Body body = linkedBody();
    if (body.object) abi(this)->position = abi(body.position());
    return Plain::getPosition();
}

void Posed::getPosition(float* x, float* y) COCOS_RS_CONST {
    Posed::getPosition();
    Plain::getPosition(x, y);
}

void Posed::setPosition(const cocos_rs::Point& position) {
    const Body body = linkedBody();
    if (!body.object) return cocos_node_set_position(abi(this), abi(position));
    body.access.move(body.object, position.x / body.pointsPerUnit, position.y / body.pointsPerUnit);
}

float Posed::getRotation() COCOS_RS_CONST {
    const Body body = linkedBody();
    return body.object && !isIgnoreBodyRotation() ? body.angle() * body.degreesPerRadian : Plain::getRotation();
}

void Posed::setRotation(float degrees) {
    const Body body = linkedBody();
    if (!body.object || isIgnoreBodyRotation()) return Plain::setRotation(degrees);
    body.access.turn(body.object, degrees / body.degreesPerRadian);
}

// As in cocos2d-x, a Box2D body turns the picture even if its rotation is ignored.
#if COCOS_RS_DIALECT == 2
CCAffineTransform Posed::nodeToParentTransform() {
    const Body body = linkedBody();
    if (!body.object) return Plain::nodeToParentTransform();
    const float angle = isIgnoreBodyRotation() && !getB2Body() ? -CC_DEGREES_TO_RADIANS(m_fRotationX) : body.angle();
    return m_sTransform = facade(cocos_posed_transform(abi(this), abi(body.position()), angle));
}
#else
const Mat4& Posed::getNodeToParentTransform() const {
    syncPhysicsTransform();
    return _transform;
}

void Posed::syncPhysicsTransform() const {
    const Body body = linkedBody();
    if (!body.object) return void(Plain::getNodeToParentTransform());
    const float angle = isIgnoreBodyRotation() && !getB2Body() ? -CC_DEGREES_TO_RADIANS(_rotationX) : body.angle();
    CGAffineToGL(facade(cocos_posed_transform(abi(this), abi(body.position()), angle)), _transform.m);
}
#endif

DebugNode* DebugNode::createEmpty() { return COCOS_RS_CREATE(DebugNode, init()); }

void DebugNode::resketch() {
    clear();
    cocos_rs::SpacePen pen = {this};
    if (getSpace() && _sketch) _sketch(getSpace(), pen);
}

#if COCOS_RS_DIALECT == 2
void DebugNode::draw() {
    resketch();
    CCDrawNode::draw();
}
#else
void DebugNode::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    resketch();
    DrawNode::draw(renderer, transform, flags);
}
#endif

NS_CC_EXT_END
