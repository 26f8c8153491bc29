#pragma once

#include "cocos_rs/boxes/string.h"

#define CCStringMake(text) CCString::create(text)
#define ccs CCStringMake

namespace cocos2d {

class CCString : public cocos_rs::boxes::BasicString {
public:
    CCString() {}
    CCString(const char* text) : m_sString(orEmpty(text)) {}
    CCString(const std::string& text) : m_sString(text) {}

    bool isEqual(const CCObject* other) override { return hasTextOf(other); }
    CCObject* copyWithZone(CCZone*) override { return new CCString(m_sString); }
    void acceptVisitor(CCDataVisitor& visitor) override { visitor.visit(this); }

    std::string m_sString;
};

using CCStringCompare = cocos_rs::boxes::StringOrder;

}  // namespace cocos2d
