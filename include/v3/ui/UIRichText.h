#pragma once

#include "base/CCRefPtr.h"
#include "base/CCValue.h"
#include "ui/UIWidget.h"

namespace cocos2d {
namespace ui {

class RichElement : public Ref {
public:
    enum class Type { TEXT, IMAGE, CUSTOM, NEWLINE };

    bool init(int tag, const Color3B& color, GLubyte opacity);
    bool equalType(Type type) { return _type == type; }
    void setColor(const Color3B& color) { _color = color; }

protected:
    friend struct RichAccess;
    Type _type = Type::NEWLINE;
    int _tag = 0;
    Color3B _color = Color3B::WHITE;
    GLubyte _opacity = 255;
};

class RichElementText : public RichElement {
public:
    enum {
        ITALICS_FLAG = 1,
        BOLD_FLAG = 2,
        UNDERLINE_FLAG = 4,
        STRIKETHROUGH_FLAG = 8,
        URL_FLAG = 16,
        OUTLINE_FLAG = 32,
        SHADOW_FLAG = 64,
        GLOW_FLAG = 128
    };

    static RichElementText* create(int tag, const Color3B& color, GLubyte opacity, const std::string& text,
                                   const std::string& font, float size, uint32_t flags = 0, const std::string& url = "",
                                   const Color3B& outlineColor = Color3B::WHITE, int outlineSize = -1,
                                   const Color3B& shadowColor = Color3B::BLACK, const Size& shadowOffset = Size(2, -2),
                                   int shadowBlurRadius = 0, const Color3B& glowColor = Color3B::WHITE);
    RichElementText() { _type = Type::TEXT; }
    bool init(int tag, const Color3B& color, GLubyte opacity, const std::string& text, const std::string& font,
              float size, uint32_t flags = 0, const std::string& url = "", const Color3B& outlineColor = Color3B::WHITE,
              int outlineSize = -1, const Color3B& shadowColor = Color3B::BLACK, const Size& shadowOffset = Size(2, -2),
              int shadowBlurRadius = 0, const Color3B& glowColor = Color3B::WHITE);

protected:
    friend struct RichAccess;
    std::string _text;
    std::string _fontName;
    float _fontSize = 12;
    uint32_t _flags = 0;
    std::string _url;
    Color3B _outlineColor;
    int _outlineSize = -1;
    Color3B _shadowColor;
    Size _shadowOffset;
    int _shadowBlurRadius = 0;
    Color3B _glowColor;
};

class RichElementImage : public RichElement {
public:
    static RichElementImage* create(int tag, const Color3B& color, GLubyte opacity, const std::string& name,
                                    const std::string& url = "",
                                    Widget::TextureResType type = Widget::TextureResType::LOCAL);
    RichElementImage() { _type = Type::IMAGE; }
    bool init(int tag, const Color3B& color, GLubyte opacity, const std::string& name, const std::string& url = "",
              Widget::TextureResType type = Widget::TextureResType::LOCAL);
    // A side of -1 is the picture's own.
    void setWidth(int width) { _width = width; }
    void setHeight(int height) { _height = height; }
    void setUrl(const std::string& url) { _url = url; }

protected:
    friend struct RichAccess;
    std::string _filePath;
    Widget::TextureResType _textureType = Widget::TextureResType::LOCAL;
    int _width = -1;
    int _height = -1;
    std::string _url;
};

class RichElementCustomNode : public RichElement {
public:
    static RichElementCustomNode* create(int tag, const Color3B& color, GLubyte opacity, Node* node);
    RichElementCustomNode() { _type = Type::CUSTOM; }
    bool init(int tag, const Color3B& color, GLubyte opacity, Node* node);

protected:
    friend struct RichAccess;
    RefPtr<Node> _customNode;
};

class RichElementNewLine : public RichElement {
public:
    static RichElementNewLine* create(int tag, const Color3B& color, GLubyte opacity);
};

// The names of its settings and of some of their values. Each is a string that holds its own name.
// clang-format off
#define COCOS_RS_RICH_TEXT_KEYS(KEY) \
    KEY(KEY_VERTICAL_SPACE) KEY(KEY_WRAP_MODE) KEY(KEY_HORIZONTAL_ALIGNMENT) KEY(KEY_FONT_COLOR_STRING) \
    KEY(KEY_FONT_SIZE) KEY(KEY_FONT_SMALL) KEY(KEY_FONT_BIG) KEY(KEY_FONT_FACE) KEY(KEY_TEXT_BOLD) \
    KEY(KEY_TEXT_ITALIC) KEY(KEY_TEXT_LINE) KEY(VALUE_TEXT_LINE_NONE) KEY(VALUE_TEXT_LINE_DEL) \
    KEY(VALUE_TEXT_LINE_UNDER) KEY(KEY_TEXT_STYLE) KEY(VALUE_TEXT_STYLE_NONE) KEY(VALUE_TEXT_STYLE_OUTLINE) \
    KEY(VALUE_TEXT_STYLE_SHADOW) KEY(VALUE_TEXT_STYLE_GLOW) KEY(KEY_TEXT_OUTLINE_COLOR) KEY(KEY_TEXT_OUTLINE_SIZE) \
    KEY(KEY_TEXT_SHADOW_COLOR) KEY(KEY_TEXT_SHADOW_OFFSET_WIDTH) KEY(KEY_TEXT_SHADOW_OFFSET_HEIGHT) \
    KEY(KEY_TEXT_SHADOW_BLUR_RADIUS) KEY(KEY_TEXT_GLOW_COLOR) KEY(KEY_URL) KEY(KEY_ANCHOR_FONT_COLOR_STRING) \
    KEY(KEY_ANCHOR_TEXT_BOLD) KEY(KEY_ANCHOR_TEXT_ITALIC) KEY(KEY_ANCHOR_TEXT_LINE) KEY(KEY_ANCHOR_TEXT_STYLE) \
    KEY(KEY_ANCHOR_TEXT_OUTLINE_COLOR) KEY(KEY_ANCHOR_TEXT_OUTLINE_SIZE) KEY(KEY_ANCHOR_TEXT_SHADOW_COLOR) \
    KEY(KEY_ANCHOR_TEXT_SHADOW_OFFSET_WIDTH) KEY(KEY_ANCHOR_TEXT_SHADOW_OFFSET_HEIGHT) \
    KEY(KEY_ANCHOR_TEXT_SHADOW_BLUR_RADIUS) KEY(KEY_ANCHOR_TEXT_GLOW_COLOR)
// clang-format on

// It wraps, and takes the height of its lines, only if it does not ignore its size.
class RichText : public Widget {
public:
    enum WrapMode { WRAP_PER_WORD, WRAP_PER_CHAR };
    enum class HorizontalAlignment { LEFT, CENTER, RIGHT };
    typedef std::function<void(const std::string& url)> OpenUrlHandler;
    // Turns a tag's attributes into settings, and perhaps an element.
    typedef std::function<std::pair<ValueMap, RichElement*>(const ValueMap& attributes)> VisitEnterHandler;

#define COCOS_RS_DECLARE_KEY(name) static const std::string name;
    COCOS_RS_RICH_TEXT_KEYS(COCOS_RS_DECLARE_KEY)
#undef COCOS_RS_DECLARE_KEY

