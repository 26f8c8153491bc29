#pragma once

#include <typeinfo>

namespace cocos2d {

// A number for each class, by which script bindings tell classes apart.
class TypeInfo {
public:
    virtual long getClassTypeInfo() = 0;
};

// The same for every letter case of the text.
unsigned int getHashCodeByString(const char* key);

}  // namespace cocos2d
