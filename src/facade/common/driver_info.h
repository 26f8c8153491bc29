// What a configuration asks OpenGL. With no context, the answers are empty and zero.
#pragma once

#include <string>

#include "cocos_rs/opengl.h"
#include "common/bridge.h"

namespace cocos_rs {

inline std::string driverText(GLenum name) { return facade(abi(reinterpret_cast<const char*>(glGetString(name)))); }

inline int driverLimit(GLenum name) {
    GLint limit = 0;
    glGetIntegerv(name, &limit);
    return limit;
}

}  // namespace cocos_rs
