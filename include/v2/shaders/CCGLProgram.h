#pragma once

#include "cocoa/CCObject.h"
#include "cocos_rs/classes/program_base.h"
#include "cocos_rs/classes/program_names.h"
#include "shaders/ccGLStateCache.h"

namespace cocos2d {

class CCGLProgram : public cocos_rs::ProgramBase {
public:
    bool initWithVertexShaderByteArray(const GLchar* vertex, const GLchar* fragment);
    bool initWithVertexShaderFilename(const char* vertex, const char* fragment);
    void addAttribute(const char* name, GLuint index) { glBindAttribLocation(getProgram(), index, name); }
    bool link();

    // Each lasts until the next is asked for.
    const char* vertexShaderLog() { return (m_sLog = driverLog(0)).c_str(); }
    const char* fragmentShaderLog() { return (m_sLog = driverLog(1)).c_str(); }
    const char* programLog() { return (m_sLog = driverLog(2)).c_str(); }

private:
    std::string m_sLog;
};

}  // namespace cocos2d

#define CC_NODE_DRAW_SETUP() getShaderProgram()->setUniformsForBuiltins()
