#pragma once

#include "base/CCData.h"
#include "common/bridge.h"

namespace cocos_rs {

inline CocosStr abi(const cocos2d::Data& data) {
    return {reinterpret_cast<const char*>(data.getBytes()), size_t(data.getSize())};
}

inline CocosStringSink into(cocos2d::Data& out) {
    return {&out, [](void* target, CocosStr bytes) {
                static_cast<cocos2d::Data*>(target)->copy(reinterpret_cast<const unsigned char*>(bytes.data),
                                                          bytes.length);
            }};
}

}  // namespace cocos_rs
