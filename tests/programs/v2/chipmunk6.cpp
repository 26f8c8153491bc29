// Chipmunk 6's fields, functions and behaviour, with the extension's sprite and debug node.
#define CC_ENABLE_CHIPMUNK_INTEGRATION 1
#include <cfloat>

#include "case2.h"
#include "cocos-ext.h"

// After the harness.
#include "../frame_pixel.h"

USING_NS_CC_EXT;

enum Kind { kRunner = 1, kCoin };

static void removeCoin(cpSpace* space, cpShape* coin, void*) {
    cpSpaceRemoveStaticShape(space, coin);
    trace("the coin of kind %d is removed: %s", (int)coin->collision_type, (const char*)coin->data);
}

static int touchCoin(cpArbiter* arbiter, cpSpace* space, void*) {
    CP_ARBITER_GET_SHAPES(arbiter, runner, coin);
    trace("kinds %d and %d touch", (int)runner->collision_type, (int)coin->collision_type);
    cpSpaceAddPostStepCallback(space, (cpPostStepFunc)removeCoin, coin, NULL);
    return cpFalse;
}

static void step(cpSpace* space, int count) {
    while (count-- > 0) cpSpaceStep(space, kTick);
}

static void endlessRunner(CCScene* scene) {
    cpSpace* space = cpSpaceNew();
    space->gravity = cpv(0, -200);
    cpShape* ground = cpSpaceAddStaticShape(space, cpSegmentShapeNew(space->staticBody, cpv(0, 50), cpv(FLT_MAX, 50), 0));
    cpBody* post = cpBodyNewStatic();
    post->p = cpv(150, 70);
    cpShape* coin = cpCircleShapeNew(post, 10, cpvzero);
    coin->collision_type = kCoin;
    coin->sensor = true;
    coin->data = (void*)"gold";
    cpSpaceAddStaticShape(space, coin);
    cpBody* body = cpBodyNew(1, cpMomentForBox(1, 20, 40));
    body->p = cpv(80, 70);
    body->v = cpv(128, 0);
    cpSpaceAddBody(space, body);
    cpShape* box = cpSpaceAddShape(space, cpBoxShapeNew(body, 20, 40));
    box->collision_type = kRunner;
    cpSpaceAddCollisionHandler(space, kRunner, kCoin, touchCoin, NULL, NULL, NULL, NULL);

    CCPhysicsSprite* sprite = CCPhysicsSprite::create("green.png");
    sprite->setCPBody(body);
    CCSpriteBatchNode* batch = CCSpriteBatchNode::createWithTexture(sprite->getTexture());
    batch->addChild(sprite);
    scene->addChild(batch);
    step(space, 64);
    trace("after a second the sprite is at ~%.2f ~%.2f, turned ~%.2f", sprite->getPositionX(), sprite->getPositionY(),
          sprite->getRotation());
    trace_frame_pixel("the batch draws it there", 208, 70);

    sprite->setPosition(ccp(300, 200));
    sprite->setRotation(90);
    const CCPoint right = sprite->convertToWorldSpaceAR(ccp(10, 0));
    trace("moved: body %.2f %.2f, angle %.2f, its x axis reaches %.2f %.2f", body->p.x, body->p.y, body->a, right.x,
          right.y);
    cpSpaceReindexShapesForBody(space, body);
    sprite->setVisible(false);
    scene->addChild(CCPhysicsDebugNode::create(space));
    trace_frame_pixel("the debug node fills the turned box", 315, 200);
    trace_frame_pixel("and nothing above it", 300, 216);

    scene->removeAllChildren();
    cpSpaceFree(space);
    for (cpShape* shape : {ground, coin, box}) cpShapeFree(shape);
    for (cpBody* owned : {post, body}) cpBodyFree(owned);
}

static void forcesAndLimits() {
    cpSpace* space = cpSpaceNew();
    cpBody* body = cpSpaceAddBody(space, cpBodyNew(2, INFINITY));
    cpBodySetAngle(body, 1);
    cpBodyApplyForce(body, cpv(128, 0), cpvzero);
    step(space, 10);
    trace("a force lasts, along the world's axes: %.2f %.2f", body->v.x, body->v.y);
    body->v_limit = 12;
    step(space, 10);
    trace("limited to %.2f", cpBodyGetVel(body).x);
    cpBodyResetForces(body);
    cpBodyApplyImpulse(body, cpv(-20, 0), cpv(0, 5));
    step(space, 10);
    trace("struck: %.2f, spin %.2f", body->v.x, cpBodyGetAngVel(body));
    cpSpaceFree(space);
    cpBodyFree(body);
}

static void shapesAndQueries() {
    cpSpace* space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, -200));
    cpVect corners[] = {cpv(-500, -10), cpv(-500, 0), cpv(500, 0), cpv(500, -10)};
    cpShape* belt = cpSpaceAddShape(space, cpPolyShapeNew(space->staticBody, 4, corners, cpvzero));
    belt->layers = 1 | 2;
    belt->u = 1;
    belt->surface_v = cpv(20, 0); // Chipmunk 6 carries things against it.
    trace("clockwise: valid %d, area %.2f, second corner %.2f %.2f", cpPolyValidate(corners, 4),
          cpAreaForPoly(4, corners), cpPolyShapeGetVert(belt, 1).x, cpPolyShapeGetVert(belt, 1).y);

    cpBody* bodies[2];
    cpShape* shapes[2];
    for (int i = 0; i < 2; ++i) {
        bodies[i] = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
        cpBodySetPos(bodies[i], cpv(100 * i, 5));
        shapes[i] = cpSpaceAddShape(space, cpCircleShapeNew(bodies[i], 5, cpvzero));
        shapes[i]->u = 1;
        cpShapeSetLayers(shapes[i], 2 << i);
    }
    step(space, 64);
    trace("sharing a layer, one is carried at ~%.2f; the other falls at %.2f", bodies[0]->v.x, bodies[1]->v.y);

    cpSegmentQueryInfo hit;
    cpShape* first = cpSpaceSegmentQueryFirst(space, cpv(-200, 30), cpv(-200, -10), CP_ALL_LAYERS, CP_NO_GROUP, &hit);
    trace("a ray hits the belt %d at %.2f, normal %.2f", first == belt, hit.t, hit.n.y);
    trace("a point finds it in its layer %d, and in another %d",
          cpSpacePointQueryFirst(space, cpv(-200, -5), 1, CP_NO_GROUP) == belt,
          cpSpacePointQueryFirst(space, cpv(-200, -5), 4, CP_NO_GROUP) == belt);
    cpSpaceFree(space);
    for (cpShape* shape : {belt, shapes[0], shapes[1]}) cpShapeFree(shape);
    for (cpBody* body : bodies) cpBodyFree(body);
}

void run_case() {
    endlessRunner(fresh_scene());
    forcesAndLimits();
    shapesAndQueries();
}
