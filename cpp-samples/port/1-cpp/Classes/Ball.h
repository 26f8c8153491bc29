#pragma once

#include "cocos2d.h"

class Ball : public cocos2d::Sprite {
public:
    CREATE_FUNC(Ball);
    bool init() override;

    void serve(const cocos2d::Vec2& from, float speed);
    // Moves, and bounces off the walls and the ceiling.
    void fly(float dt);
    void bounceOff(const cocos2d::Rect& brick);
    // `aim` runs from -1 at the paddle's left end to 1 at its right.
    void returnFromPaddle(float aim);
    void leaveTrail();
    bool isFalling() const { return _velocity.y < 0; }

private:
    cocos2d::Vec2 _velocity;
    float _speed = 0;
};
