// Conversions for the physics classes, and what the engine needs of their private parts.
#pragma once

#include "2d/CCScene.h"
#include "cocos_rs/abi/rigid_body.h"
#include "dialect.h"
#include "physics/CCPhysicsContact.h"
#include "physics/CCPhysicsJoint.h"
#include "physics/CCPhysicsWorld.h"

COCOS_RS_MIRROR_OBJECT(cocos2d::PhysicsWorld, CocosPhysicsWorld)
COCOS_RS_MIRROR_OBJECT(cocos2d::PhysicsBody, CocosPhysicsBody)
COCOS_RS_MIRROR_OBJECT(cocos2d::PhysicsShape, CocosPhysicsShape)
COCOS_RS_MIRROR_OBJECT(cocos2d::PhysicsJoint, CocosPhysicsJoint)
COCOS_RS_MIRROR_VALUE(cocos2d::PhysicsMaterial, CocosPhysicsMaterial)
COCOS_RS_MIRROR_VALUE(cocos2d::PhysicsContactData, CocosContactPoints)

namespace cocos_rs {

// Every source of the module calls something here, so using any of them links the file that tells the engine of the
// classes before `main`.
struct PhysicsBridge {
    static cocos2d::PhysicsBody* newBody();
    static cocos2d::PhysicsShape* newShape(cocos2d::PhysicsShape::Type type);
    static cocos2d::PhysicsJoint* newJoint(CocosJointKind kind);
    // Returns the joint, which its bodies now own, or destroys it and returns null.
    static cocos2d::PhysicsJoint* tie(CocosJointKind kind, cocos2d::PhysicsBody* a, cocos2d::PhysicsBody* b);
    static void addWorld(cocos2d::Scene* scene);
    static void setBody(Node* node, cocos2d::PhysicsBody* body);
    static const std::string& contactEventName();

    static CocosPhysicsClass table();
    struct Layout;
};

template <class T>
CocosRosterMirror mirror(cocos2d::Vector<T*>& vector) {
    using Container = cocos2d::Vector<T*>;
    return {
        &vector,
        [](void* to, const CocosObject* item) { static_cast<Container*>(to)->pushBack(static_cast<T*>(facade(item))); },
        [](void* from, std::size_t index) { static_cast<Container*>(from)->erase(index); }};
}

}  // namespace cocos_rs
