#pragma once

#include <functional>

#include "physics/CCPhysicsBody.h"

namespace cocos2d {

class PhysicsContact;
class Scene;

struct PhysicsRayCastInfo {
    PhysicsShape* shape;
    Vec2 start;
    Vec2 end;
    Vec2 contact;
    Vec2 normal;
    float fraction;
    void* data;
};

// False ends a ray cast or a query of a rectangle.
typedef std::function<bool(PhysicsWorld& world, const PhysicsRayCastInfo& info, void* data)> PhysicsRayCastCallbackFunc;
typedef std::function<bool(PhysicsWorld& world, PhysicsShape& shape, void* data)> PhysicsQueryRectCallbackFunc;
typedef PhysicsQueryRectCallbackFunc PhysicsQueryPointCallbackFunc;
typedef PhysicsQueryRectCallbackFunc PhysicsRectQueryCallbackFunc;
typedef PhysicsQueryRectCallbackFunc PhysicsPointQueryCallbackFunc;

// Belongs to its scene, which steps it in each frame between the updates and the drawing.
class PhysicsWorld : private Ref {
public:
    static const int DEBUGDRAW_NONE = 0;
    static const int DEBUGDRAW_SHAPE = 1;
    static const int DEBUGDRAW_JOINT = 2;
    static const int DEBUGDRAW_CONTACT = 4;
    static const int DEBUGDRAW_ALL = 7;

    Scene& getScene() const { return *_scene; }
    Vec2 getGravity() const { return _gravity; }
    void setGravity(const Vec2& gravity);
    int getDebugDrawMask() const { return _debugDrawMask; }
    void setDebugDrawMask(int mask);

    // Stepping.
    float getSpeed() const { return _speed; }
    void setSpeed(float speed);
    int getUpdateRate() const { return _updateRate; }
    void setUpdateRate(int framesPerStep);
    int getSubsteps() const { return _substeps; }
    void setSubsteps(int steps);
    int getFixedUpdateRate() const { return _fixedRate; }
    void setFixedUpdateRate(int stepsPerSecond);
    bool isAutoStep() const { return _autoStep; }
    void setAutoStep(bool autoStep) { _autoStep = autoStep; }
    // Only while auto step is off.
    void step(float delta);
    void setPreUpdateCallback(const std::function<void()>& callback);
    void setPostUpdateCallback(const std::function<void()>& callback);

    // A body joins when its node enters the scene. Its joints are destroyed when it leaves.
    const Vector<PhysicsBody*>& getAllBodies() const { return _bodies; }
    PhysicsBody* getBody(int tag) const;
    void removeBody(PhysicsBody* body);
    void removeBody(int tag) { removeBody(getBody(tag)); }
    void removeAllBodies();

    // A joint takes effect at the next update.
    void addJoint(PhysicsJoint* joint);
    void removeJoint(PhysicsJoint* joint, bool destroy = true);
    void removeAllJoints(bool destroy = true);

    // Queries find shapes where the last step left them.
    void rayCast(PhysicsRayCastCallbackFunc func, const Vec2& start, const Vec2& end, void* data);
    void queryRect(PhysicsQueryRectCallbackFunc func, const Rect& rect, void* data);
    void queryPoint(PhysicsQueryPointCallbackFunc func, const Vec2& point, void* data);
    Vector<PhysicsShape*> getShapes(const Vec2& point) const;
    PhysicsShape* getShape(const Vec2& point) const;

private:
    friend struct cocos_rs::PhysicsBridge;
    explicit PhysicsWorld(Scene* scene);
    PhysicsWorld(const PhysicsWorld&) = delete;
    ~PhysicsWorld() override;

    // From here to `_engineState` is the engine's CocosPhysicsWorld.
    Scene* _scene;
    Vec2 _gravity;
    float _speed;
    int _updateRate;
    int _substeps;
    int _fixedRate;
    int _debugDrawMask;
    bool _autoStep;
    void* _engineState;

    Vector<PhysicsBody*> _bodies;
};

}  // namespace cocos2d
