#include "cocos_rs/abi/label.h"
#include "2d/CCLabel.h"
#include "2d/CCSprite.h"
#include "common/create.h"
#include "common/retain.h"
#include "common/texture_bridge.h"
#include "dialect.h"
#include "platform/CCFileUtils.h"

using cocos_rs::abi;
using cocos_rs::facade;

namespace cocos2d {
namespace {

// The label draws its letters, with its own effects.
class Letter : public Sprite {
public:
    using Sprite::draw;
    void draw(Renderer*, const Mat4&, uint32_t) override {}
};

}  // namespace

struct LabelHost {
    static Label& label(const CocosNode* node) { return *static_cast<Label*>(facade(node)); }

    static CocosLabelClass table() {
        CocosLabelClass table;
        table.text = [](const CocosNode* node) { return abi(label(node)._utf8Text); };
        table.system_font = [](const CocosNode* node) { return abi(label(node)._systemFont); };
        table.store_true_type_style = [](const CocosNode* node, CocosTrueTypeStyle style) {
            TTFConfig& config = label(node)._fontConfig;
            config.fontSize = style.size;
            config.outlineSize = style.outline;
            config.distanceFieldEnabled = style.distance_field;
        };
        table.add_letter = [](CocosCx*, const CocosNode* node) -> const CocosNode* {
            Node* letter = COCOS_RS_CREATE(Letter, init());
            label(node).addChild(letter);
            return abi(letter);
        };
        table.set_letter_picture = [](CocosCx*, const CocosNode* node, const CocosTexture* texture, CocosRect rect) {
            Sprite* letter = static_cast<Sprite*>(facade(node));
            letter->setTexture(facade(texture));
            letter->setTextureRect(facade(rect));
        };
        table.update_content = [](CocosCx*, const CocosNode* node) { label(node).updateContent(); };
        return table;
    }

#define PIN(member, field) COCOS_RS_PIN_FIELD(Label, member, offsetof(Label, _labelInternals), CocosLabel, field)
    PIN(_currentLabelType, kind);
    PIN(_currLabelEffect, effect);
    PIN(_overflow, overflow);
    PIN(_hAlignment, across);
    PIN(_vAlignment, down);
    PIN(_labelDimensions, dimensions);
    PIN(_maxLineWidth, max_line_width);
    PIN(_lineHeight, line_height);
    PIN(_lineSpacing, line_spacing);
    PIN(_additionalKerning, extra_kerning);
    PIN(_systemFontSize, system_font_size);
    PIN(_bmFontSize, bitmap_font_size);
    PIN(_bmfontScale, bitmap_scale);
    PIN(_originalFontSize, original_font_size);
    PIN(_outlineSize, outline_size);
    PIN(_shadowOffset, shadow_offset);
    PIN(_blendFunc, blend);
    PIN(_textColor, text_color);
    PIN(_effectColor, effect_color);
    PIN(_shadowColor, shadow_color);
    PIN(_contentDirty, content_dirty);
    PIN(_systemFontDirty, system_font_dirty);
    PIN(_lineBreakWithoutSpaces, break_anywhere);
    PIN(_enableWrap, wraps);
    PIN(_shadowEnabled, shadow);
    PIN(_boldEnabled, bold);
    PIN(_underlineEnabled, underline);
    PIN(_strikethroughEnabled, strikethrough);
    PIN(_isOpacityModifyRGB, opacity_modifies_rgb);
    PIN(_clipEnabled, clip_margin);
#undef PIN
};

Label::Label(TextHAlignment across, TextVAlignment down) {
    static const CocosLabelClass table = LabelHost::table();
    cocos_label_construct(engineLabel(), abi(this), &table);
    setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    _hAlignment = across;
    _vAlignment = down;
}

Label::~Label() {
    cocos_rs::replaceRetained(_fontAtlas, nullptr);
    cocos_label_destruct(engineLabel(), abi(this));
}

CocosLabel* Label::engineLabel() const { return reinterpret_cast<CocosLabel*>(const_cast<void**>(&_labelInternals)); }

Label* Label::create() {
    return cocos_rs::created(new Label(), [](Label*) { return true; });
}

Label* Label::create(const std::string& text, const std::string& font, float size, const Size& dimensions,
                     TextHAlignment across, TextVAlignment down) {
    return FileUtils::getInstance()->isFileExist(font)
               ? createWithTTF(text, font, size, dimensions, across, down)
               : createWithSystemFont(text, font, size, dimensions, across, down);
}

Label* Label::createWithSystemFont(const std::string& text, const std::string& font, float size, const Size& dimensions,
                                   TextHAlignment across, TextVAlignment down) {
    Label* label = create();
    label->setAlignment(across, down);
    label->setSystemFontName(font);
    label->setSystemFontSize(size);
    label->setDimensions(dimensions.width, dimensions.height);
    label->setString(text);
    return label;
}

Label* Label::createWithTTF(const std::string& text, const std::string& file, float size, const Size& dimensions,
                            TextHAlignment across, TextVAlignment down) {
    return cocos_rs::created(new Label(across, down),
                             [&](Label* label) { return label->initWithTTF(text, file, size, dimensions); });
}

Label* Label::createWithTTF(const TTFConfig& config, const std::string& text, TextHAlignment across, int maxLineWidth) {
    return cocos_rs::created(new Label(across),
                             [&](Label* label) { return label->initWithTTF(config, text, across, maxLineWidth); });
}

Label* Label::createWithBMFont(const std::string& file, const std::string& text, const TextHAlignment& across,
                               int maxLineWidth, const Vec2& imageOffset) {
    return cocos_rs::created(new Label(across), [&](Label* label) {
        label->setMaxLineWidth(maxLineWidth);
        label->setString(text);
        return label->setBMFontFilePath(file, imageOffset);
    });
}

Label* Label::createWithCharMap(const std::string& image, int itemWidth, int itemHeight, int firstCharacter) {
    return COCOS_RS_CREATE(Label, setCharMap(image, itemWidth, itemHeight, firstCharacter));
}

Label* Label::createWithCharMap(Texture2D* texture, int itemWidth, int itemHeight, int firstCharacter) {
    return COCOS_RS_CREATE(Label, setCharMap(texture, itemWidth, itemHeight, firstCharacter));
}

Label* Label::createWithCharMap(const std::string& plist) { return COCOS_RS_CREATE(Label, setCharMap(plist)); }

// As in cocos2d-x, the alignment is the constructor's, whatever these two are given.
bool Label::initWithTTF(const std::string& text, const std::string& file, float size, const Size& dimensions,
                        TextHAlignment, TextVAlignment) {
    const bool loaded = initWithTTF(TTFConfig(file, size), text);
    setDimensions(dimensions.width, dimensions.height);
    return loaded;
}

bool Label::initWithTTF(const TTFConfig& config, const std::string& text, TextHAlignment, int maxLineWidth) {
    if (!setTTFConfig(config)) return false;
    setMaxLineWidth(maxLineWidth);
    setString(text);
    return true;
}

void Label::reset() {
    _utf8Text.clear();
    _bmFontPath.clear();
    _systemFont = "Helvetica";
    _fontConfig = TTFConfig();
    cocos_label_reset(engineLabel());
}

void Label::setString(const std::string& text) { change(_utf8Text, text); }
int Label::getStringNumLines() { return static_cast<int>(cocos_label_line_count(engineLabel())); }
int Label::getStringLength() { return static_cast<int>(cocos_label_character_count(engineLabel())); }
Sprite* Label::getLetter(int index) { return static_cast<Sprite*>(facade(cocos_label_letter(engineLabel(), index))); }
void Label::updateContent() { cocos_label_update_content(engineLabel()); }
void Label::draw(Renderer*, const Mat4& transform, uint32_t flags) { drawEnginePart(transform, flags); }

void Label::setAlignment(TextHAlignment across, TextVAlignment down) {
    change(_hAlignment, across);
    change(_vAlignment, down);
}

void Label::setDimensions(float width, float height) { cocos_label_set_dimensions(engineLabel(), {width, height}); }
void Label::setMaxLineWidth(float width) { cocos_label_set_max_line_width(engineLabel(), width); }
void Label::enableWrap(bool wrap) { cocos_label_set_wraps(engineLabel(), wrap); }
void Label::setOverflow(Overflow overflow) { cocos_label_set_overflow(engineLabel(), static_cast<uint32_t>(overflow)); }

const Size& Label::getContentSize() const {
    cocos_label_refresh(engineLabel());
    return _contentSize;
}

Rect Label::getBoundingBox() const {
    getContentSize();
    return Node::getBoundingBox();
}

void Label::updateDisplayedColor(const Color3B& parentColor) {
    Node::updateDisplayedColor(parentColor);
    cocos_label_hand_color_to_letters(engineLabel());
}

void Label::updateDisplayedOpacity(GLubyte parentOpacity) {
    Node::updateDisplayedOpacity(parentOpacity);
    cocos_label_hand_opacity_to_letters(engineLabel());
}

std::string Label::getDescription() const {
    return "<Label | Tag = " + std::to_string(_tag) + ", Label = >" + _utf8Text;
}

}  // namespace cocos2d
