#include "common/create.h"
#include "common/sprite.h"

using namespace cocos_rs;

struct cocos_rs::BatchAccess {
    COCOS_RS_PIN_FIELD(SpriteBatchNode, m_blendFunc, offsetof(SpriteBatchNode, m_pobTextureAtlas), CocosBatch, blend);
    static_assert(offsetof(SpriteBatchNode, m_descendants) ==
                      offsetof(SpriteBatchNode, m_pobTextureAtlas) + sizeof(CocosBatch),
                  "the engine's block must fit");

    static SpriteBatchNode* batch(const CocosNode* node) { return static_cast<SpriteBatchNode*>(facade(node)); }
    static void clear(const CocosNode* node) { batch(node)->m_descendants.data->num = 0; }
    static void push(const CocosNode* node, const CocosNode* sprite) {
        batch(node)->m_descendants.addObject(facade(sprite));
        facade(sprite)->release();
    }
};

namespace cocos2d {

CCSpriteBatchNode::CCSpriteBatchNode() {
    static const CocosBatchClass table = {BatchAccess::clear, BatchAccess::push};
    cocos_batch_construct(abi(this), reinterpret_cast<CocosBatch*>(&m_pobTextureAtlas), &table);
    setTextureAtlas(static_cast<CCTextureAtlas*>((new CCTextureAtlas)->autorelease()));
}

CCSpriteBatchNode* CCSpriteBatchNode::create(const char* file, unsigned int capacity) {
    return COCOS_RS_CREATE(CCSpriteBatchNode, initWithFile(file, capacity));
}
CCSpriteBatchNode* CCSpriteBatchNode::createWithTexture(CCTexture2D* texture, unsigned int capacity) {
    return COCOS_RS_CREATE(CCSpriteBatchNode, initWithTexture(texture, capacity));
}
bool CCSpriteBatchNode::init() {
    return initWithTexture(static_cast<CCTexture2D*>((new CCTexture2D)->autorelease()), 0);
}
bool CCSpriteBatchNode::initWithFile(const char* file, unsigned int capacity) {
    return initWithTexture(loadTexture(file), capacity);
}

bool CCSpriteBatchNode::initWithTexture(CCTexture2D* texture, unsigned int capacity) {
    CCSpriteBatchNode::setTexture(texture);
    return texture && m_pobTextureAtlas->resizeCapacity(capacity > 0 ? capacity : kDefaultSpriteBatchCapacity);
}

void CCSpriteBatchNode::setTexture(CCTexture2D* texture) { cocos_batch_set_texture(abi(this), abi(texture)); }
void CCSpriteBatchNode::setTextureAtlas(CCTextureAtlas* atlas) {
    cocos_batch_set_atlas(abi(this), reinterpret_cast<CocosAtlas*>(atlas));
}
void CCSpriteBatchNode::reorderChild(CCNode* child, int z) {
    cocos_node_reorder_child_if_moved(abi(this), abi(child), z);
}
void CCSpriteBatchNode::insertQuadFromSprite(CCSprite* sprite, unsigned int index) {
    cocos_batch_insert_quad(abi(this), abi(sprite), index);
}

CCTextureAtlas* CCSpriteBatchNode::getTextureAtlas() {
    cocos_batch_fill_atlas(abi(this));
    return m_pobTextureAtlas;
}

CCSpriteBatchNode::~CCSpriteBatchNode() {
    BatchAccess::clear(abi(this));
    cocos_batch_destruct(abi(this), reinterpret_cast<CocosBatch*>(&m_pobTextureAtlas));
}

void CCSpriteBatchNode::removeChildAtIndex(unsigned int index, bool cleanup) {
    removeChild(static_cast<CCNode*>(m_pChildren->objectAtIndex(index)), cleanup);
}

CCArray* CCSpriteBatchNode::getDescendants() {
    cocos_batch_list_descendants(abi(this));
    return &m_descendants;
}

}  // namespace cocos2d
