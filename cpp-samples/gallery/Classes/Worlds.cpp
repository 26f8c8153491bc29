#include "Exhibits.h"

USING_NS_CC;

namespace {

// A child that hides whatever leaves the stand.
Node* addWindow(Node* stand) {
    Node* window = ClippingRectangleNode::create(Rect(Vec2::ZERO, standSize));
    window->setPosition(Vec2(standSize / -2));
    stand->addChild(window);
    return window;
}

Action* sway(const Vec2& distance) {
    ActionInterval* there = EaseSineInOut::create(MoveBy::create(4, distance));
    return RepeatForever::create(Sequence::create(there, there->reverse(), nullptr));
}

}  // namespace

void showParticles(Node* stand) {
    Node* window = addWindow(stand);
    ParticleSystem* fire = ParticleFire::create();
    fire->setPosition(60, 20);
    fire->setPosVar(Vec2(12, 4));
    fire->setStartSize(30);
    fire->setLife(2);
    window->addChild(fire);

    ParticleSystem* galaxy = ParticleGalaxy::create();
    galaxy->setPosition(165, 86);
    galaxy->setScale(0.6f);
    window->addChild(galaxy);
}

void showTileMap(Node* stand) {
    TMXTiledMap* map = TMXTiledMap::create("meadow.tmx");
    const ValueMap treasure = map->getObjectGroup("places")->getObject("treasure");
    Sprite* gem = Sprite::create("gem.png");
    gem->setAnchorPoint(Vec2::ZERO);
    gem->setPosition(treasure.at("x").asFloat(), treasure.at("y").asFloat());
    gem->setScale(treasure.at("width").asFloat() / gem->getContentSize().width);
    map->addChild(gem, 10);
    map->runAction(sway(Vec2(standSize - map->getContentSize())));
    addWindow(stand)->addChild(map);
}

void showParallax(Node* stand) {
    ParallaxNode* ranges = ParallaxNode::create();
    for (int nearness = 1; nearness <= 3; ++nearness) {
        DrawNode* hills = DrawNode::create();
        const Color4F shade(0.15f * nearness, 0.15f + 0.12f * nearness, 0.45f + 0.1f * nearness, 1);
        for (int x = -40; x < 500; x += 50 + 20 * nearness) {
            hills->drawTriangle(Vec2(x - 90, 0), Vec2(x + 90, 0), Vec2(x, 190 - 42 * nearness), shade);
        }
        ranges->addChild(hills, nearness, Vec2(nearness / 3.0f, 1), Vec2::ZERO);
    }
    ranges->runAction(sway(Vec2(-200, 0)));
    addWindow(stand)->addChild(ranges);
}

void showCamera(Node* stand) {
    Sprite* orbited = Sprite::create("gem.png");
    orbited->setPositionX(-55);
    orbited->setScale(0.7f);
    orbited->runAction(RepeatForever::create(OrbitCamera::create(5, 1, 0, 0, 360, 0, 0)));
    stand->addChild(orbited);

    // This gem does not move: the only camera that sees it does.
    Sprite* watched = Sprite::create("gem.png");
    watched->setPositionX(55);
    watched->setScale(0.7f);
    watched->setRotation3D(Vec3(-35, 0, 0));
    watched->setCameraMask(static_cast<unsigned short>(CameraFlag::USER1));
    stand->addChild(watched);

    Camera* camera = Camera::create();
    camera->setCameraFlag(CameraFlag::USER1);
    camera->runAction(sway(Vec2(0, 30)));
    stand->getScene()->addChild(camera);
}
