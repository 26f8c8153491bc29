#pragma once

#include "cocos_rs/boxes/number.h"

namespace cocos2d {

class CCInteger : public cocos_rs::boxes::BasicNumber<CCInteger, int> {
public:
    using BasicNumber::BasicNumber;

    CCObject* copyWithZone(CCZone*) override { return new CCInteger(getValue()); }
    void acceptVisitor(CCDataVisitor& visitor) override { visitor.visit(this); }
};

}  // namespace cocos2d
