#include "Paddle.h"

#include "Field.h"

USING_NS_CC;

namespace {
const float topSpeed = 900;
}

bool Paddle::init() {
    setPosition(field::width / 2, 48);
    return initWithFile("paddle.png");
}

void Paddle::slideTowards(float x, float dt) {
    const float step = clampf(x - getPositionX(), -topSpeed * dt, topSpeed * dt);
    const float margin = getContentSize().width / 2;
    setPositionX(clampf(getPositionX() + step, margin, field::width - margin));
}
