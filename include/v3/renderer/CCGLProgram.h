#pragma once

#include <string>
#include <unordered_map>

#include "base/CCRef.h"
#include "base/ccMacros.h"
#include "cocos_rs/classes/program_base.h"
#include "cocos_rs/lazy.h"
#include "math/CCMath.h"

#define COCOS_RS_PROGRAM_NAMES(X)                                                                \
    X(SHADER_NAME_POSITION_TEXTURE_COLOR, "ShaderPositionTextureColor")                          \
    X(SHADER_NAME_POSITION_TEXTURE_COLOR_NO_MVP, "ShaderPositionTextureColor_noMVP")             \
    X(SHADER_NAME_POSITION_TEXTURE_ALPHA_TEST, "ShaderPositionTextureColorAlphaTest")            \
    X(SHADER_NAME_POSITION_TEXTURE_ALPHA_TEST_NO_MV, "ShaderPositionTextureColorAlphaTest_NoMV") \
    X(SHADER_NAME_POSITION_COLOR, "ShaderPositionColor")                                         \
    X(SHADER_NAME_POSITION_COLOR_TEXASPOINTSIZE, "ShaderPositionColorTexAsPointsize")            \
    X(SHADER_NAME_POSITION_COLOR_NO_MVP, "ShaderPositionColor_noMVP")                            \
    X(SHADER_NAME_POSITION_TEXTURE, "ShaderPositionTexture")                                     \
    X(SHADER_NAME_POSITION_TEXTURE_U_COLOR, "ShaderPositionTexture_uColor")                      \
    X(SHADER_NAME_POSITION_TEXTURE_A8_COLOR, "ShaderPositionTextureA8Color")                     \
    X(SHADER_NAME_POSITION_U_COLOR, "ShaderPosition_uColor")                                     \
    X(SHADER_NAME_POSITION_LENGTH_TEXTURE_COLOR, "ShaderPositionLengthTextureColor")             \
    X(SHADER_NAME_POSITION_GRAYSCALE, "ShaderUIGrayScale")                                       \
    X(SHADER_NAME_LABEL_NORMAL, "ShaderLabelNormal")                                             \
    X(UNIFORM_NAME_P_MATRIX, "CC_PMatrix")                                                       \
    X(UNIFORM_NAME_MV_MATRIX, "CC_MVMatrix")                                                     \
    X(UNIFORM_NAME_MVP_MATRIX, "CC_MVPMatrix")                                                   \
    X(UNIFORM_NAME_NORMAL_MATRIX, "CC_NormalMatrix")                                             \
    X(UNIFORM_NAME_TIME, "CC_Time")                                                              \
    X(UNIFORM_NAME_SIN_TIME, "CC_SinTime")                                                       \
    X(UNIFORM_NAME_COS_TIME, "CC_CosTime")                                                       \
    X(UNIFORM_NAME_RANDOM01, "CC_Random01")                                                      \
    X(UNIFORM_NAME_SAMPLER0, "CC_Texture0")                                                      \
    X(UNIFORM_NAME_SAMPLER1, "CC_Texture1")                                                      \
    X(UNIFORM_NAME_SAMPLER2, "CC_Texture2")                                                      \
    X(UNIFORM_NAME_SAMPLER3, "CC_Texture3")                                                      \
    X(UNIFORM_NAME_ALPHA_TEST_VALUE, "CC_alpha_value")                                           \
    X(ATTRIBUTE_NAME_POSITION, "a_position")                                                     \
    X(ATTRIBUTE_NAME_COLOR, "a_color")                                                           \
    X(ATTRIBUTE_NAME_TEX_COORD, "a_texCoord")                                                    \
    X(ATTRIBUTE_NAME_TEX_COORD1, "a_texCoord1")                                                  \
    X(ATTRIBUTE_NAME_TEX_COORD2, "a_texCoord2")                                                  \
    X(ATTRIBUTE_NAME_TEX_COORD3, "a_texCoord3")                                                  \
    X(ATTRIBUTE_NAME_NORMAL, "a_normal")

