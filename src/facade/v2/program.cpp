#include "cocos_rs/abi/shader.h"
#include "common/retain.h"
#include "dialect.h"
#include "shaders/CCShaderCache.h"

using namespace cocos_rs;

namespace cocos2d {

bool CCGLProgram::initWithVertexShaderByteArray(const GLchar* vertex, const GLchar* fragment) {
    return cocos_program_compile(handle(), abi(vertex), abi(fragment), {}, {});
}
bool CCGLProgram::initWithVertexShaderFilename(const char* vertex, const char* fragment) {
    return cocos_program_compile_files(handle(), abi(vertex), abi(fragment), {}, {});
}
bool CCGLProgram::link() { return cocos_program_link(handle()); }

CCGLProgram* CCNode::getShaderProgram() {
    if (!m_pShaderProgram) {
        m_pShaderProgram =
            retained(CCShaderCache::sharedShaderCache()->programForKey(facade(cocos_stock_usual(abi(this)))));
    }
    return m_pShaderProgram;
}

void CCNode::setShaderProgram(CCGLProgram* program) {
    if (program == m_pShaderProgram) return;
    replaceRetained(m_pShaderProgram, program);
    cocos_node_set_program(abi(this), program ? program->handle() : nullptr);
}

}  // namespace cocos2d
