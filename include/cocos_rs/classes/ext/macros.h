// What the declarations of the extension's classes repeat.
#pragma once

#include "cocos_rs/extension_macros.h"
#include "cocos_rs/spelling.h"

#if COCOS_RS_DIALECT == 2
#include "layers_scenes_transitions_nodes/CCLayer.h"
#include "sprite_nodes/CCSprite.h"
#else
#include "2d/CCLayer.h"
#include "2d/CCSprite.h"
#endif

namespace cocos_rs {
struct ControlBridge;
struct ScrollBridge;

// The core classes under names that both dialects' declarations can use, and that no game's can clash with.
namespace ext {
using Ref = cocos2d::COCOS_RS_MEMBER(Ref, CCObject);
using Node = cocos2d::COCOS_RS_NAMED(Node);
using Sprite = cocos2d::COCOS_RS_NAMED(Sprite);
using Touch = cocos2d::COCOS_RS_NAMED(Touch);
using Event = cocos2d::COCOS_RS_NAMED(Event);
}  // namespace ext
}  // namespace cocos_rs

#define COCOS_RS_ON_TOUCH(Phase) COCOS_RS_MEMBER(onTouch##Phase, ccTouch##Phase)
#define COCOS_RS_TOUCH_OVERRIDES                                                                 \
    bool COCOS_RS_ON_TOUCH(Began)(cocos_rs::ext::Touch * touch, cocos_rs::ext::Event*) override; \
    void COCOS_RS_ON_TOUCH(Moved)(cocos_rs::ext::Touch * touch, cocos_rs::ext::Event*) override; \
    void COCOS_RS_ON_TOUCH(Ended)(cocos_rs::ext::Touch * touch, cocos_rs::ext::Event*) override; \
    void COCOS_RS_ON_TOUCH(Cancelled)(cocos_rs::ext::Touch * touch, cocos_rs::ext::Event*) override;

// clang-format off
// A protected member that starts as zero, under each dialect's name, with its getter.
#define COCOS_RS_READABLE(Type, Name, v3, v2) \
    protected: Type COCOS_RS_MEMBER(v3, v2) = {}; \
    public: virtual Type get##Name() const { return COCOS_RS_MEMBER(v3, v2); }
#define COCOS_RS_WRITABLE(Type, Name, v3, v2) \
    COCOS_RS_READABLE(Type, Name, v3, v2) \
    virtual void set##Name(Type value) { COCOS_RS_MEMBER(v3, v2) = value; }
// The class's destructor releases it.
#define COCOS_RS_RETAINED(Type, Name, v3, v2) \
    COCOS_RS_READABLE(Type, Name, v3, v2) \
    virtual void set##Name(Type value) { \
        CC_SAFE_RETAIN(value); \
        CC_SAFE_RELEASE(COCOS_RS_MEMBER(v3, v2)); \
        COCOS_RS_MEMBER(v3, v2) = value; \
    }
// clang-format on
