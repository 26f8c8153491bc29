#pragma once

#include "base/CCRef.h"
#include "math/CCGeometry.h"

namespace cocos_rs {
struct PhysicsBridge;
}

namespace cocos2d {

class PhysicsBody;

// The mass or moment of something that nothing can move.
const float PHYSICS_INFINITY = 3.40282347e+38f;

struct PhysicsMaterial {
    float density;
    float restitution;
    float friction;

    constexpr PhysicsMaterial() : PhysicsMaterial(0, 0, 0) {}
    constexpr PhysicsMaterial(float density, float restitution, float friction)
        : density(density), restitution(restitution), friction(friction) {}
};

constexpr PhysicsMaterial PHYSICSSHAPE_MATERIAL_DEFAULT;

// An outline in its body's space. A `create` returns null for too few points, or for a number that is not finite.
class PhysicsShape : public Ref {
public:
    enum class Type {
        UNKNOWN,
        CIRCLE,
        BOX,
        POLYGON,
        EDGESEGMENT,
        EDGEBOX,
        EDGEPOLYGON,
        EDGECHAIN,
        POLYGEN = POLYGON,
        EDGEPOLYGEN = EDGEPOLYGON,
    };

    static void recenterPoints(Vec2* points, int count, const Vec2& center = Vec2::ZERO);
    static Vec2 getPolygonCenter(const Vec2* points, int count);
    static Vec2 getPolyonCenter(const Vec2* points, int count) { return getPolygonCenter(points, count); }

    PhysicsBody* getBody() const { return _body; }
    Type getType() const { return _type; }
    int getTag() const { return _tag; }
    void setTag(int tag) { _tag = tag; }

    float getArea() const { return _area; }
    virtual Vec2 getOffset() { return Vec2::ZERO; }
    virtual Vec2 getCenter();
    // The point is the world's.
    bool containsPoint(const Vec2& point) const;

    float getMass() const { return _mass; }
    void setMass(float mass);
    float getMoment() const { return _moment; }
    void setMoment(float moment);
    virtual float calculateDefaultMoment();

    const PhysicsMaterial& getMaterial() const { return _material; }
    void setMaterial(const PhysicsMaterial& material);
    float getDensity() const { return _material.density; }
    void setDensity(float density);
    float getRestitution() const { return _material.restitution; }
    void setRestitution(float restitution);
    float getFriction() const { return _material.friction; }
    void setFriction(float friction);

    // Two shapes collide, or are reported, if each has a category that is in the other's mask for that.
    int getCategoryBitmask() const { return _categoryBitmask; }
    void setCategoryBitmask(int bitmask) { _categoryBitmask = bitmask; }
    int getCollisionBitmask() const { return _collisionBitmask; }
    void setCollisionBitmask(int bitmask) { _collisionBitmask = bitmask; }
    int getContactTestBitmask() const { return _contactTestBitmask; }
    void setContactTestBitmask(int bitmask) { _contactTestBitmask = bitmask; }
    // Shapes of one positive group always collide, and those of one negative group never do.
    int getGroup() const { return _group; }
    void setGroup(int group);
    bool isSensor() const { return _sensor; }
    void setSensor(bool sensor);

protected:
    PhysicsShape();
    PhysicsShape(const PhysicsShape&) = delete;
    ~PhysicsShape() override;

    virtual float calculateArea();
    bool initAs(Type type, const Vec2* points, int count, const Vec2& offset, float radius,
                const PhysicsMaterial& material);

    // For the kinds that have corners to make public.
    Vec2 getPoint(int index) const;
    void getPoints(Vec2* outPoints) const;
    int getPointsCount() const;

