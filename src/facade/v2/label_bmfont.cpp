#include <map>

#include "cocoa/CCString.h"
#include "cocos_rs/abi/label.h"
#include "common/create.h"
#include "common/retain.h"
#include "common/text.h"
#include "dialect.h"
#include "label_nodes/CCLabelBMFont.h"
#include "sprite_nodes/CCSprite.h"
#include "textures/CCTextureCache.h"

using cocos_rs::abi;
using cocos_rs::facade;
using cocos_rs::orEmpty;

namespace cocos2d {
namespace {

// Never destroyed, since a game's static destructors may still use it.
std::map<std::string, CCBMFontConfiguration*>& configurations() {
    static auto* byFile = new std::map<std::string, CCBMFontConfiguration*>();
    return *byFile;
}

}  // namespace

CCBMFontConfiguration* FNTConfigLoadFile(const char* file) {
    CCBMFontConfiguration*& configuration = configurations()[orEmpty(file)];
    if (!configuration) configuration = cocos_rs::retained(CCBMFontConfiguration::create(file));
    return configuration;
}

void FNTConfigRemoveCache() {
    for (auto& entry : configurations()) cocos_rs::replaceRetained(entry.second, nullptr);
}

CCBMFontConfiguration* CCBMFontConfiguration::create(const char* file) {
    return COCOS_RS_CREATE(CCBMFontConfiguration, initWithFNTfile(file));
}

CCBMFontConfiguration::~CCBMFontConfiguration() { cocos_bmfont_free(m_pFont); }

bool CCBMFontConfiguration::initWithFNTfile(const char* file) {
    cocos_bmfont_free(m_pFont);
    m_pFont = cocos_bmfont_load(abi(file), cocos_rs::into(m_sAtlasName));
    const CocosBmFontSummary font = cocos_bmfont_summary(m_pFont);
    m_nCommonHeight = font.line_height;
    m_tPadding = {font.padding[3], font.padding[0], font.padding[1], font.padding[2]};
    return m_pFont != nullptr;
}

std::set<unsigned int>* CCBMFontConfiguration::getCharacterSet() const {
    cocos_bmfont_characters(m_pFont, &m_characters, [](void* characters, uint32_t character) {
        static_cast<std::set<unsigned int>*>(characters)->insert(character);
    });
    return &m_characters;
}

const char* CCBMFontConfiguration::description() {
    const CocosBmFontSummary font = cocos_bmfont_summary(m_pFont);
    return CCString::createWithFormat("<CCBMFontConfiguration = %p | Glyphs:%zu Kernings:%zu | Image = %s>",
                                      static_cast<void*>(this), font.characters, font.kernings, getAtlasName())
        ->getCString();
}

struct BitmapTextHost {
    static const CocosNode* addLetter(CocosCx*, const CocosNode* node, int32_t index) {
        CCLabelBMFont* label = static_cast<CCLabelBMFont*>(facade(node));
        CCSprite* letter = CCSprite::createWithTexture(label->getTexture(), CCRect());
        label->addChild(letter, index, index);
        letter->setOpacityModifyRGB(label->m_bIsOpacityModifyRGB);
        return abi(static_cast<CCNode*>(letter));
    }

    static void setLetterRect(CocosCx*, const CocosNode* node, CocosRect rect) {
        static_cast<CCSprite*>(facade(node))->setTextureRect(facade(rect), false, facade(rect.size));
    }

