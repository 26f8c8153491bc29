#include "Bricks.h"

USING_NS_CC;

namespace {
const int columns = 10;
const Color3B rowColors[] = {{255, 94, 120},  {255, 150, 84}, {255, 214, 92},
                             {110, 226, 140}, {84, 196, 255}, {170, 134, 255}};
const Vec2 shardFlights[] = {{-46, 18}, {-24, -34}, {-8, 40}, {12, -46}, {30, 30}, {48, -14}};
}  // namespace

void Bricks::build() {
    _standing.clear();
    removeAllChildren();
    int row = 0;
    for (const Color3B& color : rowColors) {
        for (int column = 0; column < columns; ++column) {
            auto brick = Sprite::create("brick.png");
            brick->setPosition(58 + 76 * column, 490 - 30 * row);
            brick->setColor(color);
            brick->setScale(0);
            auto pop = EaseBackOut::create(ScaleTo::create(0.3f, 1));
            brick->runAction(Sequence::create(DelayTime::create(0.02f * (row + column)), pop, nullptr));
            addChild(brick);
            _standing.pushBack(brick);
        }
        ++row;
    }
}

bool Bricks::breakTouching(const Rect& box, Rect* broken) {
    for (Sprite* brick : _standing) {
        *broken = brick->getBoundingBox();
        if (broken->intersectsRect(box)) {
            shatter(brick);
            _standing.eraseObject(brick);
            return true;
        }
    }
    return false;
}

void Bricks::shatter(Sprite* brick) {
    for (const Vec2& flight : shardFlights) {
        auto shard = Sprite::create("brick.png");
        shard->setPosition(brick->getPosition());
        shard->setColor(brick->getColor());
        shard->setScale(0.25f);
        auto fly = EaseSineOut::create(MoveBy::create(0.6f, flight));
        auto scatter = Spawn::create(fly, RotateBy::create(0.6f, 6 * flight.x), FadeOut::create(0.6f), nullptr);
        shard->runAction(Sequence::create(scatter, RemoveSelf::create(), nullptr));
        addChild(shard);
    }
    brick->removeFromParent();
}
