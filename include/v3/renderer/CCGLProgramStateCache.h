#pragma once

#include "base/CCMap.h"
#include "cocos_rs/lazy.h"
#include "renderer/CCGLProgramState.h"

namespace cocos2d {

class GLProgramStateCache {
public:
    static GLProgramStateCache* getInstance();
    static void destroyInstance() { getInstance()->removeAllGLProgramState(); }

    GLProgramState* getGLProgramState(GLProgram* program);
    void removeAllGLProgramState();
    void removeUnusedGLProgramState();

private:
    cocos_rs::Lazy<Map<GLProgram*, GLProgramState*>> _glProgramStates;
};

}  // namespace cocos2d
