#include "base/CCRefPtr.h"
#include "cocos_rs/abi/shader.h"
#include "common/retain.h"
#include "common/texture_bridge.h"
#include "renderer/CCGLProgramCache.h"
#include "renderer/CCGLProgramStateCache.h"
#include "renderer/ccGLStateCache.h"

using namespace cocos_rs;

namespace cocos2d {

GLProgramState::GLProgramState(const GLProgramState* original)
    : _handle(cocos_state_new(original ? original->_handle : nullptr)) {
    autorelease();
}

GLProgramState::~GLProgramState() {
    cocos_state_free(_handle);
    replaceRetained(_glprogram, nullptr);
}

GLProgramState* GLProgramState::create(GLProgram* program) {
    if (!program) return nullptr;
    GLProgramState* state = new GLProgramState(nullptr);
    state->setGLProgram(program);
    return state;
}

GLProgramState* GLProgramState::clone() const {
    GLProgramState* copy = new GLProgramState(this);
    copy->_glprogram = retained(_glprogram);
    (*copy->_attributes) = *_attributes;
    copy->_vertexAttribsFlags = _vertexAttribsFlags;
    return copy;
}

GLProgramState* GLProgramState::getOrCreateWithGLProgram(GLProgram* program) {
    return GLProgramStateCache::getInstance()->getGLProgramState(program);
}

GLProgramState* GLProgramState::getOrCreateWithGLProgramName(Text name, Texture2D*) {
    GLProgram* program = GLProgramCache::getInstance()->getGLProgram(name);
    if (!program) log("there is no program named \"%s\"", name.c_str());
    return getOrCreateWithGLProgram(program);
}

GLProgramState* GLProgramState::getOrCreateWithShaders(Text vertexFile, Text fragmentFile, Text defines) {
    GLProgramCache* cache = GLProgramCache::getInstance();
    const std::string key = vertexFile + "+" + fragmentFile + "+" + defines;
    if (!cache->getGLProgram(key))
        cache->addGLProgram(GLProgram::createWithFilenames(vertexFile, fragmentFile, defines), key);
    return create(cache->getGLProgram(key));
}

void GLProgramState::setGLProgram(GLProgram* program) {
    if (!program || program == _glprogram) return;
    cocos_state_set_program(_handle, program->handle());
    replaceRetained(_glprogram, program);
    _attributes->clear();
    _vertexAttribsFlags = 0;
}

void GLProgramState::apply(const Mat4& modelView) {
    applyGLProgram(modelView);
    applyAttributes();
    applyUniforms();
}

void GLProgramState::applyUniforms() { cocos_state_apply_uniforms(_handle); }

void GLProgramState::applyAttributes(bool enable) {
    if (enable && _vertexAttribsFlags) GL::enableVertexAttribs(_vertexAttribsFlags);
    for (auto& attribute : *_attributes) attribute.second(_glprogram->getVertexAttrib(attribute.first));
}

void GLProgramState::setVertexAttribCallback(Text name, const std::function<void(VertexAttrib*)>& callback) {
    const VertexAttrib* attribute = _glprogram->getVertexAttrib(name);
    if (!attribute) return log("the program uses no attribute named \"%s\"", name.c_str());
    (*_attributes)[name] = callback;
    _vertexAttribsFlags |= 1u << attribute->index;
}

void GLProgramState::setVertexAttribPointer(Text name, GLint size, GLenum type, GLboolean normalized, GLsizei stride,
                                            GLvoid* pointer) {
    setVertexAttribCallback(
        name, [=](VertexAttrib* at) { glVertexAttribPointer(at->index, size, type, normalized, stride, pointer); });
}

Uniform* GLProgramState::find(const Which& uniform) const {
    for (auto& entry : *_glprogram->_userUniforms) {
        if (entry.first == uniform.name || entry.second.location == uniform.location) return &entry.second;
    }
    CCLOG("the program uses no uniform \"%s\" (location %d)", uniform.name.c_str(), uniform.location);
    return nullptr;
}

void GLProgramState::setUniformInt(const Which& uniform, int value) {
    if (Uniform* found = find(uniform)) cocos_state_set_integer(_handle, found->location, value);
}
void GLProgramState::setFloats(const Which& uniform, const float* values, int count) {
    if (Uniform* found = find(uniform)) cocos_state_set_floats(_handle, found->location, values, count);
}
void GLProgramState::setUniformTexture(const Which& uniform, Texture2D* texture) {
    if (Uniform* found = find(uniform)) cocos_state_set_texture(_handle, found->location, abi(texture), 0);
}
void GLProgramState::setUniformTexture(const Which& uniform, GLuint name) {
    if (Uniform* found = find(uniform)) cocos_state_set_texture(_handle, found->location, nullptr, name);
}

// The engine may draw with the state after the game has released it, so the callback holds the program.
void GLProgramState::setUniformCallback(const Which& uniform,
                                        const std::function<void(GLProgram*, Uniform*)>& callback) {
    const Uniform* found = find(uniform);
    if (!found) return;
    const RefPtr<GLProgram> program = _glprogram;
    Uniform copy = *found;
    auto call = [=]() mutable { callback(program, &copy); };
    cocos_state_set_callback(_handle, found->location, hostData(call), cocos_rs::invoke<decltype(call), void>);
}

void GLProgramState::follow(const Which& uniform, int width, const void* values, ssize_t count) {
    setUniformCallback(uniform, [=](GLProgram* program, Uniform* found) {
        program->setFloats(found->location, width, static_cast<const float*>(values), count);
    });
}

GLProgramStateCache* GLProgramStateCache::getInstance() {
    static GLProgramStateCache* const cache = new GLProgramStateCache;
    return cache;
}

GLProgramState* GLProgramStateCache::getGLProgramState(GLProgram* program) {
    if (program && !_glProgramStates->at(program)) _glProgramStates->insert(program, GLProgramState::create(program));
    return _glProgramStates->at(program);
}

void GLProgramStateCache::removeUnusedGLProgramState() {
    for (GLProgram* program : _glProgramStates->keys()) {
        if (_glProgramStates->at(program)->getReferenceCount() == 1) _glProgramStates->erase(program);
    }
}

ssize_t GLProgramState::getVertexAttribCount() const { return _glprogram->_vertexAttribs->size(); }
ssize_t GLProgramState::getUniformCount() const { return _glprogram->_userUniforms->size(); }

void GLProgramStateCache::removeAllGLProgramState() { _glProgramStates->clear(); }

}  // namespace cocos2d
