#pragma once

#include "cocos2d.h"

class Bricks : public cocos2d::Node {
public:
    CREATE_FUNC(Bricks);

    void build();
    // Breaks one brick that the box touches, and gives its bounds.
    bool breakTouching(const cocos2d::Rect& box, cocos2d::Rect* broken);
    bool isCleared() const { return _standing.empty(); }

private:
    void shatter(cocos2d::Sprite* brick);

    cocos2d::Vector<cocos2d::Sprite*> _standing;
};
