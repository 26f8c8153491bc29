// `abi` and `facade` for sprite frames and animations.
#pragma once

#include "cocos_rs/abi/animation.h"
#include "cocos_rs/abi/director.h"
#include "cocos_rs/abi/sheet.h"
#include "texture_bridge.h"

#if COCOS_RS_DIALECT == 2
#include "sprite_nodes/CCAnimation.h"
namespace cocos_rs {
using SpriteFrame = cocos2d::CCSpriteFrame;
using Animation = cocos2d::CCAnimation;
using AnimationFrame = cocos2d::CCAnimationFrame;
}  // namespace cocos_rs
#else
#include "2d/CCAnimation.h"
namespace cocos_rs {
using SpriteFrame = cocos2d::SpriteFrame;
using Animation = cocos2d::Animation;
using AnimationFrame = cocos2d::AnimationFrame;
}  // namespace cocos_rs
#endif

COCOS_RS_MIRROR_OBJECT(cocos_rs::SpriteFrame, CocosSpriteFrame)
COCOS_RS_MIRROR_OBJECT(cocos_rs::Animation, CocosAnimation)
COCOS_RS_MIRROR_OBJECT(cocos_rs::AnimationFrame, CocosAnimationFrame)

namespace cocos_rs {

inline CocosAnimation* makeAnimation() { return abi(new Animation); }

inline Texture* loadTexture(Text file) { return facade(cocos_texture_cache_load(abi(file))); }
inline float contentScale() { return cocos_director_content_scale(); }

inline Rect wholeOf(Texture* texture) {
    Rect whole;
    if (texture) whole.size = texture->getContentSize();
    return whole;
}

}  // namespace cocos_rs
