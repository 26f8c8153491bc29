#include "base/CCDirector.h"
#include "cocos_rs/abi/nine_slice.h"
#include "common/create.h"
#include "common/host_class.h"
#include "common/node_class.h"
#include "renderer/CCGLProgramState.h"
#include "ui/UIScale9Sprite.h"

using cocos_rs::abi;
using cocos_rs::facade;

namespace cocos2d {
namespace ui {
namespace {

// A game that links this file can tell the class from Sprite, so the engine's sliced sprites must then be of it.
const struct Registration {
    CocosNineSliceHost table;

    Registration() {
        table.new_sprite = [](CocosCx*) { return cocos_rs::handOver(Scale9Sprite::create()); };
        table.set_program = COCOS_RS_NODE_CALL_WITH(
            (CocosStr key), node->setGLProgramState(GLProgramState::getOrCreateWithGLProgramName(facade(key))));
        cocos_nine_slice_set_host(&table);
    }
} registration;

void setCap(Scale9Sprite* sprite, float CocosCaps::*side, float width) {
    CocosCaps caps = cocos_nine_slice_caps(abi(sprite));
    caps.*side = width;
    cocos_nine_slice_set_caps(abi(sprite), caps);
}

}  // namespace

Scale9Sprite* Scale9Sprite::create() { return COCOS_RS_CREATE(Scale9Sprite, init()); }
Scale9Sprite* Scale9Sprite::create(const std::string& file, const Rect& rect, const Rect& capInsets) {
    return COCOS_RS_CREATE(Scale9Sprite, initWithFile(file, rect, capInsets));
}
Scale9Sprite* Scale9Sprite::create(const Rect& capInsets, const std::string& file) {
    return COCOS_RS_CREATE(Scale9Sprite, initWithFile(capInsets, file));
}
Scale9Sprite* Scale9Sprite::createWithSpriteFrame(SpriteFrame* frame, const Rect& capInsets) {
    return COCOS_RS_CREATE(Scale9Sprite, initWithSpriteFrame(frame, capInsets));
}
Scale9Sprite* Scale9Sprite::createWithSpriteFrameName(const std::string& name) {
    return createWithSpriteFrameName(name, Rect::ZERO);
}
Scale9Sprite* Scale9Sprite::createWithSpriteFrameName(const std::string& name, const Rect& capInsets) {
    return COCOS_RS_CREATE(Scale9Sprite, initWithSpriteFrameName(name, capInsets));
}
Scale9Sprite* Scale9Sprite::resizableSpriteWithCapInsets(const Rect& capInsets) const {
    return createWithSpriteFrame(getSpriteFrame(), capInsets);
}
void Scale9Sprite::copyTo(Scale9Sprite* copy) const { cocos_nine_slice_copy(abi(copy), abi(this)); }

bool Scale9Sprite::cutIf(bool loaded, const Rect& capInsets) {
    if (loaded) cocos_nine_slice_cut_new_picture(abi(this), abi(capInsets));
    return loaded;
}

bool Scale9Sprite::init() { return cutIf(Sprite::init(), Rect::ZERO); }
bool Scale9Sprite::initWithFile(const std::string& file) { return Scale9Sprite::initWithFile(getCapInsets(), file); }
bool Scale9Sprite::initWithFile(const std::string& file, const Rect& rect) {
    return Scale9Sprite::initWithFile(file, rect, getCapInsets());
}
bool Scale9Sprite::initWithSpriteFrameName(const std::string& name) {
    return Scale9Sprite::initWithSpriteFrameName(name, getCapInsets());
}
bool Scale9Sprite::initWithFile(const std::string& file, const Rect& rect, const Rect& capInsets) {
    return cutIf(rect.equals(Rect::ZERO) ? Sprite::initWithFile(file) : Sprite::initWithFile(file, rect), capInsets);
}
bool Scale9Sprite::initWithFile(const Rect& capInsets, const std::string& file) {
    return cutIf(Sprite::initWithFile(file), capInsets);
}
bool Scale9Sprite::initWithSpriteFrame(SpriteFrame* frame, const Rect& capInsets) {
    return cutIf(Sprite::initWithSpriteFrame(frame), capInsets);
}
bool Scale9Sprite::initWithSpriteFrameName(const std::string& name, const Rect& capInsets) {
    return cutIf(Sprite::initWithSpriteFrameName(name), capInsets);
}
bool Scale9Sprite::init(Sprite* sprite, const Rect& rect, const Rect& capInsets) {
    return init(sprite, rect, false, capInsets);
}
bool Scale9Sprite::init(Sprite* sprite, const Rect& rect, bool rotated, const Rect& capInsets) {
    return init(sprite, rect, rotated, Vec2::ZERO, rect.size, capInsets);
}

bool Scale9Sprite::init(Sprite* sprite, const Rect& rect, bool rotated, const Vec2& offset, const Size& originalSize,
                        const Rect& capInsets) {
    if (!sprite) return cutIf(initWithTexture(nullptr, rect, rotated), capInsets);
    Texture2D* texture = sprite->getTexture();
    if (rect.equals(Rect::ZERO)) return cutIf(initWithTexture(texture), capInsets);
    SpriteFrame* frame = SpriteFrame::createWithTexture(texture, rect, rotated, offset, originalSize);
    return cutIf(initWithSpriteFrame(frame), capInsets);
}

bool Scale9Sprite::initWithBatchNode(SpriteBatchNode* batch, const Rect& rect, const Rect& capInsets) {
    return initWithBatchNode(batch, rect, false, capInsets);
}
bool Scale9Sprite::initWithBatchNode(SpriteBatchNode* batch, const Rect& rect, bool rotated, const Rect& capInsets) {
    return init(Sprite::createWithTexture(batch->getTexture()), rect, rotated, capInsets);
}

void Scale9Sprite::setSpriteFrame(SpriteFrame* frame, const Rect& capInsets) {
    setSpriteFrame(frame);
    setCapInsets(capInsets);
}

bool Scale9Sprite::updateWithSprite(Sprite* sprite, const Rect& rect, bool rotated, const Rect& capInsets) {
    return updateWithSprite(sprite, rect, rotated, Vec2::ZERO, rect.size, capInsets);
}

bool Scale9Sprite::updateWithSprite(Sprite* sprite, const Rect& rect, bool rotated, const Vec2& offset,
                                    const Size& originalSize, const Rect& capInsets) {
    SpriteFrame* frame =
        SpriteFrame::createWithTexture(sprite->getTexture(), CC_RECT_POINTS_TO_PIXELS(rect), rotated,
                                       CC_POINT_POINTS_TO_PIXELS(offset), CC_SIZE_POINTS_TO_PIXELS(originalSize));
    Scale9Sprite::setSpriteFrame(frame, capInsets);
    return true;
}

bool Scale9Sprite::updateWithBatchNode(SpriteBatchNode* batch, const Rect& rect, bool rotated, const Rect& capInsets) {
    return updateWithSprite(Sprite::createWithTexture(batch->getTexture()), rect, rotated, capInsets);
}

void Scale9Sprite::setCapInsets(const Rect& capInsets) { cocos_nine_slice_set_center(abi(this), abi(capInsets)); }
Rect Scale9Sprite::getCapInsets() const { return facade(cocos_nine_slice_center(abi(this))); }
void Scale9Sprite::setInsetLeft(float inset) { setCap(this, &CocosCaps::left, inset); }
void Scale9Sprite::setInsetTop(float inset) { setCap(this, &CocosCaps::top, inset); }
void Scale9Sprite::setInsetRight(float inset) { setCap(this, &CocosCaps::right, inset); }
void Scale9Sprite::setInsetBottom(float inset) { setCap(this, &CocosCaps::bottom, inset); }
float Scale9Sprite::getInsetLeft() const { return cocos_nine_slice_caps(abi(this)).left; }
float Scale9Sprite::getInsetTop() const { return cocos_nine_slice_caps(abi(this)).top; }
float Scale9Sprite::getInsetRight() const { return cocos_nine_slice_caps(abi(this)).right; }
float Scale9Sprite::getInsetBottom() const { return cocos_nine_slice_caps(abi(this)).bottom; }

void Scale9Sprite::setRenderingType(RenderingType type) {
    cocos_nine_slice_set_sliced(abi(this), type == RenderingType::SLICE);
}
Scale9Sprite::RenderingType Scale9Sprite::getRenderingType() const { return RenderingType(isScale9Enabled()); }
void Scale9Sprite::setScale9Enabled(bool enabled) { cocos_nine_slice_set_enabled(abi(this), enabled); }
bool Scale9Sprite::isScale9Enabled() const { return cocos_nine_slice_is_sliced(abi(this)); }
void Scale9Sprite::setState(State state) { cocos_nine_slice_set_grey(abi(this), state == State::GRAY); }
Scale9Sprite::State Scale9Sprite::getState() const { return State(cocos_nine_slice_is_grey(abi(this))); }

}  // namespace ui
}  // namespace cocos2d
