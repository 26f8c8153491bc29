// Listeners that change or destroy what the world is in the middle of stepping, and the spellings of early 3.x.
#include <stdexcept>

#include "case3.h"

static Scene* scene;
static PhysicsWorld* world;
static PhysicsBody *ball, *wall;

static PhysicsBody* add(PhysicsBody* body, float x) {
    auto node = Node::create();
    node->setPosition(x, 100);
    node->setPhysicsBody(body);
    body->setContactTestBitmask(1);
    scene->addChild(node);
    return body;
}

// The ball moves 8 points a frame, meets the wall in the third, and would bounce back as fast.
static EventListenerPhysicsContact* rig(std::function<void()> onBegin) {
    scene = Scene::createWithPhysics();
    world = scene->getPhysicsWorld();
    world->setGravity(Vect(0, 0));
    wall = add(PhysicsBody::createBox(Size(10, 80), PhysicsMaterial(1, 1, 0)), 100);
    wall->setDynamic(false);
    ball = add(PhysicsBody::createCircle(5, PhysicsMaterial(1, 1, 0)), 67);
    ball->setVelocity(Vect(512, 0));
    Director::getInstance()->replaceScene(scene);
    frame(0);
    auto listener = EventListenerPhysicsContact::create();
    listener->onContactBegin = [=](PhysicsContact&) { return onBegin(), true; };
    listener->onContactSeperate = [](PhysicsContact& contact) {
        trace("  separate, both shapes have a body: %d",
              contact.getShapeA()->getBody() && contact.getShapeB()->getBody());
    };
    scene->getEventDispatcher()->addEventListenerWithSceneGraphPriority(listener, scene);
    return listener;
}

static void show(const char* what) {
    frames(6);
    trace("%s: bodies %d, ball moves at %.2f", what, (int)world->getAllBodies().size(), ball->getVelocity().x);
}

void run_case() {
    fresh_scene();
    rig([] { ball->setDynamic(false); });
    show("made static");

    rig([] { wall->removeAllShapes(); });
    show("shapes removed");
    trace("the wall is found: %d", world->getShape(Vec2(100, 130)) != nullptr);

    rig([] { wall->addShape(PhysicsShapeCircle::create(4, PHYSICSSHAPE_MATERIAL_DEFAULT, Vec2(50, 0))); });
    show("shape added");
    trace("the new shape is found: %d", world->getShape(Vec2(150, 100)) == wall->getShapes().at(1));

    rig([] { world->step(1); });
    world->setAutoStep(false);
    for (int i = 0; i < 4; ++i) world->step(kTick);
    trace("stepped from a listener: ball moves at %.2f", ball->getVelocity().x);

    rig([] { throw std::runtime_error("thrown"); });
    world->setAutoStep(false);
    try {
        for (int i = 0; i < 4; ++i) world->step(kTick);
    } catch (const std::exception& error) {
        trace("caught: %s", error.what());
    }
    wall->getNode()->removeFromParent();
    trace("the wall is found after its removal: %d", world->getShape(Vec2(100, 130)) != nullptr);

    rig([] { scene->removeAllChildren(); });
    auto rope = PhysicsJointLimit::construct(wall, ball, Vec2::ZERO, Vec2::ZERO, 0, 500);
    world->addJoint(rope);
    frames(6);
    world->removeJoint(rope);
    trace("everything removed, and then the dead joint: bodies %d", (int)world->getAllBodies().size());

    rig([] {});
    frame();
    int found = 0;
    world->queryRect([&](PhysicsWorld&, PhysicsShape&, void*) { return scene->removeAllChildren(), ++found; },
                     Rect(0, 0, 480, 320), nullptr);
    trace("a query that removes everything is called %d time", found);

    rig([] {});
    ball->setVelocity(Vec2::ZERO);
    ball->getNode()->setScale(0);
    frame();
    ball->getNode()->setScale(2);
    frame();
    trace("grown from nothing: radius %.2f, mass %.2f",
          static_cast<PhysicsShapeCircle*>(ball->getFirstShape())->getRadius(), ball->getMass());

    world->setGravity(Vec2(0, -64));
    ball->setResting(true);
    frames(4);
    trace("resting %d at height %.2f", ball->isResting(), ball->getNode()->getPositionY());
    ball->applyImpulse(Vec2(-ball->getMass(), 0));
    frame();
    trace("struck: resting %d, moves at %.2f %.2f", ball->isResting(), ball->getVelocity().x, ball->getVelocity().y);

    auto rod = PhysicsJointDistance::construct(wall, ball, Vec2::ZERO, Vec2::ZERO);
    rod->setDistance(60);
    world->addJoint(rod);
    frame();
    world->removeJoint(rod, false);
    trace("joint set aside: joints %d", (int)ball->getJoints().size());
    world->addJoint(rod);
    frames(128);
    trace("added again: joints %d, distance ~%.2f", (int)ball->getJoints().size(),
          ball->getPosition().distance(wall->getPosition()));
    PhysicsJoint::destroy(rod);
    trace("destroyed: joints %d", (int)wall->getJoints().size());

    trace("refused: a polygon of no points %d, a joint of one body %d", !PhysicsShapePolygon::create(nullptr, 0),
          !PhysicsJointPin::construct(ball, ball, Vec2::ZERO));
}
