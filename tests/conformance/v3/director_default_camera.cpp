// A scene's own camera: where it stands, what it projects, and how moving it or the scene shifts the picture.
#include "case3.h"

static void describe(const char* when, Camera* camera) {
    Vec3 eye = camera->getPosition3D();
    Vec2 fromTop = camera->project(Vec3(100, 50, 0));
    Vec2 raised = camera->projectGL(Vec3(100, 50, 40));
    Vec3 onNearPlane = camera->unproject(Vec3(120, 80, 0));
    trace("%s: type %d at %.1f %.1f %.1f, planes %.1f %.1f", when, int(camera->getType()), eye.x, eye.y, eye.z,
          camera->getNearPlane(), camera->getFarPlane());
    trace("  projects to %.1f %.1f and %.1f %.1f", fromTop.x, fromTop.y, raised.x, raised.y);
    trace("  unprojects to %.1f %.1f %.1f", onNearPlane.x, onNearPlane.y, onNearPlane.z);
}

struct Witness : Node {
    const Camera* seen = nullptr;
    void draw(Renderer*, const Mat4&, uint32_t) override { seen = Camera::getVisitingCamera(); }
};

void run_case() {
    auto director = Director::getInstance();
    auto scene = fresh_scene();
    auto camera = scene->getDefaultCamera();
    scene->removeAllChildren();
    trace("children left %d, is the default %d", int(scene->getChildrenCount()), camera == Camera::getDefaultCamera());

    auto witness = new Witness;
    scene->addChild(witness);
    witness->release();
    auto sprite = Sprite::create("red.png");
    sprite->setPosition(200, 150);
    scene->addChild(sprite);
    describe("at first", camera);

    camera->setPosition(camera->getPosition() + Vec2(60, -20));
    describe("scrolled", camera);
    scene->setPosition(10, 30);
    snapshot("scrolled");
    scene->setPosition(0, 0);
    trace("seen while drawing %d, afterwards %d", witness->seen == camera, Camera::getVisitingCamera() != nullptr);
    Vec2 touch = director->convertToGL(Vec2(100, 100));
    trace("conversion ignores the camera %.1f %.1f", touch.x, touch.y);

    camera->lookAt(Vec3(200, 150, 0));
    describe("turned", camera);
    snapshot("turned");
    director->setProjection(Director::Projection::_2D);
    describe("flat", camera);
}
