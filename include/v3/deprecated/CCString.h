#pragma once

#include "base/ccUTF8.h"
#include "cocos_rs/boxes/string.h"
#include "deprecated/CCArray.h"

#define StringMake(text) cocos2d::__String::create(text)
#define ccs StringMake

namespace cocos2d {

class __String : public cocos_rs::boxes::BasicString, public Clonable {
public:
    __String() {}
    __String(const char* text) : _string(orEmpty(text)) {}
    __String(const std::string& text) : _string(text) {}

    void append(const std::string& text) { _string += text; }
    void appendWithFormat(const char* format, ...);
    // Splits at any of the characters, and leaves out empty pieces.
    __Array* componentsSeparatedByString(const char* separators);

    virtual bool isEqual(const Ref* other) { return hasTextOf(other); }
    __String* clone() const override { return create(_string); }
    virtual void acceptVisitor(DataVisitor& visitor) { visitor.visit(this); }

    std::string _string;
};

using StringCompare = cocos_rs::boxes::StringOrder;

}  // namespace cocos2d
