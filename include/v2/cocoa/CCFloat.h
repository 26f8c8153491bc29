#pragma once

#include "cocos_rs/boxes/number.h"

namespace cocos2d {

class CCFloat : public cocos_rs::boxes::BasicNumber<CCFloat, float> {
public:
    using BasicNumber::BasicNumber;

    CCObject* copyWithZone(CCZone*) override { return new CCFloat(getValue()); }
    void acceptVisitor(CCDataVisitor& visitor) override { visitor.visit(this); }
};

}  // namespace cocos2d
