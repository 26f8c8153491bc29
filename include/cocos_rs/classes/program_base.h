// What the dialects' programs have in common, and the stock sources.
#pragma once

#include <string>

#include "cocos_rs/opengl.h"
#include "cocos_rs/spelling.h"

struct CocosProgramHandle;

namespace cocos_rs {

// A shader that does not compile or link is logged, with its name and the driver's message.
class ProgramBase : public cocos2d::COCOS_RS_MEMBER(Ref, CCObject) {
public:
    ProgramBase();
    ProgramBase(const ProgramBase&) = delete;
    ~ProgramBase() override;

    void use();
    // Linking finds the uniforms, so all that is left of this is to put the program in use.
    void updateUniforms() { use(); }
    void reset();
    GLuint getProgram() const;
    GLint getUniformLocationForName(const char* name) const { return glGetUniformLocation(getProgram(), name); }
    // Sets the `CC_` uniforms from the matrix stacks.
    void setUniformsForBuiltins();

    // Each of these puts the program in use.
    void setUniformLocationWith1i(GLint at, GLint x) { setIntegers(at, {x}); }
    void setUniformLocationWith2i(GLint at, GLint x, GLint y) { setIntegers(at, {x, y}); }
    void setUniformLocationWith3i(GLint at, GLint x, GLint y, GLint z) { setIntegers(at, {x, y, z}); }
    void setUniformLocationWith4i(GLint at, GLint x, GLint y, GLint z, GLint w) { setIntegers(at, {x, y, z, w}); }
    void setUniformLocationWith1f(GLint at, GLfloat x) { setFloats(at, {x}); }
    void setUniformLocationWith2f(GLint at, GLfloat x, GLfloat y) { setFloats(at, {x, y}); }
    void setUniformLocationWith3f(GLint at, GLfloat x, GLfloat y, GLfloat z) { setFloats(at, {x, y, z}); }
    void setUniformLocationWith4f(GLint at, GLfloat x, GLfloat y, GLfloat z, GLfloat w) { setFloats(at, {x, y, z, w}); }
#define COCOS_RS_ARRAY_SETTER(suffix, Number, function, width)                            \
    void setUniformLocationWith##suffix(GLint at, const Number* values, unsigned count) { \
        function(at, width, values, count);                                               \
    }
    COCOS_RS_ARRAY_SETTER(2iv, GLint, setIntegers, 2)
    COCOS_RS_ARRAY_SETTER(3iv, GLint, setIntegers, 3)
    COCOS_RS_ARRAY_SETTER(4iv, GLint, setIntegers, 4)
    COCOS_RS_ARRAY_SETTER(1fv, GLfloat, setFloats, 1)
    COCOS_RS_ARRAY_SETTER(2fv, GLfloat, setFloats, 2)
    COCOS_RS_ARRAY_SETTER(3fv, GLfloat, setFloats, 3)
    COCOS_RS_ARRAY_SETTER(4fv, GLfloat, setFloats, 4)
    COCOS_RS_ARRAY_SETTER(Matrix2fv, GLfloat, setMatrices, 2)
    COCOS_RS_ARRAY_SETTER(Matrix3fv, GLfloat, setMatrices, 3)
    COCOS_RS_ARRAY_SETTER(Matrix4fv, GLfloat, setMatrices, 4)
#undef COCOS_RS_ARRAY_SETTER

    // Additions, for the engine's other classes.
    const CocosProgramHandle* handle() const { return _handle; }
    virtual void becomeStock(const std::string& key);
    void setFloats(GLint at, int width, const GLfloat* values, std::size_t count);

protected:
    // For the vertex shader, the fragment shader or the link.
    std::string driverLog(int part) const;

private:
    void setIntegers(GLint at, int width, const GLint* values, std::size_t count);
    void setMatrices(GLint at, int side, const GLfloat* values, std::size_t count);
    void setIntegers(GLint at, std::initializer_list<GLint> vector) {
        setIntegers(at, vector.size(), vector.begin(), 1);
    }
    void setFloats(GLint at, std::initializer_list<GLfloat> vector) { setFloats(at, vector.size(), vector.begin(), 1); }

    CocosProgramHandle* _handle;
};

}  // namespace cocos_rs
