// More interleaved textures than one draw call holds, and the statistics for them.
#include "case3.h"

static Texture2D* swatch(int index) {
    const Color4B pixel(index * 23, 255 - index * 20, index % 3 * 120, 255);
    auto texture = new Texture2D();
    texture->initWithData(&pixel, sizeof pixel, Texture2D::PixelFormat::RGBA8888, 1, 1, Size(1, 1));
    texture->autorelease();
    return texture;
}

void run_case() {
    auto scene = fresh_scene();
    Vector<Texture2D*> textures;
    for (int i = 0; i < 11; ++i) textures.pushBack(swatch(i));
    for (int i = 0; i < 60; ++i) {
        auto sprite = Sprite::createWithTexture(textures.at(i * i % 7 + i % 5));
        sprite->setScale(60);
        sprite->setPosition(40 + i % 10 * 44, 40 + i / 10 * 46);
        sprite->setGlobalZOrder(i % 13 == 0 ? 1 : 0);
        scene->addChild(sprite);
    }
    auto outside = Sprite::createWithTexture(textures.at(0));
    outside->setPosition(-50, 100);
    scene->addChild(outside);
    snapshot("interleaved");

    auto renderer = Director::getInstance()->getRenderer();
    trace("%d batches, %d vertices", int(renderer->getDrawnBatches()), int(renderer->getDrawnVertices()));
    renderer->addDrawnBatches(2);
    renderer->clearDrawStats();
    trace("%d batches once cleared", int(renderer->getDrawnBatches()));
}
