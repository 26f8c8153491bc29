#include "base/CCDirector.h"
#include "common/call_if_set.h"
#include "common/create.h"
#include "physics_bridge.h"

namespace cocos2d {
namespace {

using cocos_rs::abi;
using cocos_rs::callIfSet;
using cocos_rs::facade;

template <class Found>
CocosPhysicsFinder finder(Found& found) {
    return {&found,
            [](CocosCx*, void* data, const CocosPhysicsShape* shape, CocosVec2 point, CocosVec2 normal,
               float fraction) -> bool {
                return (*static_cast<Found*>(data))(
                    PhysicsRayCastInfo{facade(shape), {}, {}, facade(point), facade(normal), fraction, nullptr});
            }};
}

void setHook(PhysicsWorld* world, bool after, const std::function<void()>& callback) {
    cocos_world_set_hook(abi(world), after, cocos_rs::hostData(callback),
                         [](CocosCx*, void* data) { callIfSet(*static_cast<std::function<void()>*>(data)); });
}

}  // namespace

Scene* Scene::createWithPhysics() { return COCOS_RS_CREATE(Scene, initWithPhysics()); }

bool Scene::initWithPhysics() {
    cocos_rs::PhysicsBridge::addWorld(this);
    return initWithSize(Director::getInstance()->getWinSize());
}

void Scene::stepPhysicsAndNavigation(float deltaTime) { cocos_world_step_scene(abi(this), deltaTime); }

const int PhysicsWorld::DEBUGDRAW_NONE;
const int PhysicsWorld::DEBUGDRAW_SHAPE;
const int PhysicsWorld::DEBUGDRAW_JOINT;
const int PhysicsWorld::DEBUGDRAW_CONTACT;
const int PhysicsWorld::DEBUGDRAW_ALL;

PhysicsWorld::PhysicsWorld(Scene* scene) { cocos_world_construct(abi(this), abi(scene), cocos_rs::mirror(_bodies)); }
PhysicsWorld::~PhysicsWorld() { cocos_world_destruct(abi(this)); }

void PhysicsWorld::setGravity(const Vec2& gravity) { cocos_world_set_gravity(abi(this), abi(gravity)); }
void PhysicsWorld::setDebugDrawMask(int mask) { cocos_world_set_debug_mask(abi(this), mask); }
void PhysicsWorld::setSpeed(float speed) { cocos_world_set_speed(abi(this), speed); }
void PhysicsWorld::setUpdateRate(int framesPerStep) { cocos_world_set_update_rate(abi(this), framesPerStep); }
void PhysicsWorld::setSubsteps(int steps) { cocos_world_set_substeps(abi(this), steps); }
void PhysicsWorld::setFixedUpdateRate(int stepsPerSecond) { cocos_world_set_fixed_rate(abi(this), stepsPerSecond); }
void PhysicsWorld::step(float delta) { cocos_world_step(abi(this), delta); }
void PhysicsWorld::setPreUpdateCallback(const std::function<void()>& callback) { setHook(this, false, callback); }
void PhysicsWorld::setPostUpdateCallback(const std::function<void()>& callback) { setHook(this, true, callback); }

PhysicsBody* PhysicsWorld::getBody(int tag) const { return facade(cocos_world_body_with_tag(abi(this), tag)); }
void PhysicsWorld::removeBody(PhysicsBody* body) { cocos_world_remove_body(abi(this), abi(body)); }
void PhysicsWorld::removeAllBodies() { cocos_world_remove_all_bodies(abi(this)); }
void PhysicsWorld::addJoint(PhysicsJoint* joint) { cocos_world_add_joint(abi(this), abi(joint)); }
void PhysicsWorld::removeAllJoints(bool destroy) { cocos_world_remove_all_joints(abi(this), destroy); }

void PhysicsWorld::removeJoint(PhysicsJoint* joint, bool destroy) {
    cocos_world_remove_joint(abi(this), abi(joint), destroy);
}

void PhysicsWorld::rayCast(PhysicsRayCastCallbackFunc func, const Vec2& start, const Vec2& end, void* data) {
    auto found = [&](PhysicsRayCastInfo info) {
        info.start = start;
        info.end = end;
        return callIfSet(func, *this, info, data);
    };
    cocos_world_cast_ray(abi(this), abi(start), abi(end), finder(found));
}

void PhysicsWorld::queryRect(PhysicsQueryRectCallbackFunc func, const Rect& rect, void* data) {
    auto found = [&](const PhysicsRayCastInfo& info) { return callIfSet(func, *this, *info.shape, data); };
    cocos_world_query_rect(abi(this), abi(rect), finder(found));
}

// As in cocos2d-x, false does not end this one.
void PhysicsWorld::queryPoint(PhysicsQueryPointCallbackFunc func, const Vec2& point, void* data) {
    auto found = [&](const PhysicsRayCastInfo& info) { return callIfSet(func, *this, *info.shape, data), true; };
    cocos_world_admit_bodies(abi(this));
    cocos_world_query_point(abi(this), abi(point), finder(found));
}

Vector<PhysicsShape*> PhysicsWorld::getShapes(const Vec2& point) const {
    Vector<PhysicsShape*> shapes;
    auto found = [&](const PhysicsRayCastInfo& info) { return shapes.pushBack(info.shape), true; };
    cocos_world_query_point(abi(this), abi(point), finder(found));
    return shapes;
}

PhysicsShape* PhysicsWorld::getShape(const Vec2& point) const {
    return facade(cocos_world_shape_at(abi(this), abi(point)));
}

}  // namespace cocos2d
