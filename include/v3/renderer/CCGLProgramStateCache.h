#pragma once

#include "base/CCMap.h"
#include "renderer/CCGLProgramState.h"

namespace cocos2d {

class GLProgramStateCache {
public:
    static GLProgramStateCache* getInstance();
    static void destroyInstance() { getInstance()->removeAllGLProgramState(); }

    GLProgramState* getGLProgramState(GLProgram* program);
    void removeAllGLProgramState() { _glProgramStates.clear(); }
    void removeUnusedGLProgramState();

private:
    Map<GLProgram*, GLProgramState*> _glProgramStates;
};

}  // namespace cocos2d
