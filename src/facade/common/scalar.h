// Numbers and strings as the engine takes them.
#pragma once

#include "cocos_rs/abi/value.h"
#include "common/bridge.h"

namespace cocos_rs {

inline CocosScalar scalar(CocosValueKind kind, double number = 0) { return {kind, number, {nullptr, 0}}; }
inline CocosScalar scalar(const std::string& text) { return {CocosValueKind_String, 0, abi(text)}; }

}  // namespace cocos_rs
