// Chipmunk 6's spaces, collision handlers, arbiters and queries. Macros at the end put ours in place of 7's.
#pragma once

#ifdef __cplusplus
extern "C" cpBool cocosSegmentsCollide;
#else
extern cpBool cocosSegmentsCollide;
#endif

// Chipmunk 6 needed neither of these any more.
static inline void cpInitChipmunk(void) {}
static inline void cpResetShapeIdCounter(void) {}
static inline void cpEnableSegmentToSegmentCollisions(void) { cocosSegmentsCollide = cpTrue; }

// The graph is always kept now.
static inline cpBool cpSpaceGetEnableContactGraph(const cpSpace* space) { return space->enableContactGraph; }
static inline void cpSpaceSetEnableContactGraph(cpSpace* space, cpBool on) { space->enableContactGraph = on; }

// Chipmunk 7 takes a shape to be static if its body is, and old games made that body with an infinite mass.
static inline cpShape* cpSpaceAddStaticShape(cpSpace* space, cpShape* shape) {
    cpBody* body = shape->body;
    if (body->m == INFINITY && !body->space && !body->shapeList) cpBodySetType(body, CP_BODY_TYPE_STATIC);
    return cpSpaceAddShape(space, shape);
}
#define cpSpaceRemoveStaticShape cpSpaceRemoveShape

static inline void cpSpaceConvertBodyToStatic(cpSpace* space, cpBody* body) {
    body->space = space;
    cpBodySetType(body, CP_BODY_TYPE_STATIC);
    cpSpaceRemoveBody(space, body);
}

static inline void cpSpaceConvertBodyToDynamic(cpSpace* space, cpBody* body, cpFloat mass, cpFloat moment) {
    cpBodySetType(cpSpaceAddBody(space, body), CP_BODY_TYPE_DYNAMIC);
    cpSpaceRemoveBody(space, body);
    cpBodySetMass(body, mass);
    cpBodySetMoment(body, moment);
}

static inline void cp6Fill(cpCollisionHandler* handler, cpCollisionBeginFunc begin, cpCollisionPreSolveFunc preSolve,
                           cpCollisionPostSolveFunc postSolve, cpCollisionSeparateFunc separate, void* data) {
    handler->beginFunc = begin ? begin : cpCollisionHandlerDoNothing.beginFunc;
    handler->preSolveFunc = preSolve ? preSolve : cpCollisionHandlerDoNothing.preSolveFunc;
    handler->postSolveFunc = postSolve ? postSolve : cpCollisionHandlerDoNothing.postSolveFunc;
    handler->separateFunc = separate ? separate : cpCollisionHandlerDoNothing.separateFunc;
    handler->userData = data;
}

static inline void cpSpaceSetDefaultCollisionHandler(cpSpace* space, cpCollisionBeginFunc begin,
                                                     cpCollisionPreSolveFunc preSolve,
                                                     cpCollisionPostSolveFunc postSolve,
                                                     cpCollisionSeparateFunc separate, void* data) {
    cp6Fill(cpSpaceAddDefaultCollisionHandler(space), begin, preSolve, postSolve, separate, data);
}

static inline void cp6SpaceAddCollisionHandler(cpSpace* space, cpCollisionType a, cpCollisionType b,
                                               cpCollisionBeginFunc begin, cpCollisionPreSolveFunc preSolve,
                                               cpCollisionPostSolveFunc postSolve, cpCollisionSeparateFunc separate,
                                               void* data) {
    cpCollisionHandler* handler = cpSpaceAddCollisionHandler(space, a, b);
    // One that it replaces may have had the two the other way round.
    *(cpCollisionType*)&handler->typeA = a;
    *(cpCollisionType*)&handler->typeB = b;
    cp6Fill(handler, begin, preSolve, postSolve, separate, data);
}

// Arbiters point to the handler, so it stays, and does what the default one now does.
static inline void cpSpaceRemoveCollisionHandler(cpSpace* space, cpCollisionType a, cpCollisionType b) {
    const cpCollisionHandler* usual = &space->defaultHandler;
    cp6SpaceAddCollisionHandler(space, a, b, usual->beginFunc, usual->preSolveFunc, usual->postSolveFunc,
                                usual->separateFunc, usual->userData);
}

#define cpArbiterGetElasticity cpArbiterGetRestitution
#define cpArbiterSetElasticity cpArbiterSetRestitution

static inline cpVect cpArbiterTotalImpulseWithFriction(const cpArbiter* arb) { return cpArbiterTotalImpulse(arb); }
static inline cpVect cp6ArbiterTotalImpulse(const cpArbiter* arb) {
    return cpvmult(arb->n, cpvdot(cpArbiterTotalImpulse(arb), arb->n));
}
static inline cpVect cp6ArbiterGetNormal(const cpArbiter* arb, int i) { return (void)i, cpArbiterGetNormal(arb); }
static inline cpVect cpArbiterGetPoint(const cpArbiter* arb, int i) {
    return cpvlerp(cpArbiterGetPointA(arb, i), cpArbiterGetPointB(arb, i), 0.5);
}

typedef struct cp6ContactPointSet {
    int count;
    struct {
        cpVect point, normal;
        cpFloat dist;
    } points[CP_MAX_CONTACTS_PER_ARBITER];
} cp6ContactPointSet;

static inline cp6ContactPointSet cp6Contacts(cpContactPointSet set) {
    cp6ContactPointSet old;
    old.count = set.count;
    for (int i = 0; i < set.count; ++i) {
        old.points[i].point = cpvlerp(set.points[i].pointA, set.points[i].pointB, 0.5);
        old.points[i].normal = set.normal;
        old.points[i].dist = set.points[i].distance;
    }
    return old;
}
static inline cp6ContactPointSet cp6ArbiterGetContactPointSet(const cpArbiter* arb) {
    return cp6Contacts(cpArbiterGetContactPointSet(arb));
}

