#pragma once

#include "cocos_rs/boxes/array.h"
#include "support/data_support/ccCArray.h"

namespace cocos2d {

class CCArray : public cocos_rs::boxes::BasicArray {
public:
    CCArray() : BasicArray(1) {}
    CCArray(unsigned int capacity) : BasicArray(capacity) {}

    CCObject* copyWithZone(CCZone*) override { return newDeepCopy(); }
    void acceptVisitor(CCDataVisitor& visitor) override { visitor.visit(this); }
};

}  // namespace cocos2d