    // Returns the font's texture, or null if either cannot be loaded.
    static CCTexture2D* loadFont(CCLabelBMFont& label, const char* file) {
        CCBMFontConfiguration* font = FNTConfigLoadFile(file);
        CCTexture2D* texture = font ? CCTextureCache::sharedTextureCache()->addImage(font->getAtlasName()) : nullptr;
        if (!texture) return nullptr;
        label.m_sFntFile = file;
        cocos_rs::replaceRetained(label.m_pConfiguration, font);
        cocos_bitmap_text_set_font(label.m_pText, font->m_pFont);
        return texture;
    }
};

CCLabelBMFont::CCLabelBMFont() {
    static const CocosBitmapTextClass table = {BitmapTextHost::addLetter, BitmapTextHost::setLetterRect};
    m_pText = cocos_bitmap_text_new(&table);
    _cascadeColorEnabled = _cascadeOpacityEnabled = true;
}

CCLabelBMFont::~CCLabelBMFont() {
    cocos_bitmap_text_free(m_pText);
    cocos_rs::replaceRetained(m_pConfiguration, nullptr);
}

CCLabelBMFont* CCLabelBMFont::create() { return COCOS_RS_CREATE(CCLabelBMFont, init()); }

CCLabelBMFont* CCLabelBMFont::create(const char* text, const char* file, float width, CCTextAlignment across,
                                     CCPoint imageOffset) {
    return COCOS_RS_CREATE(CCLabelBMFont, initWithString(text, file, width, across, imageOffset));
}

void CCLabelBMFont::purgeCachedData() {
    FNTConfigRemoveCache();
    cocos_fonts_purge();
}

bool CCLabelBMFont::init() { return initWithString(nullptr, nullptr); }

bool CCLabelBMFont::initWithString(const char* text, const char* file, float width, CCTextAlignment across,
                                   CCPoint imageOffset) {
    CCTexture2D* texture =
        file ? BitmapTextHost::loadFont(*this, file) : static_cast<CCTexture2D*>((new CCTexture2D())->autorelease());
    if (!texture || !initWithTexture(texture, static_cast<unsigned int>(abi(text).length))) return false;
    m_fWidth = width;
    m_pAlignment = across;
    m_tImageOffset = imageOffset;
    m_bIsOpacityModifyRGB = texture->hasPremultipliedAlpha();
    CCNode::setAnchorPoint(CCPoint(0.5f, 0.5f));
    setString(text, true);
    return true;
}

void CCLabelBMFont::setFntFile(const char* file) {
    CCTexture2D* texture = file && m_sFntFile != file ? BitmapTextHost::loadFont(*this, file) : nullptr;
    if (!texture) return;
    // The letters keep their `isOpacityModifyRGB`, so the blend function that suits it stays too.
    const ccBlendFunc blend = getBlendFunc();
    setTexture(texture);
    if (texture->hasPremultipliedAlpha()) setBlendFunc(blend);
    createFontChars();
}

void CCLabelBMFont::setString(const char* text) { setString(text, true); }

void CCLabelBMFont::setString(const char* text, bool shouldUpdateLabel) {
    if (shouldUpdateLabel) {
        m_sInitialStringUTF8 = orEmpty(text);
        return updateLabel();
    }
    cocos_bitmap_text_set_text(m_pText, abi(text));
    createFontChars();
}

void CCLabelBMFont::createFontChars() { cocos_bitmap_text_show(m_pText, abi(this), abi(m_tImageOffset)); }

void CCLabelBMFont::updateLabel() {
    const CocosBitmapTextStyle style = {m_fWidth, m_pAlignment, m_bLineBreakWithoutSpaces, abi(m_tImageOffset)};
    cocos_bitmap_text_set_text(m_pText, abi(m_sInitialStringUTF8));
    cocos_bitmap_text_lay_out(m_pText, abi(this), style);
}

void CCLabelBMFont::setAlignment(CCTextAlignment across) {
    m_pAlignment = across;
    updateLabel();
}

void CCLabelBMFont::setWidth(float width) {
    m_fWidth = width;
    updateLabel();
}

void CCLabelBMFont::setLineBreakWithoutSpace(bool anywhere) {
    m_bLineBreakWithoutSpaces = anywhere;
    updateLabel();
}

void CCLabelBMFont::setAnchorPoint(const CCPoint& anchor) {
    if (anchor.equals(m_obAnchorPoint)) return;
    CCSpriteBatchNode::setAnchorPoint(anchor);
    updateLabel();
}

void CCLabelBMFont::setScale(float scale) {
    CCSpriteBatchNode::setScale(scale);
    updateLabel();
}

void CCLabelBMFont::setScaleX(float scale) {
    CCSpriteBatchNode::setScaleX(scale);
    updateLabel();
}

void CCLabelBMFont::setScaleY(float scale) {
    CCSpriteBatchNode::setScaleY(scale);
    updateLabel();
}

void CCLabelBMFont::updateDisplayedOpacity(GLubyte parentOpacity) {
    cocos_bitmap_text_update_displayed_opacity(abi(this), parentOpacity);
}

void CCLabelBMFont::updateDisplayedColor(const ccColor3B& parentColor) {
    cocos_bitmap_text_update_displayed_color(abi(this), abi(parentColor));
}

void CCLabelBMFont::setOpacityModifyRGB(bool modify) {
    m_bIsOpacityModifyRGB = modify;
    cocos_bitmap_text_set_opacity_modifies_rgb(abi(this), modify);
}

}  // namespace cocos2d