namespace cocos2d {

struct VertexAttrib {
    GLuint index;
    GLint size;
    GLenum type;
    std::string name;
};

struct Uniform {
    GLint location;
    GLint size;
    GLenum type;
    std::string name;
};

// `defines` are separated by semicolons, and `headers` go before everything else.
class GLProgram : public cocos_rs::ProgramBase {
    using Text = const std::string&;

public:
    enum {
        VERTEX_ATTRIB_POSITION,
        VERTEX_ATTRIB_COLOR,
        VERTEX_ATTRIB_TEX_COORD,
        VERTEX_ATTRIB_TEX_COORD1,
        VERTEX_ATTRIB_TEX_COORD2,
        VERTEX_ATTRIB_TEX_COORD3,
        VERTEX_ATTRIB_NORMAL,
        VERTEX_ATTRIB_MAX = 11,
        VERTEX_ATTRIB_TEX_COORDS = VERTEX_ATTRIB_TEX_COORD,
    };
#define COCOS_RS_DECLARE_NAME(name, text) static const char* name;
    COCOS_RS_PROGRAM_NAMES(COCOS_RS_DECLARE_NAME)
#undef COCOS_RS_DECLARE_NAME

    // These link too. They give null if a shader does not compile.
    static GLProgram* createWithByteArrays(const GLchar* vertex, const GLchar* fragment, Text headers, Text defines);
    static GLProgram* createWithFilenames(Text vertex, Text fragment, Text headers, Text defines);
    static GLProgram* createWithByteArrays(const GLchar* vertex, const GLchar* fragment, Text defines = "") {
        return createWithByteArrays(vertex, fragment, "", defines);
    }
    static GLProgram* createWithFilenames(Text vertex, Text fragment, Text defines = "") {
        return createWithFilenames(vertex, fragment, "", defines);
    }

    bool initWithByteArrays(const GLchar* vertex, const GLchar* fragment, Text headers, Text defines);
    bool initWithFilenames(Text vertex, Text fragment, Text headers, Text defines);
    bool initWithByteArrays(const GLchar* vertex, const GLchar* fragment, Text defines = "") {
        return initWithByteArrays(vertex, fragment, "", defines);
    }
    bool initWithFilenames(Text vertex, Text fragment, Text defines = "") {
        return initWithFilenames(vertex, fragment, "", defines);
    }
    bool initWithVertexShaderByteArray(const GLchar* vertex, const GLchar* fragment) {
        return initWithByteArrays(vertex, fragment);
    }
    bool initWithVertexShaderFilename(Text vertex, Text fragment) { return initWithFilenames(vertex, fragment); }

    void bindAttribLocation(Text name, GLuint index) const { glBindAttribLocation(getProgram(), index, name.c_str()); }
    void addAttribute(Text name, GLuint index) const { bindAttribLocation(name, index); }
    bool link();
    void becomeStock(const std::string& key) override;

    // Null for one that the program does not use, and for the `CC_` uniforms.
    Uniform* getUniform(Text name);
    VertexAttrib* getVertexAttrib(Text name);
    GLint getAttribLocation(Text name) const { return glGetAttribLocation(getProgram(), name.c_str()); }
    GLint getUniformLocation(Text name) const { return getUniformLocationForName(name.c_str()); }
    using ProgramBase::setUniformsForBuiltins;
    void setUniformsForBuiltins(const Mat4& modelView);

    std::string getVertexShaderLog() const { return driverLog(0); }
    std::string getFragmentShaderLog() const { return driverLog(1); }
    std::string getProgramLog() const { return driverLog(2); }

protected:
    friend class GLProgramState;
    cocos_rs::Lazy<std::unordered_map<std::string, Uniform>> _userUniforms;
    cocos_rs::Lazy<std::unordered_map<std::string, VertexAttrib>> _vertexAttribs;

private:
    void listVariables();
};

}  // namespace cocos2d

#define CC_NODE_DRAW_SETUP() getGLProgram()->setUniformsForBuiltins(_modelViewTransform)
