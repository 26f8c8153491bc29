#include "common/sprite.h"

#include "common/create.h"
#include "polygon_info.h"

using namespace cocos_rs;

void cocos_rs::SpriteAccess::checkLayout() {
    static_assert(offsetof(Sprite, _quad) % alignof(CocosSprite) == 0, "the engine's block must be aligned");
    static_assert(offsetof(Sprite, _fileName) >= offsetof(Sprite, _quad) + sizeof(CocosSprite), "and must fit");
    COCOS_RS_PIN_FIELD(Sprite, _blendFunc, offsetof(Sprite, _quad), CocosPicture, blend);
    COCOS_RS_PIN_FIELD(Sprite, _texture, offsetof(Sprite, _quad), CocosPicture, texture);
    COCOS_RS_PIN_FIELD(Sprite, _batchNode, offsetof(Sprite, _quad), CocosSprite, batch);
    COCOS_RS_PIN_FIELD(Sprite, _textureAtlas, offsetof(Sprite, _quad), CocosSprite, atlas);
    COCOS_RS_PIN_FIELD(Sprite, _spriteFrame, offsetof(Sprite, _quad), CocosSprite, frame);
    COCOS_RS_PIN_FIELD(Sprite, _rect, offsetof(Sprite, _quad), CocosSprite, rect);
    COCOS_RS_PIN_FIELD(Sprite, _offsetPosition, offsetof(Sprite, _quad), CocosSprite, offset);
    COCOS_RS_PIN_FIELD(Sprite, _unflippedOffsetPositionFromCenter, offsetof(Sprite, _quad), CocosSprite,
                       unflipped_offset);
    COCOS_RS_PIN_FIELD(Sprite, _originalContentSize, offsetof(Sprite, _quad), CocosSprite, original_size);
    COCOS_RS_PIN_FIELD(Sprite, _atlasIndex, offsetof(Sprite, _quad), CocosSprite, atlas_index);
    COCOS_RS_PIN_FIELD(Sprite, _rectRotated, offsetof(Sprite, _quad), CocosSprite, rotated);
    COCOS_RS_PIN_FIELD(Sprite, _opacityModifyRGB, offsetof(Sprite, _quad), CocosSprite, opacity_modifies_rgb);
    COCOS_RS_PIN_FIELD(Sprite, _flippedX, offsetof(Sprite, _quad), CocosSprite, flipped_x);
    COCOS_RS_PIN_FIELD(Sprite, _flippedY, offsetof(Sprite, _quad), CocosSprite, flipped_y);
    COCOS_RS_PIN_FIELD(Sprite, _stretchEnabled, offsetof(Sprite, _quad), CocosSprite, stretches);
}

