#include "Exhibits.h"

USING_NS_CC;

namespace {

Action* spin(float seconds) { return RepeatForever::create(RotateBy::create(seconds, 360)); }

}  // namespace

void showStreak(Node* stand) {
    MotionStreak* streak = MotionStreak::create(1.2f, 2, 18, Color3B::WHITE, "gem.png");
    stand->addChild(streak);
    float time = 0;
    stand->schedule(
        [streak, time](float dt) mutable {
            time += dt;
            streak->setPosition(95 * std::sin(2 * time), 60 * std::sin(4 * time));
        },
        "fly");
}

void showClipping(Node* stand) {
    DrawNode* blades = DrawNode::create();
    for (int blade = 0; blade < 6; ++blade) {
        const float angle = blade * M_PI / 3;
        blades->drawTriangle(Vec2::ZERO, Vec2::forAngle(angle) * 80, Vec2::forAngle(angle + 0.8f) * 80, Color4F::WHITE);
    }
    blades->runAction(spin(8));

    TMXTiledMap* map = TMXTiledMap::create("meadow.tmx");
    map->setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    ClippingNode* clipper = ClippingNode::create(blades);
    clipper->addChild(map);
    stand->addChild(clipper);
}

void showRenderTexture(Node* stand) {
    RenderTexture* paper = RenderTexture::create(standSize.width, standSize.height);
    stand->addChild(paper);
    RefPtr<Sprite> stamp = Sprite::create("gem.png");
    int count = 0;
    stand->schedule(
        [paper, stamp, count](float) mutable {
            count = count % 60 + 1;
            stamp->setPosition(Vec2(standSize / 2) + Vec2::forAngle(2.4f * count) * 9.5f * std::sqrt(count));
            stamp->setScale(0.08f + count * 0.002f);
            stamp->setColor(Color3B(255, 255 - 3 * count, 255));
            if (count == 1) {
                paper->clear(0, 0, 0, 0);
            }
            paper->begin();
            stamp->visit();
            paper->end();
        },
        0.1f, "stamp");
}

void showProgress(Node* stand) {
    for (ProgressTimer::Type type : {ProgressTimer::Type::RADIAL, ProgressTimer::Type::BAR}) {
        ProgressTimer* timer = ProgressTimer::create(Sprite::create("gem.png"));
        timer->setType(type);
        timer->setScale(0.8f);
        timer->runAction(RepeatForever::create(ProgressFromTo::create(4, 0, 100)));
        timer->setPositionX(-56);
        if (type == ProgressTimer::Type::BAR) {
            timer->setPositionX(56);
            timer->setMidpoint(Vec2::ZERO);
            timer->setBarChangeRate(Vec2(0, 1));
        }
        stand->addChild(timer);
    }
}

void showGrid(Node* stand) {
    NodeGrid* grid = NodeGrid::create();
    grid->addChild(Sprite::create("gem.png"));
    grid->runAction(RepeatForever::create(Waves::create(4, Size(120, 75), 2, 8, true, true)));
    stand->addChild(grid);
}
