#pragma once

#include <string>

#include "CCGL.h"
#include "cocoa/CCGeometry.h"

namespace cocos2d {

// Games forward-declare some of these by their tags, so each keeps its tag.
// clang-format off
typedef struct _ccColor3B { GLubyte r, g, b; } ccColor3B;
typedef struct _ccColor4B { GLubyte r, g, b, a; } ccColor4B;
typedef struct _ccColor4F { GLfloat r, g, b, a; } ccColor4F;
typedef struct _ccBlendFunc { GLenum src, dst; } ccBlendFunc;

typedef struct _ccVertex2F { GLfloat x, y; } ccVertex2F;
typedef struct _ccVertex3F { GLfloat x, y, z; } ccVertex3F;
typedef struct _ccTex2F { GLfloat u, v; } ccTex2F;
typedef struct _ccPointSprite { ccVertex2F pos; ccColor4B color; GLfloat size; } ccPointSprite;
typedef struct _ccV2F_C4B_T2F { ccVertex2F vertices; ccColor4B colors; ccTex2F texCoords; } ccV2F_C4B_T2F;
typedef struct _ccV2F_C4F_T2F { ccVertex2F vertices; ccColor4F colors; ccTex2F texCoords; } ccV2F_C4F_T2F;
typedef struct _ccV3F_C4B_T2F { ccVertex3F vertices; ccColor4B colors; ccTex2F texCoords; } ccV3F_C4B_T2F;

// The order of the corners differs from one quad to the next.
typedef struct _ccQuad2 { ccVertex2F tl, tr, bl, br; } ccQuad2;
typedef struct _ccQuad3 { ccVertex3F bl, br, tl, tr; } ccQuad3;
typedef struct _ccT2F_Quad { ccTex2F bl, br, tl, tr; } ccT2F_Quad;
typedef struct _ccV2F_C4B_T2F_Quad { ccV2F_C4B_T2F bl, br, tl, tr; } ccV2F_C4B_T2F_Quad;
typedef struct _ccV2F_C4F_T2F_Quad { ccV2F_C4F_T2F bl, br, tl, tr; } ccV2F_C4F_T2F_Quad;
typedef struct _ccV3F_C4B_T2F_Quad { ccV3F_C4B_T2F tl, bl, tr, br; } ccV3F_C4B_T2F_Quad;
typedef struct _ccV2F_C4B_T2F_Triangle { ccV2F_C4B_T2F a, b, c; } ccV2F_C4B_T2F_Triangle;

struct ccAnimationFrameData { ccT2F_Quad texCoords; float delay; CCSize size; };
// clang-format on

#include "cocos_rs/color_functions.inl"

enum CCTextAlignment { kCCTextAlignmentLeft, kCCTextAlignmentCenter, kCCTextAlignmentRight };
enum CCVerticalTextAlignment {
    kCCVerticalTextAlignmentTop,
    kCCVerticalTextAlignmentCenter,
    kCCVerticalTextAlignmentBottom
};

typedef struct _ccFontShadow {
    bool m_shadowEnabled = false;
    CCSize m_shadowOffset;
    float m_shadowBlur = 0;
    float m_shadowOpacity = 0;
} ccFontShadow;

typedef struct _ccFontStroke {
    bool m_strokeEnabled = false;
    ccColor3B m_strokeColor = ccBLACK;
    float m_strokeSize = 0;
} ccFontStroke;

typedef struct _ccFontDefinition {
    std::string m_fontName;
    int m_fontSize = 0;
    CCTextAlignment m_alignment = kCCTextAlignmentCenter;
    CCVerticalTextAlignment m_vertAlignment = kCCVerticalTextAlignmentTop;
    CCSize m_dimensions;
    ccColor3B m_fontFillColor = ccWHITE;
    ccFontShadow m_shadow;
    ccFontStroke m_stroke;
} ccFontDefinition;

}  // namespace cocos2d
