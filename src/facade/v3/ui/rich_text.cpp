#include <map>

#include "base/ccUTF8.h"
#include "kind_bridge.h"
#include "platform/CCApplication.h"
#include "ui/UIRichText.h"

using cocos_rs::abi;
using cocos_rs::facade;

namespace cocos2d {
namespace ui {
namespace {

using Name = const std::string&;

struct GameTag {
    bool isScoped;
    RichText::VisitEnterHandler handler;
};

std::map<std::string, GameTag>& gameTags() {
    static std::map<std::string, GameTag> tags;
    return tags;
}

}  // namespace

// Between elements and the engine's pieces. One of these lasts while a text's markup is read.
struct RichAccess {
    RichText* target;
    RichElement* fromGameTag;

    static CocosRichPieceView describe(RichElement* element) {
        CocosRichPieceView view = {};
        view.kind = CocosRichPieceKind(element->_type);
        view.style.color = abi(element->_color);
        view.style.opacity = element->_opacity;
        if (auto* text = dynamic_cast<RichElementText*>(element)) {
            view.style = {text->_fontSize,      text->_flags,   text->_outlineSize,       abi(text->_shadowOffset),
                          abi(text->_color),    text->_opacity, abi(text->_outlineColor), abi(text->_shadowColor),
                          abi(text->_glowColor)};
            view.content = abi(text->_text);
            view.font = abi(text->_fontName);
            view.url = abi(text->_url);
        } else if (auto* image = dynamic_cast<RichElementImage*>(element)) {
            view.content = abi(image->_filePath);
            view.url = abi(image->_url);
            view.source = int(image->_textureType);
            view.image_size = {float(image->_width), float(image->_height)};
        } else if (auto* custom = dynamic_cast<RichElementCustomNode*>(element)) {
            view.node = abi(custom->_customNode.get());
        }
        return view;
    }

    static RichElement* elementFor(const CocosRichPieceView& view) {
        const CocosRichStyle& style = view.style;
        if (view.kind == CocosRichPieceKind_Text) {
            return RichElementText::create(0, facade(style.color), style.opacity, facade(view.content),
                                           facade(view.font), style.font_size, style.flags, facade(view.url),
                                           facade(style.outline_color), style.outline_size, facade(style.shadow_color),
                                           facade(style.shadow_offset), 0, facade(style.glow_color));
        }
        if (view.kind != CocosRichPieceKind_Image)
            return RichElementNewLine::create(0, facade(style.color), style.opacity);
        auto* image = RichElementImage::create(0, facade(style.color), style.opacity, facade(view.content),
                                               facade(view.url), Widget::TextureResType(view.source));
        image->setWidth(int(view.image_size.width));
        image->setHeight(int(view.image_size.height));
        return image;
    }

    static void push(CocosCx*, void* self, const CocosRichPieceView* view) {
        static_cast<RichAccess*>(self)->target->pushBackElement(elementFor(*view));
    }

    static bool describeTag(CocosCx*, void* self, CocosStr name, const CocosStr* words, size_t count,
                            CocosRichSettings* settings) {
        const auto found = gameTags().find(facade(name));
        if (found == gameTags().end() || !found->second.handler) return true;
        const GameTag tag = found->second;
        ValueMap attributes;
        for (size_t index = 0; index < count; index += 2) attributes[facade(words[index])] = facade(words[index + 1]);
        const auto result = tag.handler(attributes);
        for (const auto& setting : result.first)
            cocos_rich_set(settings, abi(setting.first), abi(setting.second.asString()));
        static_cast<RichAccess*>(self)->fromGameTag = result.second;
        return tag.isScoped;
    }

