#include "physics_bridge.h"

namespace cocos2d {
namespace {

using cocos_rs::abi;

template <class Joint, class Tune>
Joint* tied(CocosJointKind kind, PhysicsBody* a, PhysicsBody* b, Tune tune) {
    PhysicsJoint* joint = cocos_rs::PhysicsBridge::tie(kind, a, b);
    if (joint) tune(abi(joint)->tuning);
    return static_cast<Joint*>(joint);
}

}  // namespace

PhysicsJoint::PhysicsJoint() { cocos_joint_construct(abi(this)); }
PhysicsJoint::~PhysicsJoint() { cocos_joint_destruct(abi(this)); }

void PhysicsJoint::destroy(PhysicsJoint* joint) { cocos_joint_destroy(abi(joint)); }
void PhysicsJoint::removeFormWorld() { cocos_joint_leave_world(abi(this)); }
void PhysicsJoint::setEnable(bool enable) { cocos_joint_set_enabled(abi(this), enable); }
float PhysicsJoint::getRest() const { return cocos_joint_rest(abi(this)); }
void PhysicsJoint::setRest(float value) { cocos_joint_set_rest(abi(this), value); }

void PhysicsJoint::tune(float& member, float value) {
    member = value;
    cocos_joint_retune(abi(this));
}

void PhysicsJoint::tune(Vec2& member, const Vec2& value) {
    member = value;
    cocos_joint_retune(abi(this));
}

PhysicsJointFixed* PhysicsJointFixed::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr) {
    return tied<PhysicsJointFixed>(CocosJointKind_Fixed, a, b,
                                   [&](CocosJointTuning& tuning) { tuning.anchor_a = abi(anchr); });
}

PhysicsJointPin* PhysicsJointPin::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& pivot) {
    return tied<PhysicsJointPin>(CocosJointKind_PinAtPoint, a, b,
                                 [&](CocosJointTuning& tuning) { tuning.anchor_a = abi(pivot); });
}

PhysicsJointPin* PhysicsJointPin::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2) {
    return tied<PhysicsJointPin>(CocosJointKind_Pin, a, b, [&](CocosJointTuning& tuning) {
        tuning.anchor_a = abi(anchr1);
        tuning.anchor_b = abi(anchr2);
    });
}

PhysicsJointDistance* PhysicsJointDistance::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1,
                                                      const Vec2& anchr2) {
    return tied<PhysicsJointDistance>(CocosJointKind_Distance, a, b, [&](CocosJointTuning& tuning) {
        tuning.anchor_a = abi(anchr1);
        tuning.anchor_b = abi(anchr2);
    });
}

PhysicsJointLimit* PhysicsJointLimit::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2,
                                                float min, float max) {
    return tied<PhysicsJointLimit>(CocosJointKind_Limit, a, b, [&](CocosJointTuning& tuning) {
        tuning.anchor_a = abi(anchr1);
        tuning.anchor_b = abi(anchr2);
        tuning.min = min;
        tuning.max = max;
    });
}

PhysicsJointLimit* PhysicsJointLimit::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1,
                                                const Vec2& anchr2) {
    PhysicsJointLimit* joint = construct(a, b, anchr1, anchr2, 0, 0);
    if (joint) joint->_max = cocos_joint_crossed_span(abi(joint));
    return joint;
}

PhysicsJointSpring* PhysicsJointSpring::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1,
                                                  const Vec2& anchr2, float stiffness, float damping) {
    return tied<PhysicsJointSpring>(CocosJointKind_Spring, a, b, [&](CocosJointTuning& tuning) {
        tuning.anchor_a = abi(anchr1);
        tuning.anchor_b = abi(anchr2);
        tuning.stiffness = stiffness;
        tuning.damping = damping;
    });
}

PhysicsJointGroove* PhysicsJointGroove::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& grooveA,
                                                  const Vec2& grooveB, const Vec2& anchr2) {
    return tied<PhysicsJointGroove>(CocosJointKind_Groove, a, b, [&](CocosJointTuning& tuning) {
        tuning.groove_start = abi(grooveA);
        tuning.groove_end = abi(grooveB);
        tuning.anchor_b = abi(anchr2);
    });
}

PhysicsJointRotarySpring* PhysicsJointRotarySpring::construct(PhysicsBody* a, PhysicsBody* b, float stiffness,
                                                              float damping) {
    return tied<PhysicsJointRotarySpring>(CocosJointKind_RotarySpring, a, b, [&](CocosJointTuning& tuning) {
        tuning.stiffness = stiffness;
        tuning.damping = damping;
    });
}

PhysicsJointRotaryLimit* PhysicsJointRotaryLimit::construct(PhysicsBody* a, PhysicsBody* b, float min, float max) {
    return tied<PhysicsJointRotaryLimit>(CocosJointKind_RotaryLimit, a, b, [&](CocosJointTuning& tuning) {
        tuning.min = min;
        tuning.max = max;
    });
}

PhysicsJointRotaryLimit* PhysicsJointRotaryLimit::construct(PhysicsBody* a, PhysicsBody* b) {
    return construct(a, b, 0, 0);
}

PhysicsJointRatchet* PhysicsJointRatchet::construct(PhysicsBody* a, PhysicsBody* b, float phase, float ratchet) {
    return tied<PhysicsJointRatchet>(CocosJointKind_Ratchet, a, b, [&](CocosJointTuning& tuning) {
        tuning.phase = phase;
        tuning.ratio = ratchet;
    });
}

PhysicsJointGear* PhysicsJointGear::construct(PhysicsBody* a, PhysicsBody* b, float phase, float ratio) {
    return tied<PhysicsJointGear>(CocosJointKind_Gear, a, b, [&](CocosJointTuning& tuning) {
        tuning.phase = phase;
        tuning.ratio = ratio;
    });
}

PhysicsJointMotor* PhysicsJointMotor::construct(PhysicsBody* a, PhysicsBody* b, float rate) {
    return tied<PhysicsJointMotor>(CocosJointKind_Motor, a, b, [&](CocosJointTuning& tuning) { tuning.rate = rate; });
}

}  // namespace cocos2d
