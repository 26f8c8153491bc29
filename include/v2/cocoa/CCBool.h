#pragma once

#include "cocos_rs/boxes/number.h"

namespace cocos2d {

class CCBool : public cocos_rs::boxes::BasicNumber<CCBool, bool> {
public:
    using BasicNumber::BasicNumber;

    CCObject* copyWithZone(CCZone*) override { return new CCBool(getValue()); }
    void acceptVisitor(CCDataVisitor& visitor) override { visitor.visit(this); }
};

}  // namespace cocos2d
