// What `Sprite` and `CCSprite` have in common.
#include "sprite.h"

#include "create.h"

using namespace cocos_rs;

Sprite* Sprite::create() { return COCOS_RS_CREATE(Sprite, init()); }
Sprite* Sprite::create(cocos_rs::Text filename) { return COCOS_RS_CREATE(Sprite, initWithFile(filename)); }
Sprite* Sprite::create(cocos_rs::Text filename, const Rect& rect) {
    return COCOS_RS_CREATE(Sprite, initWithFile(filename, rect));
}
Sprite* Sprite::createWithTexture(Texture* texture) { return COCOS_RS_CREATE(Sprite, initWithTexture(texture)); }
Sprite* Sprite::createWithSpriteFrame(SpriteFrame* frame) {
    return COCOS_RS_CREATE(Sprite, initWithSpriteFrame(frame));
}
Sprite* Sprite::createWithSpriteFrameName(cocos_rs::Text name) {
    return createWithSpriteFrame(facade(cocos_frames_require(abi(name))));
}

bool Sprite::initWithTexture(Texture* texture, const Rect& rect, bool rotated) {
    cocos_sprite_init(abi(this), abi(texture), abi(rect), rotated);
    return true;
}

void Sprite::setTexture(Texture* texture) { cocos_sprite_set_texture(abi(this), abi(texture)); }

void Sprite::setTextureRect(const Rect& rect, bool rotated, const Size& untrimmedSize) {
    cocos_sprite_set_texture_rect(abi(this), abi(rect), rotated, abi(untrimmedSize));
}

void Sprite::setOpacityModifyRGB(bool modify) { cocos_sprite_set_opacity_modifies_rgb(abi(this), modify); }
void Sprite::updateColor() { cocos_node_recolor_part(abi(this)); }
void Sprite::updateBlendFunc() { cocos_sprite_update_blend(abi(this)); }
void Sprite::setBatchNode(SpriteBatchNode* batch) { cocos_sprite_set_batch(abi(this), abi(batch)); }

void Sprite::updateTransform() {
    cocos_sprite_write_to_atlas(abi(this));
    cocos_node_update_child_transforms(abi(this));
}
