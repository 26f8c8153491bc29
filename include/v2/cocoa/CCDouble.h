#pragma once

#include "cocos_rs/boxes/number.h"

namespace cocos2d {

class CCDouble : public cocos_rs::boxes::BasicNumber<CCDouble, double> {
public:
    using BasicNumber::BasicNumber;

    CCObject* copyWithZone(CCZone*) override { return new CCDouble(getValue()); }
    void acceptVisitor(CCDataVisitor& visitor) override { visitor.visit(this); }
};

}  // namespace cocos2d