    // The members are the engine's CocosPhysicsShape.
    PhysicsBody* _body;
    Type _type;
    float _area;
    float _mass;
    float _moment;
    PhysicsMaterial _material;
    float _scaleX;
    float _scaleY;
    int _tag;
    int _categoryBitmask;
    int _collisionBitmask;
    int _contactTestBitmask;
    int _group;
    bool _sensor;

private:
    friend struct cocos_rs::PhysicsBridge;
    void* _engineGeometry;
};

class PhysicsShapeCircle : public PhysicsShape {
public:
    static PhysicsShapeCircle* create(float radius, const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                      const Vec2& offset = Vec2::ZERO);
    static float calculateArea(float radius);
    static float calculateMoment(float mass, float radius, const Vec2& offset = Vec2::ZERO);

    float getRadius() const;
    Vec2 getOffset() override { return PhysicsShape::getCenter(); }

protected:
    using PhysicsShape::calculateArea;
    bool init(float radius, const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
              const Vec2& offset = Vec2::ZERO);
};

// The convex hull of its points.
class PhysicsShapePolygon : public PhysicsShape {
public:
    static PhysicsShapePolygon* create(const Vec2* points, int count,
                                       const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                       const Vec2& offset = Vec2::ZERO, float radius = 0);
    static float calculateArea(const Vec2* points, int count);
    static float calculateMoment(float mass, const Vec2* points, int count, const Vec2& offset = Vec2::ZERO,
                                 float radius = 0);

    using PhysicsShape::getPoint;
    using PhysicsShape::getPoints;
    using PhysicsShape::getPointsCount;

protected:
    using PhysicsShape::calculateArea;
    bool init(const Vec2* points, int count, const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
              const Vec2& offset = Vec2::ZERO, float radius = 0);
};

class PhysicsShapeBox : public PhysicsShapePolygon {
public:
    static PhysicsShapeBox* create(const Size& size, const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                   const Vec2& offset = Vec2::ZERO, float radius = 0);
    using PhysicsShapePolygon::calculateMoment;
    static float calculateMoment(float mass, const Size& size, const Vec2& offset = Vec2::ZERO);
    static float calculateArea(const Size& size) { return size.width * size.height; }
    static float calculateArea(const Vec2* points, int count) {
        return PhysicsShapePolygon::calculateArea(points, count);
    }

    Size getSize() const;
    Vec2 getOffset() override { return getCenter(); }

protected:
    using PhysicsShape::calculateArea;
    bool init(const Size& size, const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
              const Vec2& offset = Vec2::ZERO, float radius = 0);
};

// Edges are walls, which reach `border` to either side. They have no area, and an infinite mass.
class PhysicsShapeEdgeSegment : public PhysicsShape {
public:
    static PhysicsShapeEdgeSegment* create(const Vec2& a, const Vec2& b,
                                           const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                           float border = 1);
    Vec2 getPointA() const { return getPoint(0); }
    Vec2 getPointB() const { return getPoint(1); }

protected:
    bool init(const Vec2& a, const Vec2& b, const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
              float border = 1);
};

class PhysicsShapeEdgePolygon : public PhysicsShape {
public:
    static PhysicsShapeEdgePolygon* create(const Vec2* points, int count,
                                           const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                           float border = 1);
    using PhysicsShape::getPoints;
    using PhysicsShape::getPointsCount;

protected:
    bool init(const Vec2* points, int count, const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
              float border = 1);
};

class PhysicsShapeEdgeBox : public PhysicsShapeEdgePolygon {
public:
    static PhysicsShapeEdgeBox* create(const Size& size,
                                       const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                       float border = 0, const Vec2& offset = Vec2::ZERO);
    Vec2 getOffset() override { return getCenter(); }

protected:
    bool init(const Size& size, const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT, float border = 1,
              const Vec2& offset = Vec2::ZERO);
};

class PhysicsShapeEdgeChain : public PhysicsShape {
public:
    static PhysicsShapeEdgeChain* create(const Vec2* points, int count,
                                         const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                         float border = 1);
    using PhysicsShape::getPoints;
    using PhysicsShape::getPointsCount;

protected:
    bool init(const Vec2* points, int count, const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
              float border = 1);
};

}  // namespace cocos2d
