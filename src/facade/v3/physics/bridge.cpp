#include "physics_bridge.h"

#include "base/CCEventDispatcher.h"

namespace cocos_rs {

using namespace cocos2d;

struct PhysicsBridge::Layout {
    COCOS_RS_PIN_FIELD(PhysicsBody, _owner, 0, CocosPhysicsBody, node);
    COCOS_RS_PIN_FIELD(PhysicsBody, _engineState, 0, CocosPhysicsBody, state);
    COCOS_RS_PIN_FIELD(PhysicsBody, _enabled, 0, CocosPhysicsBody, enabled);
    static_assert(offsetof(PhysicsBody, _name) >= sizeof(CocosPhysicsBody), "the engine must not write over the name");

    COCOS_RS_PIN_FIELD(PhysicsShape, _body, 0, CocosPhysicsShape, body);
    COCOS_RS_PIN_FIELD(PhysicsShape, _material, 0, CocosPhysicsShape, material);
    COCOS_RS_PIN_FIELD(PhysicsShape, _tag, 0, CocosPhysicsShape, tag);
    COCOS_RS_PIN_FIELD(PhysicsShape, _contactTestBitmask, 0, CocosPhysicsShape, reports);
    COCOS_RS_PIN_FIELD(PhysicsShape, _sensor, 0, CocosPhysicsShape, sensor);
    COCOS_RS_PIN_FIELD(PhysicsShape, _engineGeometry, 0, CocosPhysicsShape, geometry);

    COCOS_RS_PIN_FIELD(PhysicsJoint, _world, 0, CocosPhysicsJoint, world);
    COCOS_RS_PIN_FIELD(PhysicsJoint, _anchr1, offsetof(CocosPhysicsJoint, tuning), CocosJointTuning, anchor_a);
    COCOS_RS_PIN_FIELD(PhysicsJoint, _maxForce, offsetof(CocosPhysicsJoint, tuning), CocosJointTuning, max_force);
    COCOS_RS_PIN_FIELD(PhysicsJoint, _collisionEnable, 0, CocosPhysicsJoint, bodies_collide);
    COCOS_RS_PIN_FIELD(PhysicsJoint, _engineState, 0, CocosPhysicsJoint, state);

    COCOS_RS_PIN_FIELD(PhysicsWorld, _scene, 0, CocosPhysicsWorld, scene);
    COCOS_RS_PIN_FIELD(PhysicsWorld, _fixedRate, 0, CocosPhysicsWorld, fixed_rate);
    COCOS_RS_PIN_FIELD(PhysicsWorld, _autoStep, 0, CocosPhysicsWorld, auto_step);
    COCOS_RS_PIN_FIELD(PhysicsWorld, _engineState, 0, CocosPhysicsWorld, state);
};

namespace {

template <class Base, class Class>
Base* make() {
    return new Class();
}

}  // namespace

PhysicsBody* PhysicsBridge::newBody() { return new PhysicsBody(); }

PhysicsShape* PhysicsBridge::newShape(PhysicsShape::Type type) {
    using S = PhysicsShape;
    static S* (*const makers[])() = {make<S, PhysicsShapeCircle>,   make<S, PhysicsShapeBox>,
                                     make<S, PhysicsShapePolygon>,  make<S, PhysicsShapeEdgeSegment>,
                                     make<S, PhysicsShapeEdgeBox>,  make<S, PhysicsShapeEdgePolygon>,
                                     make<S, PhysicsShapeEdgeChain>};
    return makers[int(type) - int(S::Type::CIRCLE)]();
}

PhysicsJoint* PhysicsBridge::newJoint(CocosJointKind kind) {
    using J = PhysicsJoint;
    static J* (*const makers[])() = {
        make<J, PhysicsJointFixed>,    make<J, PhysicsJointPin>,          make<J, PhysicsJointPin>,
        make<J, PhysicsJointDistance>, make<J, PhysicsJointLimit>,        make<J, PhysicsJointSpring>,
        make<J, PhysicsJointGroove>,   make<J, PhysicsJointRotarySpring>, make<J, PhysicsJointRotaryLimit>,
        make<J, PhysicsJointRatchet>,  make<J, PhysicsJointGear>,         make<J, PhysicsJointMotor>};
    return makers[kind]();
}

PhysicsJoint* PhysicsBridge::tie(CocosJointKind kind, PhysicsBody* a, PhysicsBody* b) {
    PhysicsJoint* joint = newJoint(kind);
    const bool tied = cocos_joint_tie(abi(joint), kind, abi(a), abi(b));
    joint->release();
    return tied ? joint : nullptr;
}

void PhysicsBridge::addWorld(Scene* scene) {
    if (scene->_physicsWorld) return;
    scene->_physicsWorld = new PhysicsWorld(scene);
    scene->_physicsWorld->release();
}

void PhysicsBridge::setBody(Node* node, PhysicsBody* body) { node->_physicsBody = body; }

const std::string& PhysicsBridge::contactEventName() {
    // The engine's CONTACT_EVENT is the same.
    static const std::string* name = new std::string("PhysicsContactEvent");
    return *name;
}

CocosPhysicsClass PhysicsBridge::table() {
    CocosPhysicsClass table;
    table.add_world = [](CocosCx*, const CocosNode* scene) { addWorld(static_cast<Scene*>(facade(scene))); };
    table.new_body = [](CocosCx*) -> const CocosPhysicsBody* { return abi(newBody()); };
    table.new_shape = [](CocosCx*, CocosPhysicsShapeKind kind) -> const CocosPhysicsShape* {
        return abi(newShape(PhysicsShape::Type(kind)));
    };
    table.new_joint = [](CocosCx*, CocosJointKind kind) -> const CocosPhysicsJoint* { return abi(newJoint(kind)); };
    table.new_event = [](CocosCx*, const CocosPhysicsContact* contact) -> const CocosObject* {
        return abi(new PhysicsContact(const_cast<CocosPhysicsContact*>(contact)));
    };
    table.dispatch = [](CocosCx*, const CocosNode* scene, const CocosObject* event) {
        facade(scene)->getEventDispatcher()->dispatchEvent(static_cast<PhysicsContact*>(facade(event)));
    };
    table.body_of = [](const CocosNode* node) -> const CocosPhysicsBody* {
        return abi(facade(node)->getPhysicsBody());
    };
    table.set_body = [](CocosCx*, const CocosNode* node, const CocosPhysicsBody* body) {
        facade(node)->setPhysicsBody(facade(body));
    };
    return table;
}

namespace {

const struct Registration {
    const CocosPhysicsClass table = PhysicsBridge::table();
    Registration() { cocos_physics_set_class(&table); }
} registration;

}  // namespace
}  // namespace cocos_rs
