#include "physics_bridge.h"

namespace cocos2d {
namespace {

using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::PhysicsBridge;
using Material = const PhysicsMaterial&;
using Joints = std::vector<PhysicsJoint*>;

// The engine lends these as constants, and they are cells.
template <class T>
T& writable(const T* cell) {
    return *const_cast<T*>(cell);
}

CocosPhysicsBodySettings& settings(const PhysicsBody* body) { return writable(cocos_body_settings(abi(body))); }

PhysicsBody* withShape(PhysicsShape* shape, bool dynamic) {
    PhysicsBody* body = PhysicsBody::create();
    body->addShape(shape);
    body->setDynamic(dynamic);
    return body;
}

void setOnAll(const PhysicsBody* body, void (PhysicsShape::*setter)(int), int value) {
    for (PhysicsShape* shape : body->getShapes()) (shape->*setter)(value);
}

int ofFirst(const PhysicsBody* body, int (PhysicsShape::*getter)() const, int withoutShapes) {
    return body->getFirstShape() ? (body->getFirstShape()->*getter)() : withoutShapes;
}

void pushJoint(void* joints, const CocosObject* joint) {
    static_cast<Joints*>(joints)->push_back(facade(reinterpret_cast<const CocosPhysicsJoint*>(joint)));
}

void eraseJoint(void* container, std::size_t index) {
    Joints& joints = *static_cast<Joints*>(container);
    joints.erase(joints.begin() + index);
}

}  // namespace

const std::string PhysicsBody::COMPONENT_NAME = "PhysicsBody";

PhysicsBody::PhysicsBody() {
    cocos_body_construct(abi(this), cocos_rs::mirror(_shapes), {&_joints, pushJoint, eraseJoint});
    _name = COMPONENT_NAME;
}

PhysicsBody::~PhysicsBody() { cocos_body_destruct(abi(this)); }

PhysicsBody* PhysicsBody::create() { return static_cast<PhysicsBody*>(PhysicsBridge::newBody()->autorelease()); }

PhysicsBody* PhysicsBody::create(float mass) {
    PhysicsBody* body = create();
    cocos_body_start_with_mass(abi(body), mass);
    return body;
}

PhysicsBody* PhysicsBody::create(float mass, float moment) {
    PhysicsBody* body = create(mass);
    cocos_body_start_with_moment(abi(body), moment);
    return body;
}

PhysicsBody* PhysicsBody::createCircle(float radius, Material material, const Vec2& offset) {
    return withShape(PhysicsShapeCircle::create(radius, material, offset), true);
}

PhysicsBody* PhysicsBody::createBox(const Size& size, Material material, const Vec2& offset) {
    return withShape(PhysicsShapeBox::create(size, material, offset), true);
}

PhysicsBody* PhysicsBody::createPolygon(const Vec2* points, int count, Material material, const Vec2& offset) {
    return withShape(PhysicsShapePolygon::create(points, count, material, offset), true);
}

PhysicsBody* PhysicsBody::createEdgeSegment(const Vec2& a, const Vec2& b, Material material, float border) {
    return withShape(PhysicsShapeEdgeSegment::create(a, b, material, border), false);
}

PhysicsBody* PhysicsBody::createEdgeBox(const Size& size, Material material, float border, const Vec2& offset) {
    return withShape(PhysicsShapeEdgeBox::create(size, material, border, offset), false);
}

PhysicsBody* PhysicsBody::createEdgePolygon(const Vec2* points, int count, Material material, float border) {
    return withShape(PhysicsShapeEdgePolygon::create(points, count, material, border), false);
}

PhysicsBody* PhysicsBody::createEdgeChain(const Vec2* points, int count, Material material, float border) {
    return withShape(PhysicsShapeEdgeChain::create(points, count, material, border), false);
}

// A body that a node has already is taken from it.
void Node::setPhysicsBody(PhysicsBody* body) {
    CC_SAFE_RETAIN(body);
    if (body && body->getNode()) body->getNode()->removeComponent(body);
    removeComponent(_physicsBody);
    addComponent(body);
    CC_SAFE_RELEASE(body);
}

void PhysicsBody::onAdd() {
    PhysicsBridge::setBody(_owner, this);
    cocos_body_meet_node(abi(this));
}

void PhysicsBody::onRemove() {
    Node* owner = _owner;
    removeFromWorld();
    if (owner && owner->getPhysicsBody() == this) PhysicsBridge::setBody(owner, nullptr);
}

void PhysicsBody::onEnter() { cocos_body_join_world(abi(this)); }
void PhysicsBody::onExit() { removeFromWorld(); }
void PhysicsBody::update(float delta) { cocos_body_damp(abi(this), delta); }

PhysicsWorld* PhysicsBody::getWorld() const { return facade(settings(this).world); }
void PhysicsBody::removeFromWorld() { cocos_body_leave_world(abi(this)); }
int PhysicsBody::getTag() const { return settings(this).tag; }
void PhysicsBody::setTag(int tag) { settings(this).tag = tag; }
void PhysicsBody::setEnabled(bool enabled) { cocos_body_set_enabled(abi(this), enabled); }
cpBody* PhysicsBody::getChipmunkBody() const { return static_cast<cpBody*>(cocos_body_in_chipmunk(abi(this))); }

PhysicsShape* PhysicsBody::addShape(PhysicsShape* shape, bool addMassAndMoment) {
    cocos_body_add_shape(abi(this), abi(shape), addMassAndMoment);
    return shape;
}

void PhysicsBody::removeShape(PhysicsShape* shape, bool reduce) {
    cocos_body_remove_shape(abi(this), abi(shape), reduce);
}
void PhysicsBody::removeAllShapes(bool reduce) { cocos_body_remove_all_shapes(abi(this), reduce); }
PhysicsShape* PhysicsBody::getShape(int tag) const { return facade(cocos_body_shape_with_tag(abi(this), tag)); }

void PhysicsBody::setCategoryBitmask(int bitmask) { setOnAll(this, &PhysicsShape::setCategoryBitmask, bitmask); }
int PhysicsBody::getCategoryBitmask() const { return ofFirst(this, &PhysicsShape::getCategoryBitmask, ~0); }
void PhysicsBody::setCollisionBitmask(int bitmask) { setOnAll(this, &PhysicsShape::setCollisionBitmask, bitmask); }
int PhysicsBody::getCollisionBitmask() const { return ofFirst(this, &PhysicsShape::getCollisionBitmask, ~0); }
void PhysicsBody::setContactTestBitmask(int bitmask) { setOnAll(this, &PhysicsShape::setContactTestBitmask, bitmask); }
int PhysicsBody::getContactTestBitmask() const { return ofFirst(this, &PhysicsShape::getContactTestBitmask, 0); }
void PhysicsBody::setGroup(int group) { setOnAll(this, &PhysicsShape::setGroup, group); }
int PhysicsBody::getGroup() const { return ofFirst(this, &PhysicsShape::getGroup, 0); }

Vec2 PhysicsBody::getPosition() const { return facade(cocos_body_position(abi(this))); }
float PhysicsBody::getRotation() { return cocos_body_rotation(abi(this)); }
const Vec2& PhysicsBody::getPositionOffset() const { return reinterpret_cast<Vec2&>(settings(this).position_offset); }
void PhysicsBody::setPositionOffset(const Vec2& offset) { cocos_body_set_position_offset(abi(this), abi(offset)); }
float PhysicsBody::getRotationOffset() const { return settings(this).rotation_offset; }
void PhysicsBody::setRotationOffset(float degrees) { cocos_body_set_rotation_offset(abi(this), degrees); }
Vec2 PhysicsBody::world2Local(const Vec2& point) { return facade(cocos_body_to_local(abi(this), abi(point))); }
Vec2 PhysicsBody::local2World(const Vec2& point) { return facade(cocos_body_to_world(abi(this), abi(point))); }

void PhysicsBody::applyForce(const Vec2& force, const Vec2& offset) {
    cocos_body_apply_force(abi(this), abi(force), abi(offset));
}

void PhysicsBody::applyImpulse(const Vec2& impulse, const Vec2& offset) {
    cocos_body_apply_impulse(abi(this), abi(impulse), abi(offset));
}

Vec2 PhysicsBody::getVelocityAtLocalPoint(const Vec2& point) {
    return facade(cocos_body_velocity_at_local(abi(this), abi(point)));
}

Vec2 PhysicsBody::getVelocityAtWorldPoint(const Vec2& point) {
    return facade(cocos_body_velocity_at_world(abi(this), abi(point)));
}

void PhysicsBody::resetForces() { cocos_body_clear_force(abi(this)); }
void PhysicsBody::applyTorque(float torque) { cocos_body_set_torque(abi(this), torque); }
Vec2 PhysicsBody::getVelocity() { return facade(cocos_body_velocity(abi(this))); }
void PhysicsBody::setVelocity(const Vec2& velocity) { cocos_body_set_velocity(abi(this), abi(velocity)); }
float PhysicsBody::getAngularVelocity() { return cocos_body_spin(abi(this)); }
void PhysicsBody::setAngularVelocity(float velocity) { cocos_body_set_spin(abi(this), velocity); }
float PhysicsBody::getVelocityLimit() { return *cocos_body_limits(abi(this)).speed; }
void PhysicsBody::setVelocityLimit(float limit) { writable(cocos_body_limits(abi(this)).speed) = limit; }
float PhysicsBody::getAngularVelocityLimit() { return *cocos_body_limits(abi(this)).spin; }
void PhysicsBody::setAngularVelocityLimit(float limit) { writable(cocos_body_limits(abi(this)).spin) = limit; }
float PhysicsBody::getLinearDamping() const { return settings(this).linear_damping; }
void PhysicsBody::setLinearDamping(float damping) { settings(this).linear_damping = damping; }
float PhysicsBody::getAngularDamping() const { return settings(this).angular_damping; }
void PhysicsBody::setAngularDamping(float damping) { settings(this).angular_damping = damping; }
bool PhysicsBody::isResting() const { return cocos_body_is_resting(abi(this)); }
void PhysicsBody::setResting(bool resting) const { cocos_body_set_resting(abi(this), resting); }

bool PhysicsBody::isDynamic() const { return settings(this).dynamic; }
void PhysicsBody::setDynamic(bool dynamic) { cocos_body_set_dynamic(abi(this), dynamic); }
bool PhysicsBody::isRotationEnabled() const { return settings(this).turns; }
void PhysicsBody::setRotationEnable(bool enabled) { cocos_body_set_turns(abi(this), enabled); }
bool PhysicsBody::isGravityEnabled() const { return *cocos_body_limits(abi(this)).feels_gravity; }
void PhysicsBody::setGravityEnable(bool enabled) { writable(cocos_body_limits(abi(this)).feels_gravity) = enabled; }
float PhysicsBody::getMass() const { return settings(this).mass.value; }
void PhysicsBody::setMass(float mass) { cocos_body_set_mass(abi(this), mass); }
void PhysicsBody::addMass(float mass) { cocos_body_add_mass(abi(this), mass); }
float PhysicsBody::getMoment() const { return settings(this).moment.value; }
void PhysicsBody::setMoment(float moment) { cocos_body_set_moment(abi(this), moment); }
void PhysicsBody::addMoment(float moment) { cocos_body_add_moment(abi(this), moment); }

}  // namespace cocos2d
