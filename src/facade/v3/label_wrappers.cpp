// LabelTTF and LabelBMFont, which hand everything to a child Label.
#include "2d/CCLabelBMFont.h"
#include "2d/CCLabelTTF.h"
#include "2d/CCSprite.h"
#include "base/ccUTF8.h"
#include "common/create.h"

namespace cocos2d {
namespace {

Label* addLabelTo(Node* wrapper) {
    Label* label = Label::create();
    label->setAnchorPoint(Vec2::ANCHOR_BOTTOM_LEFT);
    wrapper->addChild(label);
    wrapper->setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    wrapper->setCascadeOpacityEnabled(true);
    return label;
}

}  // namespace

LabelTTF::LabelTTF() : _renderLabel(addLabelTo(this)) { _cascadeColorEnabled = true; }

LabelTTF* LabelTTF::create() { return COCOS_RS_CREATE(LabelTTF, init()); }

LabelTTF* LabelTTF::create(const std::string& text, const std::string& font, float size, const Size& dimensions,
                           TextHAlignment across, TextVAlignment down) {
    return COCOS_RS_CREATE(LabelTTF, initWithString(text, font, size, dimensions, across, down));
}

LabelTTF* LabelTTF::createWithFontDefinition(const std::string& text, const FontDefinition& definition) {
    return COCOS_RS_CREATE(LabelTTF, initWithStringAndTextDefinition(text, definition));
}

bool LabelTTF::initWithString(const std::string& text, const std::string& font, float size, const Size& dimensions,
                              TextHAlignment across, TextVAlignment down) {
    setFontName(font);
    setFontSize(size);
    setDimensions(dimensions);
    _renderLabel->setAlignment(across, down);
    _renderLabel->setString(text);
    return true;
}

bool LabelTTF::initWithStringAndTextDefinition(const std::string& text, const FontDefinition& definition) {
    setTextDefinition(definition);
    _renderLabel->setString(text);
    return true;
}

void LabelTTF::setString(const std::string& text) { _renderLabel->setString(text); }
const std::string& LabelTTF::getString() const { return _renderLabel->getString(); }
void LabelTTF::setTextDefinition(const FontDefinition& definition) { _renderLabel->setFontDefinition(definition); }
const FontDefinition& LabelTTF::getTextDefinition() { return _fontDef = _renderLabel->getFontDefinition(); }
void LabelTTF::setFontName(const std::string& font) { _renderLabel->setSystemFontName(font); }
const std::string& LabelTTF::getFontName() const { return _renderLabel->getSystemFontName(); }
void LabelTTF::setFontSize(float size) { _renderLabel->setSystemFontSize(size); }
float LabelTTF::getFontSize() const { return _renderLabel->getSystemFontSize(); }
void LabelTTF::setDimensions(const Size& size) { _renderLabel->setDimensions(size.width, size.height); }
const Size& LabelTTF::getDimensions() const { return _renderLabel->getDimensions(); }
void LabelTTF::setHorizontalAlignment(TextHAlignment across) { _renderLabel->setHorizontalAlignment(across); }
TextHAlignment LabelTTF::getHorizontalAlignment() const { return _renderLabel->getHorizontalAlignment(); }
void LabelTTF::setVerticalAlignment(TextVAlignment down) { _renderLabel->setVerticalAlignment(down); }
TextVAlignment LabelTTF::getVerticalAlignment() const { return _renderLabel->getVerticalAlignment(); }

void LabelTTF::enableShadow(const Size& offset, float opacity, float, bool) {
    _renderLabel->enableShadow(Color4B(0, 0, 0, 255 * opacity), offset);
}

void LabelTTF::disableShadow(bool) { _renderLabel->disableEffect(LabelEffect::SHADOW); }
void LabelTTF::enableStroke(const Color3B& color, float size, bool) {
    _renderLabel->enableOutline(Color4B(color), size);
}
void LabelTTF::disableStroke(bool) { _renderLabel->disableEffect(LabelEffect::OUTLINE); }
void LabelTTF::setFontFillColor(const Color3B& color, bool) { _renderLabel->setTextColor(Color4B(color)); }
void LabelTTF::setBlendFunc(const BlendFunc& blend) { _renderLabel->setBlendFunc(blend); }
const BlendFunc& LabelTTF::getBlendFunc() const { return _renderLabel->getBlendFunc(); }
void LabelTTF::setFlippedX(bool flipped) { _renderLabel->setScaleX(flipped ? -1.0f : 1.0f); }
void LabelTTF::setFlippedY(bool flipped) { _renderLabel->setScaleY(flipped ? -1.0f : 1.0f); }

const Size& LabelTTF::getContentSize() const {
    const_cast<LabelTTF*>(this)->setContentSize(_renderLabel->getContentSize());
    return _contentSize;
}

Rect LabelTTF::getBoundingBox() const {
    LabelTTF::getContentSize();
    return Node::getBoundingBox();
}

void LabelTTF::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    LabelTTF::getContentSize();
    Node::visit(renderer, parentTransform, parentFlags);
}

std::string LabelTTF::getDescription() const {
    return StringUtils::format("<LabelTTF | FontName = %s, FontSize = %f, Label = '%s'>", getFontName().c_str(),
                               getFontSize(), getString().c_str());
}

LabelBMFont::LabelBMFont() : _label(addLabelTo(this)) {}

LabelBMFont* LabelBMFont::create() { return COCOS_RS_CREATE(LabelBMFont, init()); }

LabelBMFont* LabelBMFont::create(const std::string& text, const std::string& file, float width, TextHAlignment across,
                                 const Vec2& imageOffset) {
    return COCOS_RS_CREATE(LabelBMFont, initWithString(text, file, width, across, imageOffset));
}

bool LabelBMFont::initWithString(const std::string& text, const std::string& file, float width, TextHAlignment across,
                                 const Vec2& imageOffset) {
    _label->setMaxLineWidth(width);
    _label->setAlignment(across);
    _label->setString(text);
    const bool loaded = _label->setBMFontFilePath(file, imageOffset);
    fitLabel();
    return loaded;
}

void LabelBMFont::setString(const std::string& text) {
    _label->setString(text);
    fitLabel();
}

void LabelBMFont::setFntFile(const std::string& file, const Vec2& imageOffset) {
    _label->setBMFontFilePath(file, imageOffset);
}

void LabelBMFont::setAlignment(TextHAlignment across) {
    _label->setAlignment(across);
    fitLabel();
}

void LabelBMFont::setWidth(float width) {
    _label->setMaxLineWidth(width);
    fitLabel();
}

void LabelBMFont::setLineBreakWithoutSpace(bool anywhere) {
    _label->setLineBreakWithoutSpace(anywhere);
    fitLabel();
}

Node* LabelBMFont::getChildByTag(int tag) const { return _label->getLetter(tag); }

const Size& LabelBMFont::getContentSize() const {
    const_cast<LabelBMFont*>(this)->fitLabel();
    return _contentSize;
}

std::string LabelBMFont::getDescription() const {
    return StringUtils::format("<LabelBMFont | Tag = %d, Label = '%s'>", _tag, getString().c_str());
}

}  // namespace cocos2d