    static RichText* create();
    static RichText* createWithXML(const std::string& xml, const ValueMap& defaults = ValueMap(),
                                   const OpenUrlHandler& openUrl = nullptr);
    RichText();
    bool initWithXML(const std::string& xml, const ValueMap& defaults = ValueMap(),
                     const OpenUrlHandler& openUrl = nullptr);
    std::string getDescription() const override { return "RichText"; }
    // A game cannot change the tags that the engine knows.
    static void setTagDescription(const std::string& tag, bool isFontElement, VisitEnterHandler handler);
    static void removeTagDescription(const std::string& tag);

    void insertElement(RichElement* element, int index);
    void pushBackElement(RichElement* element) { insertElement(element, static_cast<int>(_richElements.size())); }
    void removeElement(int index);
    void removeElement(RichElement* element) { removeElement(static_cast<int>(_richElements.getIndex(element))); }
    void formatText();
    void ignoreContentAdaptWithSize(bool ignore) override;
    void openUrl(const std::string& url);
    void setOpenUrlHandler(const OpenUrlHandler& handler) { _handleOpenUrl = handler; }

    // Lines.
    void setDefaults(const ValueMap& defaults);
    ValueMap getDefaults() const { return _defaults; }
    void setVerticalSpace(float space) { _defaults[KEY_VERTICAL_SPACE] = space; }
    void setWrapMode(WrapMode mode) { setFlow(KEY_WRAP_MODE, mode); }
    WrapMode getWrapMode() const { return WrapMode(_defaults.at(KEY_WRAP_MODE).asInt() != 0); }
    void setHorizontalAlignment(HorizontalAlignment across) { setFlow(KEY_HORIZONTAL_ALIGNMENT, int(across)); }
    HorizontalAlignment getHorizontalAlignment() const {
        return HorizontalAlignment(_defaults.at(KEY_HORIZONTAL_ALIGNMENT).asInt());
    }

