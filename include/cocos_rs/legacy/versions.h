// Names that other versions had, and that 2.2.6 and 3.17 lack. COCOS_RS_API says which the game was written for.
#pragma once

#if COCOS_RS_API < 220
#define fullPathFromRelativePath fullPathForFilename
#endif

#if COCOS_RS_API < 210
#define LAYER_CREATE_FUNC CREATE_FUNC
#define SCENE_CREATE_FUNC CREATE_FUNC
#define setResourceDirectory addSearchResolutionsOrder
#define getWriteablePath getWritablePath
// A desktop never had a Retina display.
#define enableRetinaDisplay(enabled) getContentScaleFactor() < 0
#endif

#if COCOS_RS_API >= 300 && COCOS_RS_API < 303
namespace cocos2d {
struct EGLView {
    static GLView* getInstance() { return Director::getInstance()->getOpenGLView(); }
};
}  // namespace cocos2d
#endif

#if COCOS_RS_API >= 300 && COCOS_RS_API < 311
// A body's forces lasted until they were reset, and did not turn with it.
extern "C" void cocos_body_use_early_forces(void);
namespace cocos_rs {
static const bool usesEarlyForces = (cocos_body_use_early_forces(), true);
}
#endif

#if COCOS_RS_API >= 400
namespace cocos2d {
namespace backend {

using PixelFormat = Texture2D::PixelFormat;

// A blend function still holds OpenGL's numbers, which these convert to.
struct BlendFactor {
    enum : GLenum {
        ZERO = GL_ZERO,
        ONE = GL_ONE,
        SRC_COLOR = GL_SRC_COLOR,
        ONE_MINUS_SRC_COLOR = GL_ONE_MINUS_SRC_COLOR,
        SRC_ALPHA = GL_SRC_ALPHA,
        ONE_MINUS_SRC_ALPHA = GL_ONE_MINUS_SRC_ALPHA,
        DST_COLOR = GL_DST_COLOR,
        ONE_MINUS_DST_COLOR = GL_ONE_MINUS_DST_COLOR,
        DST_ALPHA = GL_DST_ALPHA,
        ONE_MINUS_DST_ALPHA = GL_ONE_MINUS_DST_ALPHA,
        SRC_ALPHA_SATURATE = GL_SRC_ALPHA_SATURATE,
    };
};

struct SamplerFilter {
    enum : GLenum { NEAREST = GL_NEAREST, LINEAR = GL_LINEAR };
};

struct SamplerAddressMode {
    enum : GLenum { REPEAT = GL_REPEAT, MIRROR_REPEAT = GL_MIRRORED_REPEAT, CLAMP_TO_EDGE = GL_CLAMP_TO_EDGE };
};

}  // namespace backend
}  // namespace cocos2d
#endif
