#pragma once

#include "base/CCEventCustom.h"
#include "base/CCEventListenerCustom.h"
#include "physics/CCPhysicsShape.h"

struct CocosPhysicsContact;

namespace cocos2d {

struct PhysicsContactData {
    static const int POINT_MAX = 4;
    Vec2 points[POINT_MAX];
    int count = 0;
    Vec2 normal;
};

// Two shapes, from when they meet until they part.
class PhysicsContact : public EventCustom {
public:
    enum class EventCode { NONE, BEGIN, PRESOLVE, POSTSOLVE, SEPARATE, SEPERATE = SEPARATE };

    PhysicsShape* getShapeA() const;
    PhysicsShape* getShapeB() const;
    EventCode getEventCode() const;
    const PhysicsContactData* getContactData() const;
    // What the previous callback for the beginning or a presolve got, or null.
    const PhysicsContactData* getPreContactData() const { return _readings > 1 ? &_previous : nullptr; }
    // The game's own, kept for as long as the contact lasts.
    void* getData() const { return _data; }
    void setData(void* data) { _data = data; }

private:
    friend struct cocos_rs::PhysicsBridge;
    friend class EventListenerPhysicsContact;
    explicit PhysicsContact(CocosPhysicsContact* state);
    void takeReading();

    CocosPhysicsContact* _state;
    void* _data = nullptr;
    PhysicsContactData _latest;
    PhysicsContactData _previous;
    unsigned long long _readings = 0;
};

class PhysicsContactPostSolve {
public:
    float getRestitution() const;
    float getElasticity() const { return getRestitution(); }
    float getFriction() const;
    Vec2 getSurfaceVelocity() const;

protected:
    friend class EventListenerPhysicsContact;
    explicit PhysicsContactPostSolve(CocosPhysicsContact* state) : _state(state) {}
    CocosPhysicsContact* _state;
};

// Its changes last for one step.
class PhysicsContactPreSolve : public PhysicsContactPostSolve {
public:
    void setRestitution(float restitution);
    void setElasticity(float restitution) { setRestitution(restitution); }
    void setFriction(float friction);
    void setSurfaceVelocity(const Vec2& velocity);
    // Lets the shapes through each other until they have parted.
    void ignore();

private:
    friend class EventListenerPhysicsContact;
    explicit PhysicsContactPreSolve(CocosPhysicsContact* state) : PhysicsContactPostSolve(state) {}
};

// False from the first two callbacks lets the shapes through each other. The last listener's answer is what counts.
class EventListenerPhysicsContact : public EventListenerCustom {
public:
    static EventListenerPhysicsContact* create();
    bool checkAvailable() override;
    EventListenerPhysicsContact* clone() override;

    std::function<bool(PhysicsContact& contact)> onContactBegin;
    std::function<bool(PhysicsContact& contact, PhysicsContactPreSolve& solve)> onContactPreSolve;
    std::function<void(PhysicsContact& contact, const PhysicsContactPostSolve& solve)> onContactPostSolve;
    std::function<void(PhysicsContact& contact)> onContactSeparate;
    std::function<void(PhysicsContact& contact)>& onContactSeperate;

protected:
    EventListenerPhysicsContact();
    EventListenerPhysicsContact(const EventListenerPhysicsContact&) = delete;
    bool init();
    void onEvent(EventCustom* event);
    virtual bool hitTest(PhysicsShape*, PhysicsShape*) { return true; }
};

// These three hear only of some contacts. They do not retain what they are given.
class EventListenerPhysicsContactWithBodies : public EventListenerPhysicsContact {
public:
    static EventListenerPhysicsContactWithBodies* create(PhysicsBody* bodyA, PhysicsBody* bodyB);
    bool hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) override;
    EventListenerPhysicsContactWithBodies* clone() override;

protected:
    PhysicsBody* _a = nullptr;
    PhysicsBody* _b = nullptr;
};

class EventListenerPhysicsContactWithShapes : public EventListenerPhysicsContact {
public:
    static EventListenerPhysicsContactWithShapes* create(PhysicsShape* shapeA, PhysicsShape* shapeB);
    bool hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) override;
    EventListenerPhysicsContactWithShapes* clone() override;

protected:
    PhysicsShape* _a = nullptr;
    PhysicsShape* _b = nullptr;
};

class EventListenerPhysicsContactWithGroup : public EventListenerPhysicsContact {
public:
    static EventListenerPhysicsContactWithGroup* create(int group);
    bool hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) override;
    EventListenerPhysicsContactWithGroup* clone() override;

protected:
    int _group = 0;
};

}  // namespace cocos2d
