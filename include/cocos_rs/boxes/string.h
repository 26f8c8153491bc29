// What CCString and __String have in common. Each keeps the text itself, in a public member of its own name.
#pragma once

#include <cstdarg>
#include <cstring>
#include <functional>
#include <string>

#include "cocos_rs/box_base.h"

namespace cocos_rs {
namespace boxes {

class BasicString : public Object {
public:
    static String* create(const std::string& text);
    static String* createWithFormat(const char* format, ...) CC_FORMAT_PRINTF(1, 2);
    static String* createWithData(const unsigned char* bytes, size_t size);
    static String* createWithContentsOfFile(Name file);

    bool initWithFormat(const char* format, ...) CC_FORMAT_PRINTF(2, 3);

    const char* getCString() const { return text().c_str(); }
    Count length() const { return static_cast<Count>(text().size()); }
    int compare(const char* other) const;

    int intValue() const;
    unsigned int uintValue() const { return intValue(); }
    float floatValue() const { return static_cast<float>(doubleValue()); }
    double doubleValue() const;
    bool boolValue() const;

protected:
    BasicString() {}
    BasicString(const BasicString&) : Object() {}
    BasicString& operator=(const BasicString&) { return *this; }

    static const char* orEmpty(const char* text) { return text ? text : ""; }
    bool hasTextOf(const Object* other) const;

private:
    std::string& text() const;
};

struct StringOrder {
    bool operator()(const BasicString* a, const BasicString* b) const { return a->compare(b->getCString()) < 0; }
};

}  // namespace boxes
}  // namespace cocos_rs
