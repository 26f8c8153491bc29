#pragma once

#include "cocoa/CCArray.h"
#include "cocoa/CCString.h"
#include "cocos_rs/boxes/dictionary.h"

namespace cocos2d {

class CCDictElement : public cocos_rs::boxes::BasicElement {};

class CCDictionary : public cocos_rs::boxes::BasicDictionary {
public:
    CCObject* copyWithZone(CCZone*) override { return newDeepCopy(); }
    void acceptVisitor(CCDataVisitor& visitor) override { visitor.visit(this); }
};

}  // namespace cocos2d
