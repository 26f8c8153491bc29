// A label's fonts and effects.
#include "2d/CCLabel.h"
#include "base/CCDirector.h"
#include "cocos_rs/abi/label.h"
#include "common/retain.h"
#include "common/texture_bridge.h"
#include "dialect.h"
#include "renderer/CCTextureCache.h"

using cocos_rs::abi;

namespace cocos2d {

_ttfConfig::_ttfConfig(const std::string& path, float size, const GlyphCollection& collection, const char* custom,
                       bool distanceField, int outline, bool isItalic, bool isBold, bool isUnderlined, bool isStruck)
    : fontFilePath(path),
      fontSize(size),
      glyphs(collection),
      customGlyphs(custom),
      distanceFieldEnabled(distanceField && outline <= 0),
      outlineSize(outline),
      italics(isItalic),
      bold(isBold),
      underline(isUnderlined),
      strikethrough(isStruck) {}

bool Label::resetUnless(bool loaded) {
    if (!loaded) reset();
    return loaded;
}

bool Label::setTTFConfig(const TTFConfig& config) {
    _fontConfig = config;
    const CocosTrueTypeStyle style = {config.fontSize, config.outlineSize, config.distanceFieldEnabled};
    const CocosTextAccents accents = {config.italics, config.bold, config.underline, config.strikethrough};
    return resetUnless(cocos_label_set_true_type(engineLabel(), abi(config.fontFilePath), style, accents));
}

bool Label::setBMFontFilePath(const std::string& file, const Vec2& imageOffset, float size) {
    _bmFontPath = file;
    return resetUnless(cocos_label_set_bitmap_font(engineLabel(), abi(file), abi(imageOffset), size));
}

bool Label::setCharMap(const std::string& image, int itemWidth, int itemHeight, int firstCharacter) {
    return Label::setCharMap(_director->getTextureCache()->addImage(image), itemWidth, itemHeight, firstCharacter);
}

bool Label::setCharMap(Texture2D* texture, int itemWidth, int itemHeight, int firstCharacter) {
    return resetUnless(cocos_label_set_char_map(engineLabel(), abi(texture), itemWidth, itemHeight, firstCharacter));
}

bool Label::setCharMap(const std::string& plist) {
    return resetUnless(cocos_label_set_char_map_file(engineLabel(), abi(plist)));
}

void Label::setSystemFontName(const std::string& font) {
    if (font != _systemFont) cocos_label_use_system_font(engineLabel());
    _systemFont = font;
}

void Label::setSystemFontSize(float size) { cocos_label_set_system_font_size(engineLabel(), size); }
void Label::setBMFontSize(float size) { cocos_label_set_bitmap_font_size(engineLabel(), size); }
float Label::getRenderingFontSize() const { return cocos_label_font_size(engineLabel()); }

FontAtlas* Label::getFontAtlas() {
    if (_fontAtlas && cocos_label_uses_atlas(engineLabel(), _fontAtlas->_handle)) return _fontAtlas;
    cocos_rs::replaceRetained(_fontAtlas, nullptr);
    if (CocosAtlasHandle* handle = cocos_label_atlas(engineLabel())) _fontAtlas = new FontAtlas(handle);
    return _fontAtlas;
}

void Label::setFontDefinition(const FontDefinition& definition) {
    change(_systemFont, definition._fontName);
    change(_systemFontSize, static_cast<float>(definition._fontSize));
    setAlignment(definition._alignment, definition._vertAlignment);
    setDimensions(definition._dimensions.width, definition._dimensions.height);
    setTextColor(Color4B(definition._fontFillColor, definition._fontAlpha));
    const FontStroke& stroke = definition._stroke;
    if (stroke._strokeEnabled) enableOutline(Color4B(stroke._strokeColor, stroke._strokeAlpha), stroke._strokeSize);
    const FontShadow& shadow = definition._shadow;
    if (shadow._shadowEnabled) enableShadow(Color4B(0, 0, 0, 255 * shadow._shadowOpacity), shadow._shadowOffset);
}

FontDefinition Label::_getFontDefinition() const {
    FontDefinition definition;
    definition._fontName = _systemFont;
    definition._fontSize = static_cast<int>(_systemFontSize);
    definition._alignment = _hAlignment;
    definition._vertAlignment = _vAlignment;
    definition._lineSpacing = _lineSpacing;
    definition._dimensions = _labelDimensions;
    definition._fontFillColor = Color3B(_textColor);
    definition._fontAlpha = _textColor.a;
    definition._enableWrap = _enableWrap;
    definition._overflow = static_cast<int>(_overflow);
    definition._stroke._strokeEnabled = _currLabelEffect == LabelEffect::OUTLINE;
    definition._stroke._strokeSize = _outlineSize;
    definition._stroke._strokeColor = Color3B(_effectColor);
    definition._stroke._strokeAlpha = _effectColor.a;
    return definition;
}

void Label::enableShadow(const Color4B& color, const Size& offset, int) {
    cocos_label_enable_shadow(engineLabel(), abi(color), abi(offset));
}

void Label::enableOutline(const Color4B& color, int size) {
    cocos_label_enable_outline(engineLabel(), abi(color), size);
}
void Label::enableGlow(const Color4B& color) { cocos_label_enable_glow(engineLabel(), abi(color)); }
void Label::enableItalics() { cocos_label_enable(engineLabel(), CocosLabelEffect_Italics); }
void Label::enableBold() { cocos_label_enable(engineLabel(), CocosLabelEffect_Bold); }
void Label::enableUnderline() { cocos_label_enable(engineLabel(), CocosLabelEffect_Underline); }
void Label::enableStrikethrough() { cocos_label_enable(engineLabel(), CocosLabelEffect_Strikethrough); }
void Label::disableEffect() { disableEffect(LabelEffect::ALL); }
void Label::disableEffect(LabelEffect effect) { cocos_label_disable(engineLabel(), static_cast<uint32_t>(effect)); }

}  // namespace cocos2d
