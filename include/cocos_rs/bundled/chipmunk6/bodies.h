// Chipmunk 6's bodies and constraints, in terms of Chipmunk 7's.
#pragma once

#define cpvnormalize_safe cpvnormalize
#define cpBodyGetVel cpBodyGetVelocity
#define cpBodySetVel cpBodySetVelocity
#define cpBodyGetAngVel cpBodyGetAngularVelocity
#define cpBodySetAngVel cpBodySetAngularVelocity
#define cpBodyGetRot cpBodyGetRotation
#define cpBodyLocal2World cpBodyLocalToWorld
#define cpBodyWorld2Local cpBodyWorldToLocal
#define cpBodyGetVelAtWorldPoint cpBodyGetVelocityAtWorldPoint
#define cpBodyGetVelAtLocalPoint cpBodyGetVelocityAtLocalPoint

static inline cpVect cpBodyGetPos(const cpBody* body) { return body->p; }
static inline void cpBodySetPos(cpBody* body, cpVect position) { cpBodySetPosition(body, position); }
static inline cpFloat cpBodyGetVelLimit(const cpBody* body) { return body->v_limit; }
static inline void cpBodySetVelLimit(cpBody* body, cpFloat limit) { body->v_limit = limit; }
static inline cpFloat cpBodyGetAngVelLimit(const cpBody* body) { return body->w_limit; }
static inline void cpBodySetAngVelLimit(cpBody* body, cpFloat limit) { body->w_limit = limit; }
static inline cpBool cpBodyIsStatic(const cpBody* body) { return cpBodyGetType((cpBody*)body) == CP_BODY_TYPE_STATIC; }
static inline cpBool cpBodyIsRogue(const cpBody* body) { return !body->space || cpBodyIsStatic(body); }

static inline cpBody* cpBodyInitStatic(cpBody* body) {
    cpBodySetType(cpBodyInit(body, 1, 1), CP_BODY_TYPE_STATIC);
    return body;
}

static inline void cpBodyResetForces(cpBody* body) {
    cpBodySetForce(body, cpvzero);
    cpBodySetTorque(body, 0);
}

// The offset is from the body's position, along the world's axes.
static inline void cpBodyApplyForce(cpBody* body, cpVect force, cpVect offset) {
    cpBodySetForce(body, cpvadd(body->f, force));
    body->t += cpvcross(offset, force);
}

static inline void cpBodyApplyImpulse(cpBody* body, cpVect impulse, cpVect offset) {
    cpBodyActivate(body);
    apply_impulse(body, impulse, offset);
}

#define cpConstraintGetA cpConstraintGetBodyA
#define cpConstraintGetB cpConstraintGetBodyB
#define cpPinJointGetAnchr1 cpPinJointGetAnchorA
#define cpPinJointSetAnchr1 cpPinJointSetAnchorA
#define cpPinJointGetAnchr2 cpPinJointGetAnchorB
#define cpPinJointSetAnchr2 cpPinJointSetAnchorB
#define cpSlideJointGetAnchr1 cpSlideJointGetAnchorA
#define cpSlideJointSetAnchr1 cpSlideJointSetAnchorA
#define cpSlideJointGetAnchr2 cpSlideJointGetAnchorB
#define cpSlideJointSetAnchr2 cpSlideJointSetAnchorB
#define cpPivotJointGetAnchr1 cpPivotJointGetAnchorA
#define cpPivotJointSetAnchr1 cpPivotJointSetAnchorA
#define cpPivotJointGetAnchr2 cpPivotJointGetAnchorB
#define cpPivotJointSetAnchr2 cpPivotJointSetAnchorB
#define cpDampedSpringGetAnchr1 cpDampedSpringGetAnchorA
#define cpDampedSpringSetAnchr1 cpDampedSpringSetAnchorA
#define cpDampedSpringGetAnchr2 cpDampedSpringGetAnchorB
#define cpDampedSpringSetAnchr2 cpDampedSpringSetAnchorB
#define cpGrooveJointGetAnchr2 cpGrooveJointGetAnchorB
#define cpGrooveJointSetAnchr2 cpGrooveJointSetAnchorB
typedef struct cpSimpleMotor cpSimpleMotor;