    // The look that markup starts from. A colour is `#rgb`, `#rrggbb` or `#rrggbbaa`.
    void setFontColor(const std::string& color) { _defaults[KEY_FONT_COLOR_STRING] = color; }
    std::string getFontColor() { return _defaults[KEY_FONT_COLOR_STRING].asString(); }
    Color3B getFontColor3B() { return colorAt(KEY_FONT_COLOR_STRING); }
    void setFontSize(float size) { _defaults[KEY_FONT_SIZE] = size; }
    float getFontSize() { return _defaults[KEY_FONT_SIZE].asFloat(); }
    void setFontFace(const std::string& font) { _defaults[KEY_FONT_FACE] = font; }
    std::string getFontFace() { return _defaults[KEY_FONT_FACE].asString(); }
    Color3B color3BWithString(const std::string& color);
    std::string stringWithColor3B(const Color3B& color) { return stringWithColor4B(Color4B(color)).substr(0, 7); }
    std::string stringWithColor4B(const Color4B& color);

    // The look of a link in markup. It has at most one line and one effect.
    void setAnchorFontColor(const std::string& color) { _defaults[KEY_ANCHOR_FONT_COLOR_STRING] = color; }
    std::string getAnchorFontColor() { return _defaults[KEY_ANCHOR_FONT_COLOR_STRING].asString(); }
    Color3B getAnchorFontColor3B() { return colorAt(KEY_ANCHOR_FONT_COLOR_STRING); }
    void setAnchorTextBold(bool enabled) { _defaults[KEY_ANCHOR_TEXT_BOLD] = enabled; }
    bool isAnchorTextBoldEnabled() { return _defaults[KEY_ANCHOR_TEXT_BOLD].asBool(); }
    void setAnchorTextItalic(bool enabled) { _defaults[KEY_ANCHOR_TEXT_ITALIC] = enabled; }
    bool isAnchorTextItalicEnabled() { return _defaults[KEY_ANCHOR_TEXT_ITALIC].asBool(); }
    void setAnchorTextDel(bool enabled) {
        choose(KEY_ANCHOR_TEXT_LINE, VALUE_TEXT_LINE_DEL, enabled, VALUE_TEXT_LINE_NONE);
    }
    bool isAnchorTextDelEnabled() { return isChosen(KEY_ANCHOR_TEXT_LINE, VALUE_TEXT_LINE_DEL); }
    void setAnchorTextUnderline(bool enabled) {
        choose(KEY_ANCHOR_TEXT_LINE, VALUE_TEXT_LINE_UNDER, enabled, VALUE_TEXT_LINE_NONE);
    }
    bool isAnchorTextUnderlineEnabled() { return isChosen(KEY_ANCHOR_TEXT_LINE, VALUE_TEXT_LINE_UNDER); }
    void setAnchorTextOutline(bool enabled, const Color3B& color = Color3B::WHITE, int size = -1);
    bool isAnchorTextOutlineEnabled() { return isChosen(KEY_ANCHOR_TEXT_STYLE, VALUE_TEXT_STYLE_OUTLINE); }
    Color3B getAnchorTextOutlineColor3B() { return colorAt(KEY_ANCHOR_TEXT_OUTLINE_COLOR); }
    int getAnchorTextOutlineSize() { return _defaults[KEY_ANCHOR_TEXT_OUTLINE_SIZE].asInt(); }
    void setAnchorTextShadow(bool enabled, const Color3B& color = Color3B::BLACK, const Size& offset = Size(2, -2),
                             int blurRadius = 0);
    bool isAnchorTextShadowEnabled() { return isChosen(KEY_ANCHOR_TEXT_STYLE, VALUE_TEXT_STYLE_SHADOW); }
    Color3B getAnchorTextShadowColor3B() { return colorAt(KEY_ANCHOR_TEXT_SHADOW_COLOR); }
    Size getAnchorTextShadowOffset();
    int getAnchorTextShadowBlurRadius() { return _defaults[KEY_ANCHOR_TEXT_SHADOW_BLUR_RADIUS].asInt(); }
    void setAnchorTextGlow(bool enabled, const Color3B& color = Color3B::WHITE);
    bool isAnchorTextGlowEnabled() { return isChosen(KEY_ANCHOR_TEXT_STYLE, VALUE_TEXT_STYLE_GLOW); }
    Color3B getAnchorTextGlowColor3B() { return colorAt(KEY_ANCHOR_TEXT_GLOW_COLOR); }

protected:
    void adaptRenderers() override { formatText(); }

    bool _formatTextDirty = true;
    Vector<RichElement*> _richElements;
    ValueMap _defaults;
    OpenUrlHandler _handleOpenUrl;

private:
    void setFlow(const std::string& key, int value);
    void choose(const std::string& key, const std::string& value, bool chosen, const std::string& none);
    bool isChosen(const std::string& key, const std::string& value) { return _defaults[key].asString() == value; }
    Color3B colorAt(const std::string& key) { return color3BWithString(_defaults[key].asString()); }
};

}  // namespace ui
}  // namespace cocos2d
