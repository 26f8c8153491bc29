#pragma once

#include <string>

#include "base/CCRef.h"
#include "base/ccColors.h"
#include "math/CCGeometry.h"

namespace cocos2d {

struct Tex2F {
    GLfloat u, v;

    constexpr Tex2F() : u(0), v(0) {}
    constexpr Tex2F(float across, float down) : u(across), v(down) {}
};

// clang-format off
struct PointSprite { Vec2 pos; Color4B color; GLfloat size; };
struct V2F_C4B_PF { Vec2 vertices; Color4B colors; float pointSize; };
struct V2F_C4B_T2F { Vec2 vertices; Color4B colors; Tex2F texCoords; };
struct V2F_C4F_T2F { Vec2 vertices; Color4F colors; Tex2F texCoords; };
struct V3F_C4B_T2F { Vec3 vertices; Color4B colors; Tex2F texCoords; };
struct V3F_T2F { Vec3 vertices; Tex2F texCoords; };

// The order of the corners differs from one quad to the next.
struct Quad2 { Vec2 tl, tr, bl, br; };
struct Quad3 { Vec3 bl, br, tl, tr; };
struct T2F_Quad { Tex2F bl, br, tl, tr; };
struct V2F_C4B_T2F_Quad { V2F_C4B_T2F bl, br, tl, tr; };
struct V2F_C4F_T2F_Quad { V2F_C4F_T2F bl, br, tl, tr; };
struct V3F_C4B_T2F_Quad { V3F_C4B_T2F tl, bl, tr, br; };
struct V3F_T2F_Quad { V3F_T2F bl, br, tl, tr; };
struct V2F_C4B_T2F_Triangle { V2F_C4B_T2F a, b, c; };

struct AnimationFrameData { T2F_Quad texCoords; float delay; Size size; };
// clang-format on

struct BlendFunc {
    GLenum src;
    GLenum dst;

    bool operator==(const BlendFunc& other) const { return src == other.src && dst == other.dst; }
    bool operator!=(const BlendFunc& other) const { return !(*this == other); }
    bool operator<(const BlendFunc& other) const {
        return std::make_pair(src, dst) < std::make_pair(other.src, other.dst);
    }

    static const BlendFunc DISABLE, ALPHA_PREMULTIPLIED, ALPHA_NON_PREMULTIPLIED, ADDITIVE;
};

enum class TextHAlignment { LEFT, CENTER, RIGHT };
enum class TextVAlignment { TOP, CENTER, BOTTOM };
enum class GlyphCollection { DYNAMIC, NEHE, ASCII, CUSTOM };
enum class LabelEffect { NORMAL, OUTLINE, SHADOW, GLOW, ITALICS, BOLD, UNDERLINE, STRIKETHROUGH, ALL };

struct FontShadow {
    bool _shadowEnabled = false;
    Size _shadowOffset;
    float _shadowBlur = 0;
    float _shadowOpacity = 0;
};

struct FontStroke {
    bool _strokeEnabled = false;
    Color3B _strokeColor;
    GLubyte _strokeAlpha = 255;
    float _strokeSize = 0;
};

struct FontDefinition {
    std::string _fontName;
    int _fontSize = 0;
    TextHAlignment _alignment = TextHAlignment::CENTER;
    TextVAlignment _vertAlignment = TextVAlignment::TOP;
    float _lineSpacing = 0;
    Size _dimensions;
    Color3B _fontFillColor = Color3B::WHITE;
    GLubyte _fontAlpha = 255;
    FontShadow _shadow;
    FontStroke _stroke;
    bool _enableWrap = true;
    int _overflow = 0;
};

class Acceleration : public Ref {
public:
    double x = 0;
    double y = 0;
    double z = 0;
    double timestamp = 0;
};

extern const std::string STD_STRING_EMPTY;
const ssize_t CC_INVALID_INDEX = -1;

}  // namespace cocos2d
