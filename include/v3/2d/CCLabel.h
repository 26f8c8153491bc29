#pragma once

#include <string>

#include "2d/CCFontAtlas.h"
#include "2d/CCNode.h"
#include "base/CCProtocols.h"
#include "base/ccTypes.h"

#define CC_DEFAULT_FONT_LABEL_SIZE 12

struct CocosLabel;

namespace cocos2d {

class Sprite;
class SpriteBatchNode;

// Glyphs are rasterised when they are first shown, whatever the collection.
typedef struct _ttfConfig {
    _ttfConfig(const std::string& path = "", float size = CC_DEFAULT_FONT_LABEL_SIZE,
               const GlyphCollection& collection = GlyphCollection::DYNAMIC, const char* custom = nullptr,
               bool distanceField = false, int outline = 0, bool isItalic = false, bool isBold = false,
               bool isUnderlined = false, bool isStruck = false);

    std::string fontFilePath;
    float fontSize;
    GlyphCollection glyphs;
    const char* customGlyphs;
    bool distanceFieldEnabled;
    int outlineSize;
    bool italics;
    bool bold;
    bool underline;
    bool strikethrough;
} TTFConfig;

// Text in a TrueType font, a system font, a bitmap font or a grid of characters.
class Label : public Node, public LabelProtocol, public BlendProtocol {
public:
    enum class Overflow { NONE, CLAMP, SHRINK, RESIZE_HEIGHT };
    enum class LabelType { TTF, BMFONT, CHARMAP, STRING_TEXTURE };

    static Label* create();
    // The font is a file if there is one of that name, and otherwise a system font.
    static Label* create(const std::string& text, const std::string& font, float size,
                         const Size& dimensions = Size::ZERO, TextHAlignment across = TextHAlignment::LEFT,
                         TextVAlignment down = TextVAlignment::TOP);
    static Label* createWithSystemFont(const std::string& text, const std::string& font, float size,
                                       const Size& dimensions = Size::ZERO,
                                       TextHAlignment across = TextHAlignment::LEFT,
                                       TextVAlignment down = TextVAlignment::TOP);
    static Label* createWithTTF(const std::string& text, const std::string& file, float size,
                                const Size& dimensions = Size::ZERO, TextHAlignment across = TextHAlignment::LEFT,
                                TextVAlignment down = TextVAlignment::TOP);
    static Label* createWithTTF(const TTFConfig& config, const std::string& text,
                                TextHAlignment across = TextHAlignment::LEFT, int maxLineWidth = 0);
    static Label* createWithBMFont(const std::string& file, const std::string& text,
                                   const TextHAlignment& across = TextHAlignment::LEFT, int maxLineWidth = 0,
                                   const Vec2& imageOffset = Vec2::ZERO);
    static Label* createWithCharMap(const std::string& image, int itemWidth, int itemHeight, int firstCharacter);
    static Label* createWithCharMap(Texture2D* texture, int itemWidth, int itemHeight, int firstCharacter);
    static Label* createWithCharMap(const std::string& plist);

    Label(TextHAlignment across = TextHAlignment::LEFT, TextVAlignment down = TextVAlignment::TOP);
    ~Label() override;
    bool initWithTTF(const std::string& text, const std::string& file, float size, const Size& dimensions = Size::ZERO,
                     TextHAlignment across = TextHAlignment::LEFT, TextVAlignment down = TextVAlignment::TOP);
    bool initWithTTF(const TTFConfig& config, const std::string& text, TextHAlignment across = TextHAlignment::LEFT,
                     int maxLineWidth = 0);

    // The font. One that fails to load leaves the label as `create()` makes it.
    virtual bool setTTFConfig(const TTFConfig& config);
    virtual const TTFConfig& getTTFConfig() const { return _fontConfig; }
    virtual bool setBMFontFilePath(const std::string& file, const Vec2& imageOffset = Vec2::ZERO, float size = 0);
    const std::string& getBMFontFilePath() const { return _bmFontPath; }
    void setBMFontSize(float size);
    float getBMFontSize() const { return _bmFontSize; }
    virtual bool setCharMap(const std::string& image, int itemWidth, int itemHeight, int firstCharacter);
    virtual bool setCharMap(Texture2D* texture, int itemWidth, int itemHeight, int firstCharacter);
    virtual bool setCharMap(const std::string& plist);
    virtual void setSystemFontName(const std::string& font);
    virtual const std::string& getSystemFontName() const { return _systemFont; }
    virtual void setSystemFontSize(float size);
    virtual float getSystemFontSize() const { return _systemFontSize; }
    virtual void requestSystemFontRefresh() { _systemFontDirty = true; }
    virtual void setFontDefinition(const FontDefinition& definition);
    FontDefinition getFontDefinition() const { return _getFontDefinition(); }
    LabelType getLabelType() const { return _currentLabelType; }
    float getRenderingFontSize() const;
    // Null with a system font.
    FontAtlas* getFontAtlas();

    // The text.
    void setString(const std::string& text) override;
    const std::string& getString() const override { return _utf8Text; }
    int getStringNumLines();
    int getStringLength();
    // A child that moves and tints one character. Null with a system font, and for a character with no picture.
    virtual Sprite* getLetter(int index);
    virtual void updateContent();

