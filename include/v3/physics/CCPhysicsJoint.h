#pragma once

#include "physics/CCPhysicsShape.h"

namespace cocos2d {

class PhysicsWorld;

// Lives until its world or `destroy` ends it, or until one of its bodies dies. Anchors are in their bodies' spaces, and
// angles are in radians. A `construct` returns null unless it is given two different bodies.
class PhysicsJoint : private Ref {
public:
    static void destroy(PhysicsJoint* joint);

    PhysicsBody* getBodyA() const { return _bodyA; }
    PhysicsBody* getBodyB() const { return _bodyB; }
    PhysicsWorld* getWorld() const { return _world; }
    void removeFormWorld();
    int getTag() const { return _tag; }
    void setTag(int tag) { _tag = tag; }
    bool isEnabled() const { return _enable; }
    void setEnable(bool enable);
    bool isCollisionEnabled() const { return _collisionEnable; }
    void setCollisionEnable(bool enable) { _collisionEnable = enable; }
    float getMaxForce() const { return _maxForce; }
    void setMaxForce(float force) { tune(_maxForce, force); }

protected:
    PhysicsJoint();
    PhysicsJoint(const PhysicsJoint&) = delete;
    ~PhysicsJoint() override;

    void tune(float& member, float value);
    void tune(Vec2& member, const Vec2& value);
    // The length or angle that it keeps. Unless it is set, it is measured when the joint takes effect.
    float getRest() const;
    void setRest(float value);

    // The members are the engine's CocosPhysicsJoint.
    PhysicsBody* _bodyA;
    PhysicsBody* _bodyB;
    PhysicsWorld* _world;
    std::uint32_t _engineKind;
    Vec2 _anchr1;
    Vec2 _anchr2;
    Vec2 _grooveA;
    Vec2 _grooveB;
    float _min;
    float _max;
    float _stiffness;
    float _damping;
    float _phase;
    float _ratio;
    float _rate;
    float _maxForce;
    int _tag;
    bool _enable;
    bool _collisionEnable;

private:
    friend struct cocos_rs::PhysicsBridge;
    void* _engineState;
};

// The bodies move as one, and do not collide. Both nodes are moved to the anchor, which is the world's.
class PhysicsJointFixed : public PhysicsJoint {
public:
    static PhysicsJointFixed* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr);
};

// The bodies turn about a point of the world, or about two anchors that are kept together.
class PhysicsJointPin : public PhysicsJoint {
public:
    static PhysicsJointPin* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& pivot);
    static PhysicsJointPin* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2);
};

// A rod between the anchors.
class PhysicsJointDistance : public PhysicsJoint {
public:
    static PhysicsJointDistance* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2);
    float getDistance() const { return getRest(); }
    void setDistance(float value) { setRest(value); }
};

// A rope between the anchors, by default as long as they are apart.
class PhysicsJointLimit : public PhysicsJoint {
public:
    static PhysicsJointLimit* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2);
    static PhysicsJointLimit* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2,
                                        float min, float max);
    Vec2 getAnchr1() const { return _anchr1; }
    void setAnchr1(const Vec2& point) { tune(_anchr1, point); }
    Vec2 getAnchr2() const { return _anchr2; }
    void setAnchr2(const Vec2& point) { tune(_anchr2, point); }
    float getMin() const { return _min; }
    void setMin(float value) { tune(_min, value); }
    float getMax() const { return _max; }
    void setMax(float value) { tune(_max, value); }
};

class PhysicsJointSpring : public PhysicsJoint {
public:
    static PhysicsJointSpring* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2,
                                         float stiffness, float damping);
    Vec2 getAnchr1() const { return _anchr1; }
    void setAnchr1(const Vec2& point) { tune(_anchr1, point); }
    Vec2 getAnchr2() const { return _anchr2; }
    void setAnchr2(const Vec2& point) { tune(_anchr2, point); }
    float getRestLength() const { return getRest(); }
    void setRestLength(float value) { setRest(value); }
    float getStiffness() const { return _stiffness; }
    void setStiffness(float value) { tune(_stiffness, value); }
    float getDamping() const { return _damping; }
    void setDamping(float value) { tune(_damping, value); }
};

// The second body's anchor slides between two points of the first.
class PhysicsJointGroove : public PhysicsJoint {
public:
    static PhysicsJointGroove* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& grooveA, const Vec2& grooveB,
                                         const Vec2& anchr2);
    Vec2 getGrooveA() const { return _grooveA; }
    void setGrooveA(const Vec2& point) { tune(_grooveA, point); }
    Vec2 getGrooveB() const { return _grooveB; }
    void setGrooveB(const Vec2& point) { tune(_grooveB, point); }
    Vec2 getAnchr2() const { return _anchr2; }
    void setAnchr2(const Vec2& point) { tune(_anchr2, point); }
};

class PhysicsJointRotarySpring : public PhysicsJoint {
public:
    static PhysicsJointRotarySpring* construct(PhysicsBody* a, PhysicsBody* b, float stiffness, float damping);
    float getRestAngle() const { return getRest(); }
    void setRestAngle(float value) { setRest(value); }
    float getStiffness() const { return _stiffness; }
    void setStiffness(float value) { tune(_stiffness, value); }
    float getDamping() const { return _damping; }
    void setDamping(float value) { tune(_damping, value); }
};

class PhysicsJointRotaryLimit : public PhysicsJoint {
public:
    static PhysicsJointRotaryLimit* construct(PhysicsBody* a, PhysicsBody* b);
    static PhysicsJointRotaryLimit* construct(PhysicsBody* a, PhysicsBody* b, float min, float max);
    float getMin() const { return _min; }
    void setMin(float value) { tune(_min, value); }
    float getMax() const { return _max; }
    void setMax(float value) { tune(_max, value); }
};

class PhysicsJointRatchet : public PhysicsJoint {
public:
    static PhysicsJointRatchet* construct(PhysicsBody* a, PhysicsBody* b, float phase, float ratchet);
    float getAngle() const { return getRest(); }
    void setAngle(float value) { setRest(value); }
    float getPhase() const { return _phase; }
    void setPhase(float value) { tune(_phase, value); }
    float getRatchet() const { return _ratio; }
    void setRatchet(float value) { tune(_ratio, value); }
};

class PhysicsJointGear : public PhysicsJoint {
public:
    static PhysicsJointGear* construct(PhysicsBody* a, PhysicsBody* b, float phase, float ratio);
    float getPhase() const { return _phase; }
    void setPhase(float value) { tune(_phase, value); }
    float getRatio() const { return _ratio; }
    void setRatio(float value) { tune(_ratio, value); }
};

class PhysicsJointMotor : public PhysicsJoint {
public:
    static PhysicsJointMotor* construct(PhysicsBody* a, PhysicsBody* b, float rate);
    float getRate() const { return _rate; }
    void setRate(float value) { tune(_rate, value); }
};

}  // namespace cocos2d
