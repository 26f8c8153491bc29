// Nine-slice sprites, plain, flipped, rotated in the sheet and smaller than their caps; and a game's own polygon.
#include "case3.h"

void run_case() {
    auto scene = fresh_scene();
    auto texture = Director::getInstance()->getTextureCache()->addImage("backdrop.png");
    int slot = 0;
    auto sliced = [&](bool rotated, const Size& size) {
        auto sprite = Sprite::createWithTexture(texture, Rect(20, 20, 80, 60), rotated);
        sprite->setCenterRect(Rect(16, 12, 40, 28));
        sprite->setContentSize(size);
        sprite->setPosition(80 + slot % 3 * 160, 260 - slot / 3 * 104);
        ++slot;
        scene->addChild(sprite);
        return sprite;
    };
    auto plain = sliced(false, Size(140, 96));
    sliced(false, Size(140, 96))->setFlippedX(true);
    sliced(false, Size(140, 96))->setFlippedY(true);
    sliced(true, Size(140, 96));
    sliced(false, Size(30, 24));
    sliced(false, Size(140, 96))->setColor(Color3B::YELLOW);
    Rect center = plain->getCenterRectNormalized();
    trace("centre %.2f %.2f %.2f %.2f, %u triangles", center.origin.x, center.origin.y, center.size.width,
          center.size.height, plain->getPolygonInfo().getTrianglesCount());

    V3F_C4B_T2F corners[] = {{Vec3(0, 0, 0), Color4B::WHITE, Tex2F(0, 1)},
                             {Vec3(64, 0, 0), Color4B::WHITE, Tex2F(1, 1)},
                             {Vec3(16, 48, 0), Color4B::WHITE, Tex2F(0.25f, 0)}};
    unsigned short indices[] = {0, 1, 2};
    PolygonInfo info;
    info.setTriangles({corners, indices, 3, 3});
    info.setFilename("red.png");
    info.setRect(Rect(0, 0, 64, 48));
    for (int flipped = 0; flipped < 2; ++flipped) {
        auto sprite = Sprite::create(info);
        sprite->setFlippedX(flipped);
        sprite->setPosition(80 + 160 * flipped, 50);
        scene->addChild(sprite);
    }
    trace("area %.2f", info.getArea());
    snapshot("shapes");
}
