#pragma once

#include "cocos2d.h"

class Paddle : public cocos2d::Sprite {
public:
    CREATE_FUNC(Paddle);
    bool init() override;

    void slideTowards(float x, float dt);
    // From -1 at the left end to 1 at the right.
    float placeOf(float x) const { return (x - getPositionX()) / (getContentSize().width / 2); }
};
