// The extension's sprites on Chipmunk's and Box2D's bodies, and Chipmunk's functions on a body of the engine's.
#include "case3.h"
#include "cocos-ext.h"
// The extension comes first, since it must not need these.
#include "Box2D/Box2D.h"
#include "chipmunk/chipmunk.h"

// After the harness.
#include "../frame_pixel.h"

USING_NS_CC_EXT;

static void show(const char* what, PhysicsSprite* sprite) {
    const Vec2 right = sprite->convertToWorldSpaceAR(Vec2(10, 0));
    trace("%s: at %.2f %.2f, turned %.2f, its x axis reaches %.2f %.2f", what, sprite->getPositionX(),
          sprite->getPositionY(), sprite->getRotation(), right.x, right.y);
}

void run_case() {
    fresh_scene();
    auto scene = Scene::createWithPhysics();
    Director::getInstance()->replaceScene(scene);
    auto sprite = PhysicsSprite::create("green.png");
    scene->addChild(sprite);
    sprite->setPosition(30, 40);
    show("with no body", sprite);

    cpSpace* space = cpHastySpaceNew();
    cpBody* body = cpSpaceAddBody(space, cpBodyNew(1, 1));
    cpShape* disc = cpSpaceAddShape(space, cpCircleShapeNew(body, 40, cpvzero));
    sprite->setCPBody(body);
    sprite->setPosition(100, 100);
    sprite->setScale(2);
    cpBodySetVelocity(body, cpv(0, 100));
    cpBodySetAngularVelocity(body, CP_PI);
    cpHastySpaceStep(space, 0.5f);
    show("on Chipmunk's", sprite);
    sprite->setVisible(false);
    auto debug = PhysicsDebugNode::create(space);
    scene->addChild(debug);
    trace_frame_pixel("the debug node fills the disc", 120, 140);
    debug->removeFromParent();
    sprite->removeFromParent();
    cpHastySpaceFree(space);
    cpShapeFree(disc);
    cpBodyFree(body);

    b2World world(b2Vec2(0, 0));
    b2BodyDef definition;
    sprite = PhysicsSprite::create("green.png");
    sprite->setB2Body(world.CreateBody(&definition));
    sprite->setPTMRatio(32);
    sprite->setPosition(320, 160);
    sprite->setRotation(90);
    scene->addChild(sprite);
    show("on Box2D's", sprite);
    trace("that body is at %.2f %.2f", sprite->getB2Body()->GetPosition().x, sprite->getB2Body()->GetPosition().y);
    trace_frame_pixel("it is drawn there", 320, 160);

    auto node = Node::create();
    node->setPhysicsBody(PhysicsBody::createCircle(7));
    scene->addChild(node);
    frame(0);
    cpBody* inner = node->getPhysicsBody()->getCPBody();
    cpSpaceSetGravity(cpBodyGetSpace(inner), cpv(64, 0));
    frames(3);
    trace("under a gravity set through Chipmunk: %.2f", node->getPhysicsBody()->getVelocity().x);
    cpBodyEachShape(inner, [](cpBody* owner, cpShape* shape, void* expected) {
        trace("its shape has a radius of %.2f; its user data is the body %d", cpCircleShapeGetRadius(shape),
              cpBodyGetUserData(owner) == expected);
    }, node->getPhysicsBody());
}
