#include "cocos_rs/abi/label.h"
#include "common/texture_bridge.h"
#include "dialect.h"
#include "platform/CCImage.h"
#include "textures/CCTexture2D.h"

using cocos_rs::abi;

namespace cocos2d {
namespace {

CocosTextStyle whiteText(const char* font, float size, const CCSize& dimensions, uint32_t across, uint32_t down) {
    CocosTextStyle style = {};
    style.font = abi(font);
    style.size = size;
    style.dimensions = abi(dimensions);
    style.across = across;
    style.down = down;
    style.color = {255, 255, 255, 255};
    return style;
}

CocosRgba opaque(const ccColor3B& color) { return {color.r, color.g, color.b, 255}; }

}  // namespace

bool CCTexture2D::initWithString(const char* text, const char* fontName, float fontSize) {
    return initWithString(text, fontName, fontSize, CCSize(), kCCTextAlignmentCenter, kCCVerticalTextAlignmentTop);
}

bool CCTexture2D::initWithString(const char* text, const char* fontName, float fontSize, const CCSize& dimensions,
                                 CCTextAlignment hAlignment, CCVerticalTextAlignment vAlignment) {
    const CocosTextStyle style = whiteText(fontName, fontSize, dimensions, hAlignment, vAlignment);
    return cocos_text_draw_texture(&style, abi(text), abi(this));
}

bool CCTexture2D::initWithString(const char* text, ccFontDefinition* definition) {
    if (!definition) return false;
    CocosTextStyle style = whiteText(definition->m_fontName.c_str(), definition->m_fontSize, definition->m_dimensions,
                                     definition->m_alignment, definition->m_vertAlignment);
    style.color = opaque(definition->m_fontFillColor);
    style.stroke_color = opaque(definition->m_stroke.m_strokeColor);
    style.stroke_width = definition->m_stroke.m_strokeEnabled * definition->m_stroke.m_strokeSize;
    style.shadow_offset = abi(definition->m_shadow.m_shadowOffset);
    style.shadow_opacity = definition->m_shadow.m_shadowEnabled * definition->m_shadow.m_shadowOpacity;
    return cocos_text_draw_texture(&style, abi(text), abi(this));
}

bool CCImage::initWithString(const char* text, int width, int height, ETextAlign alignment, const char* fontName,
                             int fontSize) {
    // Each half of an ETextAlign counts start, end and centre from 1.
    const uint32_t align[] = {kCCTextAlignmentLeft, kCCTextAlignmentLeft, kCCTextAlignmentRight,
                              kCCTextAlignmentCenter};
    const CocosTextStyle style =
        whiteText(fontName, fontSize, CCSize(width, height), align[alignment & 3], align[alignment >> 4 & 3]);
    std::string pixels;
    const CocosSize size = cocos_text_draw_pixels(&style, abi(text), cocos_rs::into(pixels));
    return !pixels.empty() &&
           _initWithRawData(&pixels[0], static_cast<int>(pixels.size()), size.width, size.height, 8, true);
}

}  // namespace cocos2d
