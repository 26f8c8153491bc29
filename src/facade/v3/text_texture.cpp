#include "cocos_rs/abi/label.h"
#include "common/texture_bridge.h"
#include "dialect.h"
#include "renderer/CCTexture2D.h"

using cocos_rs::abi;

namespace cocos2d {

bool Texture2D::initWithString(const char* text, const std::string& fontName, float fontSize, const Size& dimensions,
                               TextHAlignment hAlignment, TextVAlignment vAlignment, bool, int) {
    FontDefinition definition;
    definition._fontName = fontName;
    definition._fontSize = static_cast<int>(fontSize);
    definition._dimensions = dimensions;
    definition._alignment = hAlignment;
    definition._vertAlignment = vAlignment;
    return initWithString(text, definition);
}

bool Texture2D::initWithString(const char* text, const FontDefinition& definition) {
    CocosTextStyle style = {};
    style.font = abi(definition._fontName);
    style.size = definition._fontSize;
    style.in_points = true;
    style.dimensions = abi(definition._dimensions);
    style.across = static_cast<uint32_t>(definition._alignment);
    style.down = static_cast<uint32_t>(definition._vertAlignment);
    style.color = abi(Color4B(definition._fontFillColor, definition._fontAlpha));
    style.stroke_color = abi(Color4B(definition._stroke._strokeColor, definition._stroke._strokeAlpha));
    style.stroke_width = definition._stroke._strokeEnabled * definition._stroke._strokeSize;
    return cocos_text_draw_texture(&style, abi(text), abi(this));
}

}  // namespace cocos2d
