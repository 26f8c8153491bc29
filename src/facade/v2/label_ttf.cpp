#include "CCDirector.h"
#include "cocoa/CCString.h"
#include "common/create.h"
#include "common/text.h"
#include "label_nodes/CCLabelTTF.h"

using cocos_rs::orEmpty;

namespace cocos2d {
namespace {

template <class T>
bool same(const T& first, const T& second) {
    return first == second;
}
bool same(const CCSize& first, const CCSize& second) { return first.equals(second); }
bool same(const ccColor3B& first, const ccColor3B& second) { return ccc3BEqual(first, second); }

// Stores a setting, and says whether that changed it.
template <class T>
bool change(T& setting, const T& value) {
    const bool changed = !same(setting, value);
    setting = value;
    return changed;
}

}  // namespace

CCLabelTTF* CCLabelTTF::create() { return COCOS_RS_CREATE(CCLabelTTF, init()); }

CCLabelTTF* CCLabelTTF::create(const char* text, const char* font, float size) {
    return create(text, font, size, CCSize(), kCCTextAlignmentCenter);
}

CCLabelTTF* CCLabelTTF::create(const char* text, const char* font, float size, const CCSize& dimensions,
                               CCTextAlignment across, CCVerticalTextAlignment down) {
    return COCOS_RS_CREATE(CCLabelTTF, initWithString(text, font, size, dimensions, across, down));
}

CCLabelTTF* CCLabelTTF::createWithFontDefinition(const char* text, ccFontDefinition& definition) {
    return COCOS_RS_CREATE(CCLabelTTF, initWithStringAndTextDefinition(text, definition));
}

bool CCLabelTTF::init() { return initWithString("", "Helvetica", 12); }

bool CCLabelTTF::initWithString(const char* text, const char* font, float size) {
    return initWithString(text, font, size, CCSize(), kCCTextAlignmentLeft);
}

bool CCLabelTTF::initWithString(const char* text, const char* font, float size, const CCSize& dimensions,
                                CCTextAlignment across, CCVerticalTextAlignment down) {
    const bool ready = CCSprite::init();
    *m_pFontName = orEmpty(font);
    m_fFontSize = size;
    m_tDimensions = dimensions;
    m_hAlignment = across;
    m_vAlignment = down;
    setString(text);
    return ready;
}

bool CCLabelTTF::initWithStringAndTextDefinition(const char* text, ccFontDefinition& definition) {
    const bool ready = CCSprite::init();
    _updateWithTextDefinition(definition, false);
    setString(text);
    return ready;
}

void CCLabelTTF::updateTexture() {
    ccFontDefinition definition = _prepareTextDefinition(true);
    CCTexture2D* texture = new CCTexture2D();
    texture->initWithString(m_string.c_str(), &definition);
    setTexture(texture);
    setTextureRect(CCRect(0, 0, texture->getContentSize().width, texture->getContentSize().height));
    texture->release();
}

void CCLabelTTF::updateTextureIf(bool changed) {
    if (changed && !m_string.empty()) updateTexture();
}

void CCLabelTTF::setString(const char* text) {
    if (m_string == orEmpty(text)) return;
    m_string = orEmpty(text);
    updateTexture();
}

void CCLabelTTF::setFontName(const char* font) { updateTextureIf(change<std::string>(*m_pFontName, orEmpty(font))); }
void CCLabelTTF::setFontSize(float size) { updateTextureIf(change(m_fFontSize, size)); }
void CCLabelTTF::setDimensions(const CCSize& dimensions) { updateTextureIf(change(m_tDimensions, dimensions)); }
void CCLabelTTF::setHorizontalAlignment(CCTextAlignment across) { updateTextureIf(change(m_hAlignment, across)); }
void CCLabelTTF::setVerticalAlignment(CCVerticalTextAlignment down) { updateTextureIf(change(m_vAlignment, down)); }

void CCLabelTTF::enableShadow(const CCSize& offset, float opacity, float blur, bool updateNow) {
    m_shadowEnabled = true;
    m_shadowOffset = offset;
    m_shadowOpacity = opacity;
    m_shadowBlur = blur;
    updateTextureIf(updateNow);
}

void CCLabelTTF::enableStroke(const ccColor3B& color, float size, bool updateNow) {
    m_strokeEnabled = true;
    m_strokeColor = color;
    m_strokeSize = size;
    updateTextureIf(updateNow);
}

void CCLabelTTF::disableShadow(bool updateNow) { updateTextureIf(change(m_shadowEnabled, false) && updateNow); }
void CCLabelTTF::disableStroke(bool updateNow) { updateTextureIf(change(m_strokeEnabled, false) && updateNow); }

void CCLabelTTF::setFontFillColor(const ccColor3B& color, bool updateNow) {
    updateTextureIf(change(m_textFillColor, color) && updateNow);
}

void CCLabelTTF::setTextDefinition(ccFontDefinition* definition) {
    if (definition) _updateWithTextDefinition(*definition);
}

ccFontDefinition* CCLabelTTF::getTextDefinition() { return new ccFontDefinition(_prepareTextDefinition()); }

void CCLabelTTF::_updateWithTextDefinition(ccFontDefinition& definition, bool updateNow) {
    *m_pFontName = definition.m_fontName;
    m_fFontSize = definition.m_fontSize;
    m_tDimensions = definition.m_dimensions;
    m_hAlignment = definition.m_alignment;
    m_vAlignment = definition.m_vertAlignment;
    m_textFillColor = definition.m_fontFillColor;
    const ccFontShadow& shadow = definition.m_shadow;
    enableShadow(shadow.m_shadowOffset, shadow.m_shadowOpacity, shadow.m_shadowBlur, false);
    enableStroke(definition.m_stroke.m_strokeColor, definition.m_stroke.m_strokeSize, false);
    m_shadowEnabled = shadow.m_shadowEnabled;
    m_strokeEnabled = definition.m_stroke.m_strokeEnabled;
    updateTextureIf(updateNow);
}

ccFontDefinition CCLabelTTF::_prepareTextDefinition(bool inPixels) {
    const float scale = inPixels ? CCDirector::sharedDirector()->getContentScaleFactor() : 1;
    ccFontDefinition definition;
    definition.m_fontName = *m_pFontName;
    definition.m_fontSize = static_cast<int>(m_fFontSize * scale);
    definition.m_dimensions = m_tDimensions * scale;
    definition.m_alignment = m_hAlignment;
    definition.m_vertAlignment = m_vAlignment;
    definition.m_fontFillColor = m_textFillColor;
    definition.m_shadow.m_shadowEnabled = m_shadowEnabled;
    definition.m_shadow.m_shadowOffset = m_shadowOffset * scale;
    definition.m_shadow.m_shadowOpacity = m_shadowOpacity;
    definition.m_shadow.m_shadowBlur = m_shadowBlur;
    definition.m_stroke.m_strokeEnabled = m_strokeEnabled;
    definition.m_stroke.m_strokeColor = m_strokeColor;
    definition.m_stroke.m_strokeSize = m_strokeSize * scale;
    return definition;
}

const char* CCLabelTTF::description() {
    return CCString::createWithFormat("<CCLabelTTF | FontName = %s, FontSize = %.1f>", getFontName(), m_fFontSize)
        ->getCString();
}

}  // namespace cocos2d
