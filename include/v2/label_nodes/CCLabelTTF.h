#pragma once

#include <string>

#include "sprite_nodes/CCSprite.h"
#include "textures/CCTexture2D.h"

namespace cocos2d {

// A sprite whose texture is text. The font is a file of the game's, or one installed on the system.
class CCLabelTTF : public CCSprite, public CCLabelProtocol {
public:
    static CCLabelTTF* create();
    static CCLabelTTF* create(const char* text, const char* font, float size);
    static CCLabelTTF* create(const char* text, const char* font, float size, const CCSize& dimensions,
                              CCTextAlignment across, CCVerticalTextAlignment down = kCCVerticalTextAlignmentTop);
    static CCLabelTTF* createWithFontDefinition(const char* text, ccFontDefinition& definition);

    bool init() override;
    bool initWithString(const char* text, const char* font, float size);
    bool initWithString(const char* text, const char* font, float size, const CCSize& dimensions,
                        CCTextAlignment across, CCVerticalTextAlignment down = kCCVerticalTextAlignmentTop);
    bool initWithStringAndTextDefinition(const char* text, ccFontDefinition& definition);

    void setString(const char* text) override;
    const char* getString() override { return m_string.c_str(); }
    void setFontName(const char* font);
    const char* getFontName() { return m_pFontName->c_str(); }
    void setFontSize(float size);
    float getFontSize() { return m_fFontSize; }
    void setDimensions(const CCSize& dimensions);
    CCSize getDimensions() { return m_tDimensions; }
    void setHorizontalAlignment(CCTextAlignment across);
    CCTextAlignment getHorizontalAlignment() { return m_hAlignment; }
    void setVerticalAlignment(CCVerticalTextAlignment down);
    CCVerticalTextAlignment getVerticalAlignment() { return m_vAlignment; }
    void setTextDefinition(ccFontDefinition* definition);
    // The caller deletes it.
    ccFontDefinition* getTextDefinition();

    void enableShadow(const CCSize& offset, float opacity, float blur, bool updateNow = true);
    void disableShadow(bool updateNow = true);
    void enableStroke(const ccColor3B& color, float size, bool updateNow = true);
    void disableStroke(bool updateNow = true);
    void setFontFillColor(const ccColor3B& color, bool updateNow = true);

    const char* description();

protected:
    void _updateWithTextDefinition(ccFontDefinition& definition, bool updateNow = true);
    ccFontDefinition _prepareTextDefinition(bool inPixels = false);

    std::string m_string;
    std::string* m_pFontName = &m_fontName;
    float m_fFontSize = 0;
    CCSize m_tDimensions;
    CCTextAlignment m_hAlignment = kCCTextAlignmentCenter;
    CCVerticalTextAlignment m_vAlignment = kCCVerticalTextAlignmentTop;
    ccColor3B m_textFillColor = {255, 255, 255};
    bool m_shadowEnabled = false;
    CCSize m_shadowOffset;
    float m_shadowOpacity = 0;
    float m_shadowBlur = 0;
    bool m_strokeEnabled = false;
    ccColor3B m_strokeColor = {0, 0, 0};
    float m_strokeSize = 0;

private:
    void updateTexture();
    void updateTextureIf(bool changed);

    std::string m_fontName;
};

}  // namespace cocos2d
