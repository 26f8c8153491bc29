// The table through which the engine reaches a C++ sprite.
#pragma once

#include "cocos_rs/abi/sprite.h"
#include "sprite_bridge.h"

#if COCOS_RS_DIALECT == 2
#include "sprite_nodes/CCSprite.h"
#include "sprite_nodes/CCSpriteBatchNode.h"
namespace cocos_rs {
using Sprite = cocos2d::CCSprite;
using SpriteBatchNode = cocos2d::CCSpriteBatchNode;
inline void showFrame(Sprite* sprite, SpriteFrame* frame) { sprite->setDisplayFrame(frame); }
}  // namespace cocos_rs
#else
#include "2d/CCSprite.h"
#include "2d/CCSpriteBatchNode.h"
namespace cocos_rs {
using Sprite = cocos2d::Sprite;
using SpriteBatchNode = cocos2d::SpriteBatchNode;
inline void showFrame(Sprite* sprite, SpriteFrame* frame) { sprite->setSpriteFrame(frame); }
}  // namespace cocos_rs
#endif

struct cocos_rs::SpriteAccess {
    static void checkLayout();

    static Sprite* sprite(const CocosNode* node) { return static_cast<Sprite*>(facade(node)); }

    static CocosSpriteClass makeTable() {
        CocosSpriteClass table;
        table.set_texture = [](CocosCx*, const CocosNode* node, const CocosTexture* texture) {
            sprite(node)->setTexture(facade(texture));
        };
        table.set_texture_rect = [](CocosCx*, const CocosNode* node, CocosRect rect, bool rotated,
                                    CocosSize untrimmed) {
            sprite(node)->setTextureRect(facade(rect), rotated, facade(untrimmed));
        };
        table.set_vertex_rect = [](CocosCx*, const CocosNode* node, CocosRect rect) {
            sprite(node)->setVertexRect(facade(rect));
        };
        table.set_texture_coords = [](CocosCx*, const CocosNode* node, CocosRect rect) {
            sprite(node)->setTextureCoords(facade(rect));
        };
        table.update_blend = [](CocosCx*, const CocosNode* node) { sprite(node)->updateBlendFunc(); };
        table.set_frame = [](CocosCx*, const CocosNode* node, const CocosSpriteFrame* frame) {
            showFrame(sprite(node), facade(frame));
        };
        table.set_batch = [](CocosCx*, const CocosNode* node, const CocosNode* batch) {
            sprite(node)->setBatchNode(static_cast<SpriteBatchNode*>(facade(batch)));
        };
        return table;
    }
};
