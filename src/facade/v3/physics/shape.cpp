#include "common/create.h"
#include "physics_bridge.h"

namespace cocos2d {
namespace {

using cocos_rs::abi;
using cocos_rs::facade;
using Material = const PhysicsMaterial&;

const CocosVec2* lent(const Vec2* points) { return reinterpret_cast<const CocosVec2*>(points); }

template <class Shape>
Shape* fresh(PhysicsShape::Type type) {
    return static_cast<Shape*>(cocos_rs::PhysicsBridge::newShape(type));
}

}  // namespace

#define COCOS_RS_CREATE_SHAPE(Class, type, ...) \
    cocos_rs::created(fresh<Class>(Type::type), [&](Class* shape) { return shape->init(__VA_ARGS__); })

PhysicsShape::PhysicsShape() { cocos_shape_construct(abi(this)); }
PhysicsShape::~PhysicsShape() { cocos_shape_destruct(abi(this)); }

bool PhysicsShape::initAs(Type type, const Vec2* points, int count, const Vec2& offset, float radius,
                          Material material) {
    return cocos_shape_init(abi(this), CocosPhysicsShapeKind(type), lent(points), count, abi(offset), radius,
                            abi(material));
}

void PhysicsShape::recenterPoints(Vec2* points, int count, const Vec2& center) {
    cocos_shape_recenter_polygon(reinterpret_cast<CocosVec2*>(points), count, abi(center));
}

Vec2 PhysicsShape::getPolygonCenter(const Vec2* points, int count) {
    return facade(cocos_shape_center_of_polygon(lent(points), count));
}

Vec2 PhysicsShape::getCenter() { return facade(cocos_shape_center(abi(this))); }
bool PhysicsShape::containsPoint(const Vec2& point) const { return cocos_shape_contains(abi(this), abi(point)); }
float PhysicsShape::calculateArea() { return cocos_shape_natural_area(abi(this)); }
float PhysicsShape::calculateDefaultMoment() { return cocos_shape_natural_moment(abi(this)); }
Vec2 PhysicsShape::getPoint(int index) const { return facade(cocos_shape_point(abi(this), index)); }
int PhysicsShape::getPointsCount() const { return cocos_shape_points(abi(this), nullptr, 0); }

void PhysicsShape::getPoints(Vec2* outPoints) const {
    cocos_shape_points(abi(this), reinterpret_cast<CocosVec2*>(outPoints), getPointsCount());
}

void PhysicsShape::setMass(float mass) { cocos_shape_set_mass(abi(this), mass); }
void PhysicsShape::setMoment(float moment) { cocos_shape_set_moment(abi(this), moment); }
void PhysicsShape::setDensity(float density) { cocos_shape_set_density(abi(this), density); }
void PhysicsShape::setRestitution(float restitution) { cocos_shape_set_surface(abi(this), restitution, getFriction()); }
void PhysicsShape::setFriction(float friction) { cocos_shape_set_surface(abi(this), getRestitution(), friction); }
void PhysicsShape::setGroup(int group) { cocos_shape_set_group(abi(this), group); }
void PhysicsShape::setSensor(bool sensor) { cocos_shape_set_sensor(abi(this), sensor); }

void PhysicsShape::setMaterial(Material material) {
    setDensity(material.density);
    cocos_shape_set_surface(abi(this), material.restitution, material.friction);
}

PhysicsShapeCircle* PhysicsShapeCircle::create(float radius, Material material, const Vec2& offset) {
    return COCOS_RS_CREATE_SHAPE(PhysicsShapeCircle, CIRCLE, radius, material, offset);
}

bool PhysicsShapeCircle::init(float radius, Material material, const Vec2& offset) {
    return initAs(Type::CIRCLE, nullptr, 0, offset, radius, material);
}

float PhysicsShapeCircle::getRadius() const { return cocos_shape_circle_radius(abi(this)); }
float PhysicsShapeCircle::calculateArea(float radius) { return cocos_shape_area_of_circle(radius); }

float PhysicsShapeCircle::calculateMoment(float mass, float radius, const Vec2& offset) {
    return cocos_shape_moment_of_circle(mass, radius, abi(offset));
}

PhysicsShapePolygon* PhysicsShapePolygon::create(const Vec2* points, int count, Material material, const Vec2& offset,
                                                 float radius) {
    return COCOS_RS_CREATE_SHAPE(PhysicsShapePolygon, POLYGON, points, count, material, offset, radius);
}

bool PhysicsShapePolygon::init(const Vec2* points, int count, Material material, const Vec2& offset, float radius) {
    return initAs(Type::POLYGON, points, count, offset, radius, material);
}

float PhysicsShapePolygon::calculateArea(const Vec2* points, int count) {
    return cocos_shape_area_of_polygon(lent(points), count);
}

float PhysicsShapePolygon::calculateMoment(float mass, const Vec2* points, int count, const Vec2& offset,
                                           float radius) {
    return cocos_shape_moment_of_polygon(mass, lent(points), count, abi(offset), radius);
}

PhysicsShapeBox* PhysicsShapeBox::create(const Size& size, Material material, const Vec2& offset, float radius) {
    return COCOS_RS_CREATE_SHAPE(PhysicsShapeBox, BOX, size, material, offset, radius);
}

bool PhysicsShapeBox::init(const Size& size, Material material, const Vec2& offset, float radius) {
    const Vec2 extent(size.width, size.height);
    return initAs(Type::BOX, &extent, 1, offset, radius, material);
}

Size PhysicsShapeBox::getSize() const { return facade(cocos_shape_box_size(abi(this))); }

float PhysicsShapeBox::calculateMoment(float mass, const Size& size, const Vec2& offset) {
    const float x = size.width / 2, y = size.height / 2;
    const Vec2 corners[] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    return calculateMoment(mass, corners, 4, offset);
}

PhysicsShapeEdgeSegment* PhysicsShapeEdgeSegment::create(const Vec2& a, const Vec2& b, Material material,
                                                         float border) {
    return COCOS_RS_CREATE_SHAPE(PhysicsShapeEdgeSegment, EDGESEGMENT, a, b, material, border);
}

bool PhysicsShapeEdgeSegment::init(const Vec2& a, const Vec2& b, Material material, float border) {
    const Vec2 ends[] = {a, b};
    return initAs(Type::EDGESEGMENT, ends, 2, Vec2::ZERO, border, material);
}

PhysicsShapeEdgePolygon* PhysicsShapeEdgePolygon::create(const Vec2* points, int count, Material material,
                                                         float border) {
    return COCOS_RS_CREATE_SHAPE(PhysicsShapeEdgePolygon, EDGEPOLYGON, points, count, material, border);
}

bool PhysicsShapeEdgePolygon::init(const Vec2* points, int count, Material material, float border) {
    return initAs(Type::EDGEPOLYGON, points, count, Vec2::ZERO, border, material);
}

PhysicsShapeEdgeBox* PhysicsShapeEdgeBox::create(const Size& size, Material material, float border,
                                                 const Vec2& offset) {
    return COCOS_RS_CREATE_SHAPE(PhysicsShapeEdgeBox, EDGEBOX, size, material, border, offset);
}

bool PhysicsShapeEdgeBox::init(const Size& size, Material material, float border, const Vec2& offset) {
    const Vec2 extent(size.width, size.height);
    return initAs(Type::EDGEBOX, &extent, 1, offset, border, material);
}

PhysicsShapeEdgeChain* PhysicsShapeEdgeChain::create(const Vec2* points, int count, Material material, float border) {
    return COCOS_RS_CREATE_SHAPE(PhysicsShapeEdgeChain, EDGECHAIN, points, count, material, border);
}

bool PhysicsShapeEdgeChain::init(const Vec2* points, int count, Material material, float border) {
    return initAs(Type::EDGECHAIN, points, count, Vec2::ZERO, border, material);
}

}  // namespace cocos2d
