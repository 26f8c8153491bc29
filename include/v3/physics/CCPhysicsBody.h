#pragma once

#include <vector>

#include "2d/CCComponent.h"
#include "base/CCVector.h"
#include "physics/CCPhysicsShape.h"

struct cpBody;

namespace cocos2d {

class PhysicsJoint;
class PhysicsWorld;

typedef Vec2 Vect;

constexpr PhysicsMaterial PHYSICSBODY_MATERIAL_DEFAULT(0.1f, 0.5f, 0.5f);

// Moves its node while that is in a scene with physics. Its origin is the middle of the node.
class PhysicsBody : public Component {
public:
    static const std::string COMPONENT_NAME;

    static PhysicsBody* create();
    static PhysicsBody* create(float mass);
    static PhysicsBody* create(float mass, float moment);
    static PhysicsBody* createCircle(float radius, const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                     const Vec2& offset = Vec2::ZERO);
    static PhysicsBody* createBox(const Size& size, const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                  const Vec2& offset = Vec2::ZERO);
    static PhysicsBody* createPolygon(const Vec2* points, int count,
                                      const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                      const Vec2& offset = Vec2::ZERO);
    // These four are not dynamic.
    static PhysicsBody* createEdgeSegment(const Vec2& a, const Vec2& b,
                                          const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                          float border = 1);
    static PhysicsBody* createEdgeBox(const Size& size, const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                      float border = 1, const Vec2& offset = Vec2::ZERO);
    static PhysicsBody* createEdgePolygon(const Vec2* points, int count,
                                          const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                          float border = 1);
    static PhysicsBody* createEdgeChain(const Vec2* points, int count,
                                        const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                        float border = 1);

    Node* getNode() const { return _owner; }
    PhysicsWorld* getWorld() const;
    void removeFromWorld();
    const std::vector<PhysicsJoint*>& getJoints() const { return _joints; }
    int getTag() const;
    void setTag(int tag);
    void setEnabled(bool enabled) override;
    void setEnable(bool enabled) { setEnabled(enabled); }
#if !defined(COCOS_RS_API) || COCOS_RS_API >= 311
    // Earlier games are given Chipmunk 6's functions, which cannot work on it.
    cpBody* getCPBody() const { return getChipmunkBody(); }
#endif

    // Shapes.
    virtual PhysicsShape* addShape(PhysicsShape* shape, bool addMassAndMoment = true);
    void removeShape(PhysicsShape* shape, bool reduceMassAndMoment = true);
    void removeShape(int tag, bool reduceMassAndMoment = true) { removeShape(getShape(tag), reduceMassAndMoment); }
    void removeAllShapes(bool reduceMassAndMoment = true);
    const Vector<PhysicsShape*>& getShapes() const { return _shapes; }
    PhysicsShape* getFirstShape() const { return _shapes.empty() ? nullptr : _shapes.front(); }
    PhysicsShape* getShape(int tag) const;

    // A setter reaches the shapes that it has now, and a getter asks the first.
    void setCategoryBitmask(int bitmask);
    int getCategoryBitmask() const;
    void setCollisionBitmask(int bitmask);
    int getCollisionBitmask() const;
    void setContactTestBitmask(int bitmask);
    int getContactTestBitmask() const;
    void setGroup(int group);
    int getGroup() const;

    // Where it is in the world. To move it, move its node.
    Vec2 getPosition() const;
    float getRotation();
    const Vec2& getPositionOffset() const;
    void setPositionOffset(const Vec2& offset);
    float getRotationOffset() const;
    void setRotationOffset(float degrees);
    Vec2 world2Local(const Vec2& point);
    Vec2 local2World(const Vec2& point);

    // Forces and impulses are in its own space, and a force or torque lasts for one step. In a game written before
    // 3.11 they lie along the world's axes, and last until they are reset.
    virtual void applyForce(const Vec2& force, const Vec2& offset = Vec2::ZERO);
    virtual void resetForces();
    virtual void applyImpulse(const Vec2& impulse, const Vec2& offset = Vec2::ZERO);
    virtual void applyTorque(float torque);

    // Motion.
    virtual Vec2 getVelocity();
    virtual void setVelocity(const Vec2& velocity);
    virtual Vec2 getVelocityAtLocalPoint(const Vec2& point);
    virtual Vec2 getVelocityAtWorldPoint(const Vec2& point);
    virtual float getAngularVelocity();
    virtual void setAngularVelocity(float velocity);
    virtual float getVelocityLimit();
    virtual void setVelocityLimit(float limit);
    virtual float getAngularVelocityLimit();
    virtual void setAngularVelocityLimit(float limit);
    float getLinearDamping() const;
    void setLinearDamping(float damping);
    float getAngularDamping() const;
    void setAngularDamping(float damping);
    bool isResting() const;
    void setResting(bool resting) const;

    // What moves it.
    bool isDynamic() const;
    void setDynamic(bool dynamic);
    bool isRotationEnabled() const;
    void setRotationEnable(bool enabled);
    bool isGravityEnabled() const;
    void setGravityEnable(bool enabled);
    float getMass() const;
    void setMass(float mass);
    void addMass(float mass);
    float getMoment() const;
    void setMoment(float moment);
    void addMoment(float moment);

    void onAdd() override;
    void onRemove() override;
    void onEnter() override;
    void onExit() override;

protected:
    PhysicsBody();
    PhysicsBody(const PhysicsBody&) = delete;
    ~PhysicsBody() override;
    void update(float delta) override;

    // The engine keeps these equal to its own lists.
    std::vector<PhysicsJoint*> _joints;
    Vector<PhysicsShape*> _shapes;

private:
    friend struct cocos_rs::PhysicsBridge;
    cpBody* getChipmunkBody() const;
};

}  // namespace cocos2d
