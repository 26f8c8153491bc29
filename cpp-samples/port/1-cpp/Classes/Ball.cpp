#include "Ball.h"

#include "Field.h"

USING_NS_CC;

namespace {
const float radius = 9;
}

bool Ball::init() { return initWithFile("ball.png"); }

void Ball::serve(const Vec2& from, float speed) {
    setPosition(from);
    _speed = speed;
    returnFromPaddle(0.4f);
}

void Ball::fly(float dt) {
    const Vec2 next = getPosition() + _velocity * dt;
    if (next.x < radius) _velocity.x = std::abs(_velocity.x);
    if (next.x > field::width - radius) _velocity.x = -std::abs(_velocity.x);
    if (next.y > field::ceiling - radius) _velocity.y = -std::abs(_velocity.y);
    setPosition(next);
}

// The ball leaves along the axis on which it has sunk in least.
void Ball::bounceOff(const Rect& brick) {
    const Vec2 away = getPosition() - Vec2(brick.getMidX(), brick.getMidY());
    if (brick.size.width / 2 - std::abs(away.x) < brick.size.height / 2 - std::abs(away.y)) {
        _velocity.x = std::copysign(_velocity.x, away.x);
    } else {
        _velocity.y = std::copysign(_velocity.y, away.y);
    }
}

void Ball::returnFromPaddle(float aim) {
    const float sideways = 0.8f * clampf(aim, -1, 1);
    _velocity = Vec2(sideways, std::sqrt(1 - sideways * sideways)) * _speed;
}

void Ball::leaveTrail() {
    auto glow = Sprite::create("glow.png");
    glow->setPosition(getPosition());
    glow->setColor(Color3B(90, 170, 255));
    glow->setBlendFunc(BlendFunc::ADDITIVE);
    auto fade = Spawn::create(FadeOut::create(0.4f), ScaleTo::create(0.4f, 0.3f), nullptr);
    glow->runAction(Sequence::create(fade, RemoveSelf::create(), nullptr));
    getParent()->addChild(glow);
}