    static void tagOpened(CocosCx*, void* self, CocosRgb color, CocosStr url) {
        RichAccess& reading = *static_cast<RichAccess*>(self);
        if (auto* image = dynamic_cast<RichElementImage*>(reading.fromGameTag)) {
            image->setColor(facade(color));
            image->setUrl(facade(url));
        }
        if (reading.fromGameTag) reading.target->pushBackElement(reading.fromGameTag);
        reading.fromGameTag = nullptr;
    }
};

bool RichElement::init(int tag, const Color3B& color, GLubyte opacity) {
    _tag = tag;
    _color = color;
    _opacity = opacity;
    return true;
}

RichElementText* RichElementText::create(int tag, const Color3B& color, GLubyte opacity, Name text, Name font,
                                         float size, uint32_t flags, Name url, const Color3B& outlineColor,
                                         int outlineSize, const Color3B& shadowColor, const Size& shadowOffset,
                                         int shadowBlurRadius, const Color3B& glowColor) {
    return COCOS_RS_CREATE(RichElementText, init(tag, color, opacity, text, font, size, flags, url, outlineColor,
                                                 outlineSize, shadowColor, shadowOffset, shadowBlurRadius, glowColor));
}

bool RichElementText::init(int tag, const Color3B& color, GLubyte opacity, Name text, Name font, float size,
                           uint32_t flags, Name url, const Color3B& outlineColor, int outlineSize,
                           const Color3B& shadowColor, const Size& shadowOffset, int shadowBlurRadius,
                           const Color3B& glowColor) {
    _text = text;
    _fontName = font;
    _fontSize = size;
    _flags = flags;
    _url = url;
    _outlineColor = outlineColor;
    _outlineSize = outlineSize;
    _shadowColor = shadowColor;
    _shadowOffset = shadowOffset;
    _shadowBlurRadius = shadowBlurRadius;
    _glowColor = glowColor;
    return RichElement::init(tag, color, opacity);
}

RichElementImage* RichElementImage::create(int tag, const Color3B& color, GLubyte opacity, Name name, Name url,
                                           Widget::TextureResType type) {
    return COCOS_RS_CREATE(RichElementImage, init(tag, color, opacity, name, url, type));
}

bool RichElementImage::init(int tag, const Color3B& color, GLubyte opacity, Name name, Name url,
                            Widget::TextureResType type) {
    _filePath = name;
    _url = url;
    _textureType = type;
    return RichElement::init(tag, color, opacity);
}

RichElementCustomNode* RichElementCustomNode::create(int tag, const Color3B& color, GLubyte opacity, Node* node) {
    return COCOS_RS_CREATE(RichElementCustomNode, init(tag, color, opacity, node));
}

bool RichElementCustomNode::init(int tag, const Color3B& color, GLubyte opacity, Node* node) {
    _customNode = node;
    return RichElement::init(tag, color, opacity);
}

RichElementNewLine* RichElementNewLine::create(int tag, const Color3B& color, GLubyte opacity) {
    return COCOS_RS_CREATE(RichElementNewLine, init(tag, color, opacity));
}

#define DEFINE_KEY(name) const std::string RichText::name = #name;
COCOS_RS_RICH_TEXT_KEYS(DEFINE_KEY)

RichText::RichText() {
    setVerticalSpace(0);
    setWrapMode(WRAP_PER_WORD);
    setHorizontalAlignment(HorizontalAlignment::LEFT);
    setFontColor("#ffffff");
    setFontSize(12);
    setFontFace("Verdana");
    setAnchorFontColor("#0000FF");
    setAnchorTextOutline(false, Color3B::BLACK);
    setAnchorTextShadow(false);
    setAnchorTextGlow(false, Color3B::BLACK);
}

RichText* RichText::create() { return COCOS_RS_CREATE(RichText, init()); }
RichText* RichText::createWithXML(Name xml, const ValueMap& defaults, const OpenUrlHandler& openUrl) {
    return COCOS_RS_CREATE(RichText, initWithXML(xml, defaults, openUrl));
}

bool RichText::initWithXML(Name xml, const ValueMap& defaults, const OpenUrlHandler& openUrl) {
    Widget::init();
    setDefaults(defaults);
    setOpenUrlHandler(openUrl);
    using Flags = RichElementText;
    const uint32_t linkFlags =
        isAnchorTextBoldEnabled() * Flags::BOLD_FLAG + isAnchorTextItalicEnabled() * Flags::ITALICS_FLAG +
        isAnchorTextUnderlineEnabled() * Flags::UNDERLINE_FLAG + isAnchorTextDelEnabled() * Flags::STRIKETHROUGH_FLAG +
        isAnchorTextOutlineEnabled() * Flags::OUTLINE_FLAG + isAnchorTextShadowEnabled() * Flags::SHADOW_FLAG +
        isAnchorTextGlowEnabled() * Flags::GLOW_FLAG;
    RichElement* link =
        RichElementText::create(0, getAnchorFontColor3B(), 255, "", "", 0, linkFlags, "", getAnchorTextOutlineColor3B(),
                                getAnchorTextOutlineSize(), getAnchorTextShadowColor3B(), getAnchorTextShadowOffset(),
                                0, getAnchorTextGlowColor3B());
    const CocosRichPieceView usual =
        RichAccess::describe(RichElementText::create(0, getFontColor3B(), 255, "", getFontFace(), getFontSize()));
    RichAccess reading = {this, nullptr};
    return cocos_rich_read(abi(xml), &usual, RichAccess::describe(link).style,
                           {&reading, RichAccess::push, RichAccess::describeTag, RichAccess::tagOpened});
}

void RichText::setTagDescription(Name tag, bool isFontElement, VisitEnterHandler handler) {
    gameTags()[tag] = {isFontElement, handler};
}
void RichText::removeTagDescription(Name tag) { gameTags().erase(tag); }

void RichText::insertElement(RichElement* element, int index) {
    if (!element || size_t(index) > size_t(_richElements.size()))
        return log("RichText: cannot insert that element at %d", index);
    _richElements.insert(index, element);
    _formatTextDirty = true;
}

void RichText::removeElement(int index) {
    if (size_t(index) >= size_t(_richElements.size())) return;
    _richElements.erase(index);
    _formatTextDirty = true;
}

void RichText::formatText() {
    if (!_formatTextDirty) return;
    _formatTextDirty = false;
    std::vector<CocosRichPieceView> views;
    for (RichElement* element : _richElements) views.push_back(RichAccess::describe(element));
    const CocosRichFlow flow = {_defaults[KEY_VERTICAL_SPACE].asFloat(), getFontSize(),
                                uint32_t(getHorizontalAlignment()), getWrapMode() == WRAP_PER_CHAR};
    cocos_rich_format(abi(this), views.data(), views.size(), flow, [](CocosCx*, const CocosNode* node, CocosStr url) {
        cocos_rs::widgetOf<RichText>(node)->openUrl(facade(url));
    });
}

void RichText::ignoreContentAdaptWithSize(bool ignore) {
    _formatTextDirty |= ignore != _ignoreSize;
    Widget::ignoreContentAdaptWithSize(ignore);
}

void RichText::openUrl(Name url) {
    if (_handleOpenUrl) return cocos_rs::callCopy(_handleOpenUrl, url);
    Application::getInstance()->openURL(url);
}

void RichText::setDefaults(const ValueMap& defaults) {
    for (const auto& setting : defaults) _defaults[setting.first] = setting.second;
}

void RichText::setFlow(Name key, int value) {
    _formatTextDirty |= _defaults[key].asInt() != value;
    _defaults[key] = value;
}

void RichText::choose(Name key, Name value, bool chosen, Name none) {
    if (chosen || isChosen(key, value)) _defaults[key] = chosen ? value : none;
}

void RichText::setAnchorTextOutline(bool enabled, const Color3B& color, int size) {
    choose(KEY_ANCHOR_TEXT_STYLE, VALUE_TEXT_STYLE_OUTLINE, enabled, VALUE_TEXT_STYLE_NONE);
    _defaults[KEY_ANCHOR_TEXT_OUTLINE_COLOR] = stringWithColor3B(color);
    _defaults[KEY_ANCHOR_TEXT_OUTLINE_SIZE] = size;
}

void RichText::setAnchorTextShadow(bool enabled, const Color3B& color, const Size& offset, int blurRadius) {
    choose(KEY_ANCHOR_TEXT_STYLE, VALUE_TEXT_STYLE_SHADOW, enabled, VALUE_TEXT_STYLE_NONE);
    _defaults[KEY_ANCHOR_TEXT_SHADOW_COLOR] = stringWithColor3B(color);
    _defaults[KEY_ANCHOR_TEXT_SHADOW_OFFSET_WIDTH] = offset.width;
    _defaults[KEY_ANCHOR_TEXT_SHADOW_OFFSET_HEIGHT] = offset.height;
    _defaults[KEY_ANCHOR_TEXT_SHADOW_BLUR_RADIUS] = blurRadius;
}

Size RichText::getAnchorTextShadowOffset() {
    return Size(_defaults[KEY_ANCHOR_TEXT_SHADOW_OFFSET_WIDTH].asFloat(),
                _defaults[KEY_ANCHOR_TEXT_SHADOW_OFFSET_HEIGHT].asFloat());
}

void RichText::setAnchorTextGlow(bool enabled, const Color3B& color) {
    choose(KEY_ANCHOR_TEXT_STYLE, VALUE_TEXT_STYLE_GLOW, enabled, VALUE_TEXT_STYLE_NONE);
    _defaults[KEY_ANCHOR_TEXT_GLOW_COLOR] = stringWithColor3B(color);
}

Color3B RichText::color3BWithString(Name color) { return facade(cocos_rich_color(abi(color))); }
std::string RichText::stringWithColor4B(const Color4B& color) {
    return StringUtils::format("#%02x%02x%02x%02x", color.r, color.g, color.b, color.a);
}

}  // namespace ui
}  // namespace cocos2d
