#pragma once

#include "values.h"

namespace cocos_rs {

// Lets an export write its result straight into a mirrored value, or into nothing if the pointer is null.
template <class Value>
auto resultIn(Value* value) -> decltype(abi(*value))* {
    return reinterpret_cast<decltype(abi(*value))*>(value);
}

}  // namespace cocos_rs