    // Colour and effects.
    virtual void setTextColor(const Color4B& color) { _textColor = color; }
    const Color4B& getTextColor() const { return _textColor; }
    virtual void enableShadow(const Color4B& color = Color4B::BLACK, const Size& offset = Size(2, -2), int blur = 0);
    virtual void enableOutline(const Color4B& color, int size = -1);
    virtual void enableGlow(const Color4B& color);
    void enableItalics();
    void enableBold();
    void enableUnderline();
    void enableStrikethrough();
    virtual void disableEffect();
    virtual void disableEffect(LabelEffect effect);
    bool isShadowEnabled() const { return _shadowEnabled; }
    Size getShadowOffset() const { return _shadowOffset; }
    float getShadowBlurRadius() const { return _shadowBlurRadius; }
    Color4F getShadowColor() const { return Color4F(_shadowColor); }
    float getOutlineSize() const { return _outlineSize; }
    LabelEffect getLabelEffectType() const { return _currLabelEffect; }
    Color4F getEffectColor() const { return Color4F(_effectColor); }
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blend) override { _blendFunc = blend; }
    bool isOpacityModifyRGB() const override { return _isOpacityModifyRGB; }
    void setOpacityModifyRGB(bool modify) override { _isOpacityModifyRGB = modify; }
    void updateDisplayedColor(const Color3B& parentColor) override;
    void updateDisplayedOpacity(GLubyte parentOpacity) override;

    // Layout.
    void setAlignment(TextHAlignment across) { setAlignment(across, _vAlignment); }
    void setAlignment(TextHAlignment across, TextVAlignment down);
    void setHorizontalAlignment(TextHAlignment across) { setAlignment(across, _vAlignment); }
    void setVerticalAlignment(TextVAlignment down) { setAlignment(_hAlignment, down); }
    TextHAlignment getTextAlignment() const { return _hAlignment; }
    TextHAlignment getHorizontalAlignment() const { return _hAlignment; }
    TextVAlignment getVerticalAlignment() const { return _vAlignment; }
    void setDimensions(float width, float height);
    void setWidth(float width) { setDimensions(width, getHeight()); }
    void setHeight(float height) { setDimensions(getWidth(), height); }
    const Size& getDimensions() const { return _labelDimensions; }
    float getWidth() const { return _labelDimensions.width; }
    float getHeight() const { return _labelDimensions.height; }
    void setMaxLineWidth(float width);
    float getMaxLineWidth() const { return _maxLineWidth; }
    void setLineBreakWithoutSpace(bool anywhere) { change(_lineBreakWithoutSpaces, anywhere); }
    void enableWrap(bool wrap);
    bool isWrapEnabled() const { return _enableWrap; }
    void setOverflow(Overflow overflow);
    Overflow getOverflow() const { return _overflow; }
    void setClipMarginEnabled(bool clip) { _clipEnabled = clip; }
    bool isClipMarginEnabled() const { return _clipEnabled; }
    void setLineHeight(float height) { change(_lineHeight, height); }
    float getLineHeight() const { return _lineHeight * _bmfontScale; }
    int getCommonLineHeight() const { return static_cast<int>(getLineHeight()); }
    void setLineSpacing(float spacing) { change(_lineSpacing, spacing); }
    float getLineSpacing() const { return _lineSpacing; }
    void setAdditionalKerning(float space) { change(_additionalKerning, space); }
    float getAdditionalKerning() const { return _additionalKerning; }
    const Size& getContentSize() const override;
    Rect getBoundingBox() const override;

    using Node::draw;
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    std::string getDescription() const override;

protected:
    void reset();
    FontDefinition _getFontDefinition() const;
    CocosLabel* engineLabel() const;

private:
    void* _labelInternals;

protected:
    // From `_labelInternals` to `_clipEnabled`, these are the engine's label::Label.
    LabelType _currentLabelType;
    LabelEffect _currLabelEffect;
    Overflow _overflow;
    TextHAlignment _hAlignment;
    TextVAlignment _vAlignment;
    Size _labelDimensions;
    float _maxLineWidth;
    float _lineHeight;
    float _lineSpacing;
    float _additionalKerning;
    float _systemFontSize;
    float _bmFontSize;
    float _bmfontScale;
    float _originalFontSize;
    float _outlineSize;
    Size _shadowOffset;
    BlendFunc _blendFunc;
    Color4B _textColor;
    Color4B _effectColor;
    Color4B _shadowColor;
    bool _contentDirty;
    bool _systemFontDirty;
    bool _lineBreakWithoutSpaces;
    bool _enableWrap;
    bool _shadowEnabled;
    bool _boldEnabled;
    bool _underlineEnabled;
    bool _strikethroughEnabled;
    bool _isOpacityModifyRGB;
    bool _clipEnabled;

    std::string _utf8Text;
    std::string _systemFont = "Helvetica";
    std::string _bmFontPath;
    TTFConfig _fontConfig;
    float _shadowBlurRadius = 0;
    FontAtlas* _fontAtlas = nullptr;

private:
    friend struct LabelHost;
    Label(const Label&) = delete;
    Label& operator=(const Label&) = delete;

    template <class T>
    void change(T& member, const T& value) {
        _contentDirty |= member != value;
        member = value;
    }
    bool resetUnless(bool loaded);
};

}  // namespace cocos2d