namespace cocos2d {

const int Sprite::INDEX_NOT_INITIALIZED;
TrianglesCommand Sprite::_trianglesCommand;
QuadCommand Sprite::_quadCommand;

Sprite::Sprite() {
    static unsigned short quadIndices[] = {0, 1, 2, 3, 2, 1};
    _polyInfo.triangles = {&_quad.tl, quadIndices, 4, 6};
    static const CocosSpriteClass table = SpriteAccess::makeTable();
    cocos_sprite_construct(abi(this), reinterpret_cast<CocosSprite*>(&_quad), &table);
}

Sprite::~Sprite() { cocos_sprite_destruct(abi(this), reinterpret_cast<CocosSprite*>(&_quad)); }
Sprite* Sprite::create(const PolygonInfo& info) { return COCOS_RS_CREATE(Sprite, initWithPolygon(info)); }

Sprite* Sprite::createWithTexture(Texture2D* texture, const Rect& rect, bool rotated) {
    return COCOS_RS_CREATE(Sprite, initWithTexture(texture, rect, rotated));
}

bool Sprite::initWithTexture(Texture2D* texture) { return initWithTexture(texture, wholeOf(texture), false); }

bool Sprite::initWithFile(const std::string& filename) {
    Texture2D* texture = loadTexture(_fileName = filename);
    return texture && initWithTexture(texture, wholeOf(texture));
}

bool Sprite::initWithFile(const std::string& filename, const Rect& rect) {
    Texture2D* texture = loadTexture(_fileName = filename);
    return texture && initWithTexture(texture, rect);
}

bool Sprite::initWithSpriteFrameName(const std::string& name) {
    _fileName = name;
    _fileType = 1;
    return initWithSpriteFrame(facade(cocos_frames_require(abi(name))));
}

bool Sprite::initWithSpriteFrame(SpriteFrame* frame) {
    return frame && initWithTexture(frame->getTexture(), frame->getRect(), frame->isRotated()) &&
           (setSpriteFrame(frame), true);
}

bool Sprite::initWithPolygon(const PolygonInfo& info) {
    if (!Sprite::initWithFile(info.getFilename())) return false;
    Node::setContentSize(info.getRect().size / contentScale());
    setPolygonInfo(info);
    return true;
}

std::string Sprite::getDescription() const {
    return "<Sprite | Tag = " + std::to_string(_tag) + ", TextureID = " + std::to_string(_texture->getName()) + ">";
}

void Sprite::setTexture(const std::string& filename) {
    Texture2D* texture = loadTexture(filename);
    setTexture(texture);
    _unflippedOffsetPositionFromCenter = Vec2::ZERO;
    setTextureRect(wholeOf(texture));
}

void Sprite::setTextureCoords(const Rect& rect) { cocos_sprite_set_texture_coords(abi(this), abi(rect)); }
void Sprite::setSpriteFrame(const std::string& name) { setSpriteFrame(facade(cocos_frames_require(abi(name)))); }
void Sprite::setSpriteFrame(SpriteFrame* frame) { cocos_sprite_set_frame(abi(this), abi(frame)); }
SpriteFrame* Sprite::getSpriteFrame() const { return facade(cocos_sprite_current_frame(abi(this))); }
bool Sprite::isFrameDisplayed(SpriteFrame* frame) const { return cocos_sprite_shows(abi(this), abi(frame)); }
void Sprite::setBlendFunc(const BlendFunc& blend) { cocos_sprite_set_blend(abi(this), abi(blend)); }
void Sprite::setFlippedX(bool flipped) { cocos_sprite_set_flipped(abi(this), flipped, _flippedY); }
void Sprite::setFlippedY(bool flipped) { cocos_sprite_set_flipped(abi(this), _flippedX, flipped); }
ssize_t Sprite::getAtlasIndex() const { return cocos_sprite_atlas_index(abi(this)); }

void Sprite::setDisplayFrameWithAnimationName(const std::string& animationName, ssize_t frameIndex) {
    cocos_sprite_show_animation_frame(abi(this), abi(animationName), frameIndex);
}

void Sprite::setContentSize(const Size& size) { cocos_sprite_resize(abi(this), abi(size)); }
void Sprite::setStretchEnabled(bool enabled) { cocos_sprite_set_stretches(abi(this), enabled); }
void Sprite::setCenterRectNormalized(const Rect& rect) { cocos_sprite_set_center_fractions(abi(this), abi(rect)); }
Rect Sprite::getCenterRectNormalized() const { return facade(cocos_sprite_center_fractions(abi(this))); }
void Sprite::setCenterRect(const Rect& rect) { cocos_sprite_set_center_rect(abi(this), abi(rect)); }
void Sprite::setPolygonInfo(const PolygonInfo& info) { cocos_sprite_set_polygon(abi(this), abi(info)); }

Rect Sprite::getCenterRect() const {
    const Rect center = getCenterRectNormalized();
    const Size& whole = _rect.size;
    return Rect(center.origin.x * whole.width, center.origin.y * whole.height, center.size.width * whole.width,
                center.size.height * whole.height);
}

const PolygonInfo& Sprite::getPolygonInfo() const {
    cocos_sprite_mesh(abi(this), &*_polygonCopy, putPolygon);
    return *_polygonCopy;
}

}  // namespace cocos2d
