// opengl32.dll exports only OpenGL 1.1. CMake defines each later function with this macro.
#pragma once

#include <cstdio>
#include <cstdlib>

#include "cocos_rs/opengl.h"

static void* driverFunction(const char* name) {
    if (PROC function = wglGetProcAddress(name)) return reinterpret_cast<void*>(function);
    std::fprintf(stderr, "cocos-rs: error: %s was called with no window, or with a driver that lacks it\n", name);
    std::abort();
}

#define COCOS_RS_GL_FUNCTION(Result, name, parameters, arguments)                           \
    Result APIENTRY name parameters {                                                       \
        static decltype(&name) function;                                                    \
        if (!function) function = reinterpret_cast<decltype(&name)>(driverFunction(#name)); \
        return function arguments;                                                          \
    }
