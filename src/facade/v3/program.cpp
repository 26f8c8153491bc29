#include "cocos_rs/abi/shader.h"
#include "common/create.h"
#include "common/retain.h"
#include "dialect.h"
#include "renderer/CCGLProgramCache.h"
#include "renderer/CCGLProgramStateCache.h"

using namespace cocos_rs;

namespace cocos2d {

#define DEFINE_NAME(name, text) const char* GLProgram::name = text;
COCOS_RS_PROGRAM_NAMES(DEFINE_NAME)

// A program that does not link is still given, and draws nothing.
static GLProgram* linked(GLProgram* program) {
    if (program && program->link()) program->use();
    return program;
}

GLProgram* GLProgram::createWithByteArrays(const GLchar* vertex, const GLchar* fragment, Text headers, Text defines) {
    return linked(COCOS_RS_CREATE(GLProgram, initWithByteArrays(vertex, fragment, headers, defines)));
}
GLProgram* GLProgram::createWithFilenames(Text vertex, Text fragment, Text headers, Text defines) {
    return linked(COCOS_RS_CREATE(GLProgram, initWithFilenames(vertex, fragment, headers, defines)));
}
bool GLProgram::initWithByteArrays(const GLchar* vertex, const GLchar* fragment, Text headers, Text defines) {
    return cocos_program_compile(handle(), abi(vertex), abi(fragment), abi(headers), abi(defines));
}
bool GLProgram::initWithFilenames(Text vertex, Text fragment, Text headers, Text defines) {
    return cocos_program_compile_files(handle(), abi(vertex), abi(fragment), abi(headers), abi(defines));
}

bool GLProgram::link() {
    const bool isLinked = cocos_program_link(handle());
    listVariables();
    return isLinked;
}

void GLProgram::becomeStock(const std::string& key) {
    ProgramBase::becomeStock(key);
    listVariables();
}

void GLProgram::listVariables() {
    _userUniforms->clear();
    _vertexAttribs->clear();
    cocos_program_list(handle(), this, [](void* target, bool isUniform, CocosStr text, int at, int size, GLenum type) {
        GLProgram* program = static_cast<GLProgram*>(target);
        const std::string name = facade(text);
        isUniform ? void((*program->_userUniforms)[name] = {at, size, type, name})
                  : void((*program->_vertexAttribs)[name] = {GLuint(at), size, type, name});
    });
}

void GLProgram::setUniformsForBuiltins(const Mat4& modelView) {
    const CocosMatrix matrix = abi(modelView);
    cocos_program_set_engine_uniforms(handle(), &matrix);
}

GLProgramState* Node::getGLProgramState() const {
    if (!_glProgramState) {
        GLProgram* usual = GLProgramCache::getInstance()->getGLProgram(facade(cocos_stock_usual(abi(this))));
        _glProgramState = retained(GLProgramState::getOrCreateWithGLProgram(usual));
    }
    return _glProgramState;
}

void Node::setGLProgramState(GLProgramState* state) {
    if (state == _glProgramState) return;
    replaceRetained(_glProgramState, state);
    cocos_node_set_state(abi(this), state ? state->handle() : nullptr);
}

GLProgram* Node::getGLProgram() const { return getGLProgramState() ? _glProgramState->getGLProgram() : nullptr; }

void Node::setGLProgram(GLProgram* program) {
    if (_glProgramState && _glProgramState->getGLProgram() == program) return;
    Node::setGLProgramState(GLProgramState::getOrCreateWithGLProgram(program));
}

Uniform* GLProgram::getUniform(Text name) { return _userUniforms->count(name) ? &(*_userUniforms)[name] : nullptr; }
VertexAttrib* GLProgram::getVertexAttrib(Text name) {
    return _vertexAttribs->count(name) ? &(*_vertexAttribs)[name] : nullptr;
}

}  // namespace cocos2d
