#pragma once

#include <functional>
#include <map>

#include "cocos_rs/lazy.h"
#include "renderer/CCGLProgram.h"

struct CocosStateHandle;

namespace cocos2d {

class Texture2D;

// A program with values for its uniforms and attributes. A uniform is given by its name or by its location.
class GLProgramState : public Ref {
    using Text = const std::string&;

public:
    // Either names a uniform.
    struct Which {
        Which(GLint location) : location(location) {}
        Which(std::string name) : name(std::move(name)) {}
        Which(const char* name) : name(name) {}
        std::string name;
        GLint location = -1;
    };

    static GLProgramState* create(GLProgram* program);
    // These give the one state that a program's users share.
    static GLProgramState* getOrCreateWithGLProgram(GLProgram* program);
    static GLProgramState* getOrCreateWithGLProgramName(Text name, Texture2D* = nullptr);
    // The program is shared, and the state is new.
    static GLProgramState* getOrCreateWithShaders(Text vertexFile, Text fragmentFile, Text defines);
    GLProgramState* clone() const;
    ~GLProgramState() override;

    GLProgram* getGLProgram() const { return _glprogram; }
    void setGLProgram(GLProgram* program);
    void apply(const Mat4& modelView);
    void applyGLProgram(const Mat4& modelView) { _glprogram->setUniformsForBuiltins(modelView); }
    void applyAttributes(bool enable = true);
    void applyUniforms();

    std::uint32_t getVertexAttribsFlags() const { return _vertexAttribsFlags; }
    ssize_t getVertexAttribCount() const;
    void setVertexAttribCallback(Text name, const std::function<void(VertexAttrib*)>& callback);
    void setVertexAttribPointer(Text name, GLint size, GLenum type, GLboolean normalized, GLsizei stride,
                                GLvoid* pointer);

    ssize_t getUniformCount() const;
    void setUniformInt(const Which& uniform, int value);
    void setUniformFloat(const Which& uniform, float value) { setFloats(uniform, &value, 1); }
    void setUniformVec2(const Which& uniform, const Vec2& value) { setFloats(uniform, &value.x, 2); }
    void setUniformVec3(const Which& uniform, const Vec3& value) { setFloats(uniform, &value.x, 3); }
    void setUniformVec4(const Which& uniform, const Vec4& value) { setFloats(uniform, &value.x, 4); }
    void setUniformMat4(const Which& uniform, const Mat4& value) { setFloats(uniform, value.m, 16); }
    void setUniformTexture(const Which& uniform, Texture2D* texture);
    void setUniformTexture(const Which& uniform, GLuint name);
    void setUniformCallback(const Which& uniform, const std::function<void(GLProgram*, Uniform*)>& callback);
    // These read the array at each draw.
    void setUniformFloatv(const Which& uniform, ssize_t count, const float* values) {
        follow(uniform, 1, values, count);
    }
    void setUniformVec2v(const Which& uniform, ssize_t count, const Vec2* values) { follow(uniform, 2, values, count); }
    void setUniformVec3v(const Which& uniform, ssize_t count, const Vec3* values) { follow(uniform, 3, values, count); }
    void setUniformVec4v(const Which& uniform, ssize_t count, const Vec4* values) { follow(uniform, 4, values, count); }

    // An addition, for the engine's other classes.
    const CocosStateHandle* handle() const { return _handle; }

private:
    explicit GLProgramState(const GLProgramState* original);
    // Null, with a warning, for one that the program does not use.
    Uniform* find(const Which& uniform) const;
    void setFloats(const Which& uniform, const float* values, int count);
    void follow(const Which& uniform, int width, const void* values, ssize_t count);

    CocosStateHandle* _handle;
    GLProgram* _glprogram = nullptr;
    cocos_rs::Lazy<std::map<std::string, std::function<void(VertexAttrib*)>>> _attributes;
    std::uint32_t _vertexAttribsFlags = 0;
};

}  // namespace cocos2d