typedef void (*cp6SpacePointQueryFunc)(cpShape* shape, void* data);
typedef void (*cpSpaceNearestPointQueryFunc)(cpShape* shape, cpFloat distance, cpVect point, void* data);
typedef void (*cp6SpaceSegmentQueryFunc)(cpShape* shape, cpFloat t, cpVect normal, void* data);
typedef void (*cp6SpaceShapeQueryFunc)(cpShape* shape, cp6ContactPointSet* points, void* data);

// A game's callback, for one of the four below to pass Chipmunk 7's results on to.
typedef struct cp6Query {
    cp6SpacePointQueryFunc point;
    cpSpaceNearestPointQueryFunc nearest;
    cp6SpaceSegmentQueryFunc segment;
    cp6SpaceShapeQueryFunc shape;
    void* data;
} cp6Query;

static inline void cp6FoundPoint(cpShape* shape, cpVect point, cpFloat distance, cpVect gradient, void* data) {
    const cp6Query* query = (const cp6Query*)data;
    (void)gradient;
    if (query->point) query->point(shape, query->data);
    if (query->nearest) query->nearest(shape, distance, point, query->data);
}

static inline void cp6FoundSegment(cpShape* shape, cpVect point, cpVect normal, cpFloat t, void* data) {
    (void)point;
    ((const cp6Query*)data)->segment(shape, t, normal, ((const cp6Query*)data)->data);
}

static inline void cp6FoundShape(cpShape* shape, cpContactPointSet* set, void* data) {
    const cp6Query* query = (const cp6Query*)data;
    cp6ContactPointSet old = cp6Contacts(*set);
    if (query->shape) query->shape(shape, &old, query->data);
}

static inline void cp6Wake(cpShape* shape, cpContactPointSet* set, void* data) {
    (void)set, (void)data;
    cpBodyActivate(shape->body);
}

static inline void cp6SpacePointQuery(cpSpace* space, cpVect point, cpLayers layers, cpGroup group,
                                      cp6SpacePointQueryFunc func, void* data) {
    cp6Query query = {func, NULL, NULL, NULL, data};
    cpSpacePointQuery(space, point, 0, cp6Filter(layers, group), cp6FoundPoint, &query);
}

static inline void cpSpaceNearestPointQuery(cpSpace* space, cpVect point, cpFloat maxDistance, cpLayers layers,
                                            cpGroup group, cpSpaceNearestPointQueryFunc func, void* data) {
    cp6Query query = {NULL, func, NULL, NULL, data};
    cpSpacePointQuery(space, point, maxDistance, cp6Filter(layers, group), cp6FoundPoint, &query);
}

static inline cpShape* cpSpaceNearestPointQueryNearest(cpSpace* space, cpVect point, cpFloat maxDistance,
                                                       cpLayers layers, cpGroup group, cpNearestPointQueryInfo* out) {
    return cpSpacePointQueryNearest(space, point, maxDistance, cp6Filter(layers, group), out);
}

static inline cpShape* cpSpacePointQueryFirst(cpSpace* space, cpVect point, cpLayers layers, cpGroup group) {
    return cpSpaceNearestPointQueryNearest(space, point, 0, layers, group, NULL);
}

static inline void cp6SpaceSegmentQuery(cpSpace* space, cpVect from, cpVect to, cpLayers layers, cpGroup group,
                                        cp6SpaceSegmentQueryFunc func, void* data) {
    cp6Query query = {NULL, NULL, func, NULL, data};
    cpSpaceSegmentQuery(space, from, to, 0, cp6Filter(layers, group), cp6FoundSegment, &query);
}

static inline cpShape* cp6SpaceSegmentQueryFirst(cpSpace* space, cpVect from, cpVect to, cpLayers layers, cpGroup group,
                                                 cpSegmentQueryInfo* out) {
    return cpSpaceSegmentQueryFirst(space, from, to, 0, cp6Filter(layers, group), out);
}

static inline void cp6SpaceBBQuery(cpSpace* space, cpBB bounds, cpLayers layers, cpGroup group, cpSpaceBBQueryFunc func,
                                   void* data) {
    cpSpaceBBQuery(space, bounds, cp6Filter(layers, group), func, data);
}

static inline cpBool cp6SpaceShapeQuery(cpSpace* space, cpShape* shape, cp6SpaceShapeQueryFunc func, void* data) {
    cp6Query query = {NULL, NULL, NULL, func, data};
    return cpSpaceShapeQuery(space, shape, cp6FoundShape, &query);
}

static inline void cpSpaceActivateShapesTouchingShape(cpSpace* space, cpShape* shape) {
    cpSpaceShapeQuery(space, shape, cp6Wake, NULL);
}

#define cpSpaceAddCollisionHandler cp6SpaceAddCollisionHandler
#define cpArbiterTotalImpulse cp6ArbiterTotalImpulse
#define cpArbiterGetNormal cp6ArbiterGetNormal
#define cpContactPointSet cp6ContactPointSet
#define cpArbiterGetContactPointSet cp6ArbiterGetContactPointSet
#define cpSpacePointQueryFunc cp6SpacePointQueryFunc
#define cpSpaceSegmentQueryFunc cp6SpaceSegmentQueryFunc
#define cpSpaceShapeQueryFunc cp6SpaceShapeQueryFunc
#define cpSpacePointQuery cp6SpacePointQuery
#define cpSpaceSegmentQuery cp6SpaceSegmentQuery
#define cpSpaceSegmentQueryFirst cp6SpaceSegmentQueryFirst
#define cpSpaceBBQuery cp6SpaceBBQuery
#define cpSpaceShapeQuery cp6SpaceShapeQuery
